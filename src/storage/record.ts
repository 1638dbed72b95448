import type { Attempt, Counts } from '../engine/attempt.ts';
import { isSolved, play, sameTiles, type Tiles } from '../engine/board.ts';
import { isDate } from '../engine/daily.ts';
import { findFault } from '../engine/faults.ts';
import { MAX_ROUTE_LENGTH, reachesGoal, type Route } from '../engine/route.ts';

export const FORMAT_VERSION = 1;
export const MAX_SLIDES = 1_000_000;

/** Which board a save belongs to. A record that describes any other is unreadable. */
export interface BoardId {
  readonly storageKey: string;
  readonly mode: 'daily' | 'practice' | 'fixed';
  readonly size: number;
  readonly fixedStart: Tiles | null;
}

/** An attempt as it stood after one write. The attempt is null once there is none to keep. */
export interface Saved {
  readonly revision: string;
  readonly attempt: Attempt | null;
}

export const NOTHING_SAVED: Saved = { revision: '', attempt: null };

/** A stored object, of which nothing is trusted yet. */
export type Fields = Partial<Record<string, unknown>>;

export const isCount = (value: unknown, most = Number.MAX_SAFE_INTEGER): value is number =>
  Number.isInteger(value) && (value as number) >= 0 && (value as number) <= most;

/** The record for a write. It repeats none of its parent's slides, so long games stay cheap. */
export function toRecord({ revision, attempt }: Saved, parent: Saved): Fields {
  const envelope = { version: FORMAT_VERSION, revision };
  if (!attempt) return { ...envelope, start: null, keep: 0, slides: '' };
  const { start, date, history, moves, hints, hinted, restarted, route } = attempt;
  if (history.length > MAX_SLIDES) throw new RangeError(`over ${MAX_SLIDES} moves`);
  const { history: before = '', moves: played = 0 } = parent.attempt ?? {};
  const keep =
    [before, before.slice(0, played)].find((run) => history.startsWith(run))?.length ?? 0;
  const slides = history.slice(keep);
  return { ...envelope, start, date, keep, slides, moves, hints, hinted, restarted, route };
}

const isStartOf = (start: unknown, board: BoardId): start is Tiles =>
  Array.isArray(start) &&
  start.length === board.size ** 2 &&
  !findFault(start) &&
  !isSolved(start) &&
  sameTiles(start, board.fixedStart ?? start);

function readCounts(value: unknown, history: string): Counts | null {
  const { moves, hints } = (value ?? {}) as Fields;
  return isCount(moves, history.length) && isCount(hints) ? { moves, hints } : null;
}

function readRoute(value: unknown, tiles: Tiles): Route | null {
  const { slides, shortest } = (value ?? {}) as Fields;
  return typeof slides === 'string' &&
    slides.length <= MAX_ROUTE_LENGTH &&
    reachesGoal(tiles, slides)
    ? { slides, shortest: shortest === true }
    : null;
}

/** Replays a record. Null means that it is no legal attempt; a bad route alone is just dropped. */
export function readAttempt(record: Fields, history: string, board: BoardId): Attempt | null {
  const { start, date } = record;
  const counts = readCounts(record, history);
  const restarted = readCounts(record.restarted, history);
  if (!counts || !isStartOf(start, board)) return null;
  if (board.mode === 'daily' ? !isDate(date) : date !== null) return null;
  if (record.restarted !== null && (!restarted || counts.moves > 0)) return null;
  const tiles = play(start, history.slice(0, counts.moves));
  if (!tiles || !play(tiles, history.slice(counts.moves))) return null;
  return {
    ...counts,
    start: [...start],
    date: date as string | null,
    history,
    tiles,
    hinted: record.hinted === true,
    route: readRoute(record.route, tiles),
    restarted,
  };
}
