// `slide-puzzle/engine`: boards, dailies and solving for programs. It needs no DOM.

import { boardOf, tilesMoved, type Tiles } from './engine/board.ts';
import { isDate, utcDate } from './engine/dates.ts';
import { findFault } from './engine/faults.ts';
import { startOf } from './engine/puzzle-id.ts';
import { isPlayable, square, type Shape } from './engine/shape.ts';
import { boardFaults, describeFault } from './messages/board-faults.ts';
import { firstRoute, refine } from './solver/plan.ts';
import { runInSlices } from './solver/search.ts';

export interface SolveOptions {
  /** The board's width. Without it, the board is square. */
  columns?: number;
  /** Cancels the search. The promise then rejects with the signal's reason. */
  signal?: AbortSignal;
  /** Stops at the first answer, as a first hint does, instead of spending the whole budget. */
  quick?: boolean;
}

export interface Solution {
  /** The numbers of the tiles to slide, in order. */
  moves: number[];
  /** Whether it is proved that no solution is shorter. */
  shortest: boolean;
}

type Size = number | { columns: number; rows: number };

function shapeOfSize(size: Size): Shape {
  const shape = size && typeof size === 'object' ? size : square(size);
  if (isPlayable(shape)) return shape;
  throw new RangeError(
    shape === size
      ? `Size ${shape.columns} × ${shape.rows} needs whole sides from 2 to 8, and at least 6 cells.`
      : `Size ${size} is not a whole number from 3 to 8. A rectangle is { columns, rows }.`,
  );
}

const shapeOfTiles = ({ length }: Tiles, columns = Math.sqrt(length)): Shape => ({
  columns,
  rows: length / columns,
});

/** The daily board of a UTC date (YYYY-MM-DD; today by default), in reading order with 0 for the gap. */
export function dailyBoard(size: Size, date: string = utcDate(Date.now())): number[] {
  const shape = shapeOfSize(size);
  if (!isDate(date)) throw new RangeError(`"${date}" is not a date of the form YYYY-MM-DD.`);
  return [...startOf({ mode: 'daily', shape, date }).tiles];
}

/** A well-mixed, solvable board. The same seed always gives the same board. */
export function practiceBoard(size: Size, seed: string | number = Math.random()): number[] {
  return [...startOf({ mode: 'practice', shape: shapeOfSize(size) }, `${seed}`).tiles];
}

/** Whether this is a well-formed board that can reach the goal. It is square unless `columns` is given. */
export function isSolvable(
  tiles: readonly number[],
  // `boards.filter(isSolvable)` passes an index here.
  options?: { columns?: number } | number,
): boolean {
  const columns = typeof options === 'object' ? options?.columns : undefined;
  return Array.isArray(tiles) && !findFault(tiles, shapeOfTiles(tiles, columns));
}

/** Finds a solution, in slices that leave the thread responsive. */
export async function solve(
  tiles: readonly number[],
  { columns, signal, quick }: SolveOptions = {},
): Promise<Solution> {
  if (!Array.isArray(tiles))
    throw new TypeError('A board is an array of numbers, with 0 for the gap.');
  const board = boardOf(shapeOfTiles(tiles, columns), [...tiles]);
  const fault = findFault(tiles, board);
  if (fault) {
    const advice = fault.kind === 'shape' && !columns ? ' A rectangle needs `columns`.' : '';
    throw new RangeError(`Not a playable board: ${describeFault(fault, boardFaults)}.${advice}`);
  }
  let route = await runInSlices(firstRoute(board), signal);
  if (route && !quick) route = await runInSlices(refine(board, route), signal);
  if (!route || signal?.aborted) throw signal?.reason;
  return { moves: tilesMoved(board, route.slides), shortest: route.shortest };
}
