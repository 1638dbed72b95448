import type { Attempt, Counts } from '../engine/attempt.ts';
import { play, type Board } from '../engine/board.ts';
import { asStart } from '../engine/faults.ts';
import type { PuzzleId } from '../engine/puzzle-id.ts';
import { MAX_ROUTE_LENGTH, reachesGoal, type Route } from '../engine/route.ts';
import type { Saved } from './store.ts';

const FORMAT_VERSION = 2;
export const MAX_SLIDES = 1_000_000;

/** A stored object, of which nothing is trusted yet. */
export type Fields = Partial<Record<string, unknown>>;

export const fieldsOf = (value: unknown): Fields => (value ?? {}) as Fields;

export const isCount = (value: unknown, most = Number.MAX_SAFE_INTEGER): value is number =>
  Number.isInteger(value) && (value as number) >= 0 && (value as number) <= most;

export function attemptFields(attempt: Attempt): Fields {
  const { start, history, moves, hints, hinted, restarted, route } = attempt;
  if (history.length > MAX_SLIDES) throw new RangeError(`over ${MAX_SLIDES} moves`);
  return { start: start.tiles, history, moves, hints, hinted, restarted, route };
}

function readCounts(value: unknown, history: string): Counts | null {
  const { moves, hints } = fieldsOf(value);
  return isCount(moves, history.length) && isCount(hints) ? { moves, hints } : null;
}

function readRoute(value: unknown, board: Board): Route | null {
  const { slides, shortest } = fieldsOf(value);
  return typeof slides === 'string' &&
    slides.length <= MAX_ROUTE_LENGTH &&
    reachesGoal(board, slides)
    ? { slides, shortest: shortest === true }
    : null;
}

/** Replays the fields. Null means no legal attempt at that puzzle; a bad route is just dropped. */
export function readAttempt(fields: Fields, id: PuzzleId): Attempt | null {
  const { history } = fields;
  const start = asStart(fields.start, id.shape);
  if (!start || (id.start && `${id.start}` !== `${start.tiles}`)) return null;
  if (typeof history !== 'string' || history.length > MAX_SLIDES) return null;
  const counts = readCounts(fields, history);
  const restarted = readCounts(fields.restarted, history);
  if (!counts || (fields.restarted !== null && (!restarted || counts.moves > 0))) return null;
  const board = play(start, history.slice(0, counts.moves));
  if (!board || !play(board, history.slice(counts.moves))) return null;
  const route = readRoute(fields.route, board);
  return { ...counts, start, history, board, hinted: fields.hinted === true, route, restarted };
}

export const toRecord = ({ revision, attempt }: Saved): Fields => ({
  version: FORMAT_VERSION,
  revision,
  ...attemptFields(attempt),
});

export function readRecord(record: unknown, id: PuzzleId): Saved | 'unreadable' {
  const fields = fieldsOf(record);
  const { version, revision } = fields;
  if (version !== FORMAT_VERSION || !revision || typeof revision !== 'string') return 'unreadable';
  const attempt = readAttempt(fields, id);
  return attempt ? { revision, attempt } : 'unreadable';
}
