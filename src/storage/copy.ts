// The text of "Save a copy". A file may come from anywhere, so every attempt in it is replayed.

import type { Attempt } from '../engine/attempt.ts';
import { sameBoard } from '../engine/board.ts';
import { idText, readId, startOf } from '../engine/puzzle-id.ts';
import { attemptFields, fieldsOf, readAttempt, type Fields } from './record.ts';
import { nameOf, type Kept, type Place } from './store.ts';

const FORMAT = 'slide-puzzle';
const VERSION = 1;
export const LARGEST_COPY = 20_000_000;

export type CopyFault = 'copyTooLarge' | 'copyForeign' | 'copyDamaged' | 'copyNewer';

export interface Copy {
  readonly boards: readonly Kept[];
  /** The board that was on screen. */
  readonly open: Place;
}

const placeFields = ({ storageKey, id }: Place): Fields => ({
  key: storageKey,
  puzzle: idText(id),
});

const startsRight = ({ id }: Place, { start }: Attempt): boolean =>
  !id.date || sameBoard(start, startOf(id));

export const writeCopy = ({ boards, open }: Copy): string =>
  JSON.stringify({
    format: FORMAT,
    version: VERSION,
    open: placeFields(open),
    boards: boards
      .filter(({ place, attempt }) => startsRight(place, attempt))
      .map(({ place, attempt }) => ({ ...placeFields(place), ...attemptFields(attempt) })),
  });

function placeFrom(value: unknown): Place | null {
  const { key, puzzle } = fieldsOf(value);
  const id = typeof puzzle === 'string' && readId(puzzle);
  return id && typeof key === 'string' && !(id.mode === 'practice' && id.start)
    ? { storageKey: key, id }
    : null;
}

function readBoard(value: unknown): Kept | [] {
  const place = placeFrom(value);
  const attempt = place && readAttempt(fieldsOf(value), place.id);
  if (!attempt || !startsRight(place, attempt)) return [];
  // A replay cannot show that a route is shortest.
  return {
    place,
    attempt: { ...attempt, route: attempt.route && { ...attempt.route, shortest: false } },
  };
}

export function readCopy(text: string): Copy | CopyFault {
  if (text.length > LARGEST_COPY) return 'copyTooLarge';
  // This also takes off a byte-order mark.
  const json = text.trim();
  let file: Fields;
  try {
    file = fieldsOf(JSON.parse(json));
  } catch {
    return json.startsWith('{') ? 'copyDamaged' : 'copyForeign';
  }
  if (file.format !== FORMAT) return 'copyForeign';
  if (typeof file.version === 'number' && file.version > VERSION) return 'copyNewer';
  const open = placeFrom(file.open);
  if (file.version !== VERSION || !open || !Array.isArray(file.boards)) return 'copyDamaged';
  const boards = file.boards.flatMap(readBoard);
  const names = new Set(boards.map(({ place }) => nameOf(place)));
  return names.size === file.boards.length ? { boards, open } : 'copyDamaged';
}
