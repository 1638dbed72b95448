import {
  isSolved,
  moveGap,
  OPPOSITE,
  play,
  tileToward,
  type Direction,
  type Tiles,
} from './board.ts';
import { routeAfter, type Route } from './route.ts';

export interface Counts {
  readonly moves: number;
  readonly hints: number;
}

/** One player's go at one board. Each action returns a new attempt, or null if it is refused. */
export interface Attempt extends Counts {
  readonly start: Tiles;
  /** A daily's UTC date. */
  readonly date: string | null;
  /** The slides from the start. The first `moves` are on the board; the rest can be redone. */
  readonly history: string;
  readonly tiles: Tiles;
  /** Whether a hint has been counted at this position. */
  readonly hinted: boolean;
  /** The path from `tiles` that hints follow. */
  readonly route: Route | null;
  /** The counts that a restart set aside, for a redo to bring back. */
  readonly restarted: Counts | null;
}

export const beginAttempt = (start: Tiles, date: string | null = null): Attempt => ({
  start,
  date,
  history: '',
  tiles: start,
  moves: 0,
  hints: 0,
  hinted: false,
  route: null,
  restarted: null,
});

export const isTouched = ({ moves, hints }: Counts): boolean => moves > 0 || hints > 0;

export const canRedo = (attempt: Attempt): boolean =>
  attempt.restarted !== null || attempt.moves < attempt.history.length;

const step = (attempt: Attempt, direction: Direction, moves: number): Attempt => ({
  ...attempt,
  tiles: moveGap(attempt.tiles, direction),
  moves,
  hinted: false,
  route: routeAfter(attempt.route, direction),
  restarted: null,
});

export function slide(attempt: Attempt, direction: Direction): Attempt | null {
  const { tiles, history, moves } = attempt;
  if (isSolved(tiles) || !tileToward(tiles, direction)) return null;
  return { ...step(attempt, direction, moves + 1), history: history.slice(0, moves) + direction };
}

export function undo(attempt: Attempt): Attempt | null {
  const { history, moves } = attempt;
  return moves ? step(attempt, OPPOSITE[history[moves - 1] as Direction], moves - 1) : null;
}

export function redo(attempt: Attempt): Attempt | null {
  const { start, date, history, moves, hints, restarted } = attempt;
  if (!canRedo(attempt)) return null;
  if (!restarted) return step(attempt, history[moves] as Direction, moves + 1);
  return {
    ...beginAttempt(start, date),
    history,
    tiles: play(start, history.slice(0, restarted.moves)) as Tiles,
    moves: restarted.moves,
    hints: restarted.hints + hints,
  };
}

export function restart(attempt: Attempt): Attempt | null {
  const { start, date, history, moves, hints, restarted } = attempt;
  if (!isTouched(attempt)) return null;
  return { ...beginAttempt(start, date), history, restarted: restarted ?? { moves, hints } };
}

export const takeHint = (attempt: Attempt, route: Route): Attempt => ({
  ...attempt,
  hints: attempt.hints + (attempt.hinted ? 0 : 1),
  hinted: true,
  route,
});
