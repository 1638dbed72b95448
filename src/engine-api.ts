// `slide-puzzle/engine`: boards, dailies and solving for programs. It needs no DOM.

import { isSize, tilesMoved, type Tiles } from './engine/board.ts';
import { dailyStart, isDate, utcDate } from './engine/daily.ts';
import { findFault } from './engine/faults.ts';
import { scramble } from './engine/scramble.ts';
import { findRoute, refineRoute } from './game/solution.ts';
import { boardFaults, describeFault } from './messages/board-faults.ts';

export interface SolveOptions {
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

function checkSize(size: number): void {
  if (!isSize(size)) throw new RangeError(`Size ${size} is not a whole number from 3 to 8.`);
}

function checkBoard(tiles: Tiles): void {
  if (!Array.isArray(tiles))
    throw new TypeError('A board is an array of numbers, with 0 for the gap.');
  const fault = findFault(tiles);
  if (fault) throw new RangeError(`Not a playable board: ${describeFault(fault, boardFaults)}.`);
}

/** The daily board of a UTC date (YYYY-MM-DD; today by default), in reading order with 0 for the gap. */
export function dailyBoard(size: number, date: string = utcDate(Date.now())): number[] {
  checkSize(size);
  if (!isDate(date)) throw new RangeError(`"${date}" is not a date of the form YYYY-MM-DD.`);
  return dailyStart(size, date);
}

/** A well-mixed, solvable board. The same seed always gives the same board. */
export function practiceBoard(size: number, seed: string | number = Math.random()): number[] {
  checkSize(size);
  return scramble(size, `${seed}`);
}

/** Whether this is a well-formed board, 3 × 3 to 8 × 8, that can reach the goal. */
export function isSolvable(tiles: readonly number[]): boolean {
  return Array.isArray(tiles) && !findFault(tiles);
}

/** Finds a solution, in slices that leave the thread responsive. */
export async function solve(
  tiles: readonly number[],
  { signal, quick }: SolveOptions = {},
): Promise<Solution> {
  checkBoard(tiles);
  const position = [...tiles];
  let route = await findRoute(position, signal);
  if (route && !quick) route = await refineRoute(position, route, signal);
  if (!route || signal?.aborted) throw signal?.reason;
  return { moves: tilesMoved(position, route.slides), shortest: route.shortest };
}
