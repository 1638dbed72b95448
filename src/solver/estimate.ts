import { cellCount, cellDistance } from '../engine/shape.ts';
import { cellsOf, perShape } from './grid.ts';

/**
 * A lower bound on the slides left, as a sum over groups of tiles. A group's cost is found at its
 * offset plus, for each of its tiles, the tile's cell times the tile's stride.
 */
export interface Estimate {
  readonly costs: Uint8Array;
  /** By group. */
  readonly offsets: Int32Array;
  /** By tile. */
  readonly groups: Int32Array;
  /** By tile. */
  readonly strides: Int32Array;
  /** Whether the board's mirror image in its diagonal can get a different, and higher, estimate. */
  readonly mirrored: boolean;
}

/** Manhattan distance: each tile is a group of its own. Weak, but ready at once on any shape. */
export const distanceEstimate = perShape((shape): Estimate => {
  const count = cellCount(shape);
  return {
    costs: new Uint8Array(count * count).map((_, index) => {
      const home = Math.floor(index / count) - 1;
      return home < 0 ? 0 : cellDistance(index % count, home, shape);
    }),
    offsets: cellsOf(shape).map((tile) => tile * count),
    groups: cellsOf(shape),
    strides: cellsOf(shape).fill(1),
    mirrored: false,
  };
});
