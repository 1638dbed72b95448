import type { Attempt } from '../engine/attempt.ts';
import { isSolved, sameTiles } from '../engine/board.ts';

export type Mode = 'daily' | 'practice';
export type Arrows = 'gap' | 'tile';
export type Saving = 'on' | 'off' | 'unavailable' | 'unreadable';

/** An immutable snapshot of the open board. */
export interface PuzzleState {
  readonly size: number;
  readonly mode: Mode | 'fixed';
  /** A daily's UTC date, as YYYY-MM-DD. */
  readonly date: string | null;
  /** Reading order; 0 is the gap. */
  readonly start: readonly number[];
  readonly tiles: readonly number[];
  readonly moves: number;
  readonly hints: number;
  readonly solved: boolean;
  readonly saving: Saving;
}

export interface Hint {
  /** The tile to slide next. */
  readonly tile: number;
  /** The route's length, this move included. */
  readonly remaining: number;
  /** Whether it is proved that no route from this position is shorter. */
  readonly shortest: boolean;
}

/** Without an attempt, as while loading, the board is empty. */
export function snapshot(
  { size, mode }: Pick<PuzzleState, 'size' | 'mode'>,
  attempt: Attempt | null,
  saving: Saving,
): PuzzleState {
  const { date = null, start = [], tiles = [], moves = 0, hints = 0 } = attempt ?? {};
  return Object.freeze({
    size,
    mode,
    date,
    start: Object.freeze([...start]),
    tiles: Object.freeze([...tiles]),
    moves,
    hints,
    solved: attempt !== null && isSolved(tiles),
    saving,
  });
}

export const sameState = (a: PuzzleState, b: PuzzleState): boolean =>
  JSON.stringify(a) === JSON.stringify(b);

export const sameStart = (a: Attempt, b: Attempt): boolean =>
  a.date === b.date && sameTiles(a.start, b.start);
