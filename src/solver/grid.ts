import { columnOf, DIRECTIONS, neighbour, rowOf } from '../engine/board.ts';

export const cellsOf = (size: number): Int32Array =>
  new Int32Array(size * size).map((_, cell) => cell);

export const stepsBetween = (a: number, b: number, size: number): number =>
  Math.abs(rowOf(a, size) - rowOf(b, size)) + Math.abs(columnOf(a, size) - columnOf(b, size));

/**
 * The gap's next cell at `4 * cell + way`, or -1 at a wall or a closed cell. A way is an index into
 * DIRECTIONS, so odd ways run along a row and `way ^ 2` is the way back.
 */
export function exitsOf(size: number, isOpen: (cell: number) => boolean = () => true): Int8Array {
  const exits = new Int8Array(4 * size * size);
  for (let index = 0; index < exits.length; index++) {
    const cell = neighbour(index >> 2, DIRECTIONS[index & 3], size);
    exits[index] = cell >= 0 && isOpen(cell) ? cell : -1;
  }
  return exits;
}
