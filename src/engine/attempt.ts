import {
  isSolved,
  moveGap,
  OPPOSITE,
  play,
  sameBoard,
  tileToward,
  type Board,
  type Direction,
} from './board.ts';
import { routeAfter, type Route } from './route.ts';

export interface Counts {
  readonly moves: number;
  readonly hints: number;
}

/** One player's go at one puzzle. Each action returns a new attempt, or null if it is refused. */
export interface Attempt extends Counts {
  readonly start: Board;
  /** The slides from the start. The first `moves` are on the board; the rest can be redone. */
  readonly history: string;
  readonly board: Board;
  /** Whether a hint has been counted at this position. */
  readonly hinted: boolean;
  /** The path from `board` that hints follow. */
  readonly route: Route | null;
  /** The counts that a restart set aside, for a redo to bring back. */
  readonly restarted: Counts | null;
}

export const beginAttempt = (start: Board): Attempt => ({
  start,
  history: '',
  board: start,
  moves: 0,
  hints: 0,
  hinted: false,
  route: null,
  restarted: null,
});

export const canRestart = ({ moves, hints }: Counts): boolean => moves > 0 || hints > 0;

export const canRedo = (attempt: Attempt): boolean =>
  attempt.restarted !== null || attempt.moves < attempt.history.length;

/** Whether it has a move, a hint or anything to redo. */
export const isBegun = (attempt: Attempt): boolean => canRestart(attempt) || canRedo(attempt);

/** Whether it has moves made or there to redo, and is not finished. */
export const isInProgress = ({ history, board }: Attempt): boolean => !!history && !isSolved(board);

/** Whether an attempt from a copy is to replace the one that is here. */
export function outranks(theirs: Attempt, ours?: Attempt): boolean {
  if (!ours) return true;
  if (isSolved(ours.board) || (isInProgress(ours) && !sameBoard(ours.start, theirs.start)))
    return false;
  return isSolved(theirs.board) || theirs.moves > ours.moves;
}

export const slidesMade = ({ history, moves }: Attempt): string => history.slice(0, moves);

/** The tile of the last slide on the board. */
export const lastTile = ({ board, history, moves }: Attempt): number | undefined =>
  tileToward(board, OPPOSITE[history[moves - 1] as Direction]);

/** Whether `later` has made every slide that `earlier` has, so that taking it loses none. */
export const continues = (later: Attempt, earlier: Attempt): boolean =>
  !earlier.history ||
  (sameBoard(later.start, earlier.start) &&
    later.moves >= earlier.moves &&
    later.history.startsWith(slidesMade(earlier) || earlier.history));

/** How many slides of one attempt, made or there to redo, the other lacks. */
export function slidesBeyond({ start, history }: Attempt, other: Attempt | null): number {
  if (!other || !sameBoard(start, other.start)) return history.length;
  let shared = history.startsWith(other.history) ? other.history.length : 0;
  while (shared < history.length && history[shared] === other.history[shared]) shared++;
  return history.length - shared;
}

/** Whether it is at the goal, or was before an undo or a restart. */
export const hasReachedGoal = ({ board, history, moves }: Attempt): boolean =>
  isSolved(play(board, history.slice(moves)) ?? board);

/** The moves on the board or, at its start, those that a redo would bring back. */
export const movesAtStake = ({ moves, restarted, history }: Attempt): number =>
  moves || restarted?.moves || history.length;

const step = (attempt: Attempt, direction: Direction, moves: number): Attempt => ({
  ...attempt,
  board: moveGap(attempt.board, direction),
  moves,
  hinted: false,
  route: routeAfter(attempt.route, direction),
  restarted: null,
});

export function slide(attempt: Attempt, direction: Direction): Attempt | null {
  const { board, moves } = attempt;
  if (isSolved(board) || !tileToward(board, direction)) return null;
  return { ...step(attempt, direction, moves + 1), history: slidesMade(attempt) + direction };
}

export function undo(attempt: Attempt): Attempt | null {
  const { history, moves } = attempt;
  return moves ? step(attempt, OPPOSITE[history[moves - 1] as Direction], moves - 1) : null;
}

export function redo(attempt: Attempt): Attempt | null {
  const { start, history, moves, hints, restarted } = attempt;
  if (!canRedo(attempt)) return null;
  if (!restarted) return step(attempt, history[moves] as Direction, moves + 1);
  return {
    ...beginAttempt(start),
    history,
    board: play(start, history.slice(0, restarted.moves)) as Board,
    moves: restarted.moves,
    hints: restarted.hints + hints,
  };
}

export function restart(attempt: Attempt): Attempt | null {
  const { start, history, moves, hints, restarted } = attempt;
  if (!canRestart(attempt)) return null;
  return { ...beginAttempt(start), history, restarted: restarted ?? { moves, hints } };
}

export const takeHint = (attempt: Attempt, route: Route): Attempt => ({
  ...attempt,
  hints: attempt.hints + (attempt.hinted ? 0 : 1),
  hinted: true,
  route,
});
