import { DIRECTIONS } from '../engine/board.ts';
import { cellCount, neighbour, shapeText, type Shape } from '../engine/shape.ts';

export const cellsOf = (shape: Shape): Int32Array =>
  new Int32Array(cellCount(shape)).map((_, cell) => cell);

/**
 * The gap's next cell at `4 * cell + way`, or -1 at a wall. A way is an index into DIRECTIONS, so
 * odd ways run along a row and `way ^ 2` is the way back.
 */
export const exitsOf = (shape: Shape): Int32Array =>
  new Int32Array(4 * cellCount(shape)).map((_, at) =>
    neighbour(at >> 2, DIRECTIONS[at & 3], shape),
  );

/** Makes a table once for each shape. */
export function perShape<Table>(make: (shape: Shape) => Table): (shape: Shape) => Table {
  const made: Record<string, Table> = {};
  return (shape) => (made[shapeText(shape)] ??= make(shape));
}
