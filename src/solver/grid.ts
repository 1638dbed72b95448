import { DIRECTIONS, neighbour } from '../engine/board.ts';

export const cellsOf = (size: number): Int32Array =>
  new Int32Array(size * size).map((_, cell) => cell);

/**
 * The gap's next cell at `4 * cell + way`, or -1 at a wall. A way is an index into DIRECTIONS, so
 * odd ways run along a row and `way ^ 2` is the way back.
 */
export const exitsOf = (size: number): Int32Array =>
  new Int32Array(4 * size * size).map((_, at) => neighbour(at >> 2, DIRECTIONS[at & 3], size));
