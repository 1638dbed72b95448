import { cellsOf, stepsBetween } from './grid.ts';

/**
 * A lower bound on the slides left, as a sum over groups of tiles. A group's cost is found at its
 * offset plus, for each of its tiles, the tile's cell times the tile's stride.
 */
export interface Estimate {
  readonly costs: Uint8Array;
  /** By group. */
  readonly offsets: readonly number[];
  /** By tile. */
  readonly groups: readonly number[];
  /** By tile. */
  readonly strides: readonly number[];
}

/** Manhattan distance: each tile is a group of its own. Weak, but ready at once on any size. */
export function distanceEstimate(size: number): Estimate {
  const cells = cellsOf(size);
  const costs = new Uint8Array(cells.length ** 2);
  for (let tile = 1; tile < cells.length; tile++) {
    for (const cell of cells)
      costs[tile * cells.length + cell] = stepsBetween(cell, tile - 1, size);
  }
  return {
    costs,
    offsets: cells.map((tile) => tile * cells.length),
    groups: cells,
    strides: cells.map(() => 1),
  };
}
