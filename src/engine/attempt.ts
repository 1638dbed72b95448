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

/** The slides from the start, and the counts. It is enough to bring an attempt back. */
export interface Line extends Counts {
  /** The first `moves` of these are on the board; the rest can be redone. */
  readonly history: string;
}

/** One player's go at one puzzle. Each action returns a new attempt, or null if it is refused. */
export interface Attempt extends Line {
  readonly start: Board;
  readonly board: Board;
  /** Whether a hint has been counted at this position. */
  readonly hinted: boolean;
  /** The path from `board` that hints follow. */
  readonly route: Route | null;
  /** Straight after a restart, the counts that go with `history`. Redo brings them back. */
  readonly restarted: Counts | null;
  /** What was restarted, once the player has slid instead of bringing it back. */
  readonly setAside: Line | null;
}

/** Fewer moves than this may be stray taps, which must not cost the player a restarted attempt. */
const STRAY_MOVES = 5;

export const beginAttempt = (start: Board): Attempt => ({
  start,
  history: '',
  board: start,
  moves: 0,
  hints: 0,
  hinted: false,
  route: null,
  restarted: null,
  setAside: null,
});

export const canRestart = ({ moves, hints }: Counts): boolean => moves > 0 || hints > 0;

export const canRedo = (attempt: Attempt): boolean =>
  attempt.restarted !== null || attempt.moves < attempt.history.length;

/** Whether it has a move, a hint or anything to redo. */
export const isBegun = (attempt: Attempt): boolean => canRestart(attempt) || canRedo(attempt);

/** Whether it has moves made or there to redo, and is not finished. */
export const isInProgress = ({ history, board }: Attempt): boolean => !!history && !isSolved(board);

const areStray = (...attempts: Attempt[]): boolean =>
  attempts.every(({ moves }) => moves < STRAY_MOVES);

/** Whether an attempt from a copy is to replace the one that is here. */
export function outranks(theirs: Attempt, ours?: Attempt): boolean {
  if (!ours || (!ours.history && theirs.restarted)) return true;
  if (isSolved(ours.board) || (isInProgress(ours) && !sameBoard(ours.start, theirs.start)))
    return false;
  if (isSolved(theirs.board) || theirs.moves > ours.moves) return true;
  // Where both were restarted and hardly played since, what counts is the attempt that was set aside.
  return (
    areStray(theirs, ours) && !!restartedLine(ours) && movesSetAside(theirs) > movesSetAside(ours)
  );
}

export const slidesMade = ({ history, moves }: Line): string => history.slice(0, moves);

/** The slides on the board or, at its start, those that are there to redo. */
const slidesAtStake = (line: Line): string => slidesMade(line) || line.history;

/** The tile of the last slide on the board. */
export const lastTile = ({ board, history, moves }: Attempt): number | undefined =>
  tileToward(board, OPPOSITE[history[moves - 1] as Direction]);

/** What a restart has set aside, whether or not the player has slid since. */
const restartedLine = ({ history, restarted, setAside }: Attempt): Line | null =>
  restarted && history ? { ...restarted, history } : setAside;

function slidesSetAside(attempt: Attempt): string {
  const line = restartedLine(attempt);
  return line ? slidesAtStake(line) : '';
}

const movesSetAside = (attempt: Attempt): number => slidesSetAside(attempt).length;

const hasSlides = ({ history, setAside }: Attempt, slides: string): boolean =>
  history.startsWith(slides) || !!setAside?.history.startsWith(slides);

/** Whether `later` has made every slide that `earlier` has, so that taking it loses none. */
export function continues(later: Attempt, earlier: Attempt): boolean {
  if (!earlier.history) return true;
  const restarted = restartedLine(earlier);
  return (
    sameBoard(later.start, earlier.start) &&
    later.moves >= earlier.moves &&
    (!!earlier.restarted || later.history.startsWith(slidesAtStake(earlier))) &&
    (!restarted || hasSlides(later, slidesAtStake(restarted)))
  );
}

