import { columnOf, rowOf } from '../engine/board.ts';
import { cellsOf } from './grid.ts';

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

const bySize: Estimate[] = [];

/** Manhattan distance: each tile is a group of its own. Weak, but ready at once on any size. */
export function distanceEstimate(size: number): Estimate {
  const count = size * size;
  return (bySize[size] ??= {
    costs: new Uint8Array(count * count).map((_, index) => {
      const [home, cell] = [rowOf(index, count) - 1, columnOf(index, count)];
      const down = Math.abs(rowOf(cell, size) - rowOf(home, size));
      const across = Math.abs(columnOf(cell, size) - columnOf(home, size));
      return home < 0 ? 0 : down + across;
    }),
    offsets: cellsOf(size).map((tile) => tile * count),
    groups: cellsOf(size),
    strides: cellsOf(size).fill(1),
    mirrored: false,
  });
}