/** `theirs`, with whatever `ours` has set aside still set aside, unless it has a longer one of its own. */
function keepingSetAside(theirs: Attempt, ours?: Attempt): Attempt {
  const setAside = ours && sameBoard(ours.start, theirs.start) && restartedLine(ours);
  const isAtRisk = setAside && !theirs.restarted && !hasSlides(theirs, slidesAtStake(setAside));
  return isAtRisk && movesSetAside(ours) >= movesSetAside(theirs)
    ? { ...theirs, setAside }
    : theirs;
}

/**
 * What a board becomes when an attempt from a copy is taken. One that is not further on can still
 * bring what it has set aside.
 */
export function merged(theirs: Attempt, ours?: Attempt): Attempt {
  if (!ours || outranks(theirs, ours)) return keepingSetAside(theirs, ours);
  const hasRoom = isInProgress(ours) && !restartedLine(ours);
  return hasRoom && areStray(theirs, ours) ? keepingSetAside(ours, theirs) : ours;
}

function sharedLength(slides: string, other: string): number {
  let shared = slides.startsWith(other) ? other.length : 0;
  while (shared < slides.length && slides[shared] === other[shared]) shared++;
  return shared;
}

/** Its own slides, whether made or there to redo, and those that bringing back a restarted attempt would make. */
const linesOf = (attempt: Attempt): string[] => [
  attempt.restarted ? '' : attempt.history,
  slidesSetAside(attempt),
];

/** How many slides of one attempt the other lacks. */
export function slidesBeyond(attempt: Attempt, other?: Attempt): number {
  const rivals = other && sameBoard(attempt.start, other.start) ? linesOf(other) : [];
  const beyond = (slides: string): number =>
    slides.length - Math.max(0, ...rivals.map((rival) => sharedLength(slides, rival)));
  return linesOf(attempt).reduce((sum, slides) => sum + beyond(slides), 0);
}

/** Whether it is at the goal, or was before an undo or a restart. */
export const hasReachedGoal = ({ board, history, moves }: Attempt): boolean =>
  isSolved(play(board, history.slice(moves)) ?? board);

/** The attempt that is set aside, if it is longer than the few moves that have been made since. */
function longerSetAside(attempt: Attempt): Line | null {
  const { setAside, moves } = attempt;
  const isLonger = setAside && moves < STRAY_MOVES && slidesAtStake(setAside).length > moves;
  return isLonger ? setAside : null;
}

/** The moves that the player would lose with this attempt. */
export const movesAtStake = (attempt: Attempt): number =>
  slidesAtStake(longerSetAside(attempt) ?? { ...attempt, ...attempt.restarted }).length;

const step = (attempt: Attempt, direction: Direction, moves: number): Attempt => ({
  ...attempt,
  board: moveGap(attempt.board, direction),
  moves,
  hinted: false,
  route: routeAfter(attempt.route, direction),
  restarted: null,
  setAside: restartedLine(attempt),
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

/** Goes back to a line that was restarted. The hints that were used since still count. */
const restore = ({ start, hints }: Attempt, line: Line): Attempt => ({
  ...beginAttempt(start),
  ...line,
  board: play(start, slidesMade(line)) as Board,
  hints: line.hints + hints,
});

export function redo(attempt: Attempt): Attempt | null {
  const { history, moves, restarted } = attempt;
  if (restarted) return restore(attempt, { ...restarted, history });
  return canRedo(attempt) ? step(attempt, history[moves] as Direction, moves + 1) : null;
}

export const canBringBack = ({ setAside, moves, board }: Attempt): boolean =>
  !!setAside && moves < STRAY_MOVES && !isSolved(board);

/** "Bring my attempt back". */
export const bringBack = (attempt: Attempt): Attempt | null =>
  canBringBack(attempt) ? restore(attempt, attempt.setAside as Line) : null;

export function restart(attempt: Attempt): Attempt | null {
  if (!canRestart(attempt)) return null;
  const longer = longerSetAside(attempt);
  const kept = longer ? restore(attempt, longer) : (attempt.restarted && redo(attempt)) || attempt;
  const { start, history, moves, hints } = kept;
  return { ...beginAttempt(start), history, restarted: { moves, hints } };
}

export const takeHint = (attempt: Attempt, route: Route): Attempt => ({
  ...attempt,
  hints: attempt.hints + (attempt.hinted ? 0 : 1),
  hinted: true,
  route,
});
