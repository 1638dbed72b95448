import { columnOf, DIRECTIONS, GAP, rowOf, sizeOf, type Tiles } from '../engine/board.ts';
import type { Route } from '../engine/route.ts';
import type { Estimate } from './estimate.ts';
import { cellsOf, exitsOf } from './grid.ts';
import type { Search } from './search.ts';

export const NODES_PER_STEP = 4096;

/**
 * Iterative-deepening A*: depth-first passes, each cut off where the slides made plus the estimate
 * exceed a bound. Gives a shortest route, or null at the node cap. A `known` route saves the last
 * and largest pass when it is shortest already.
 */
export function* prove(
  tiles: Tiles,
  { costs, offsets, groups, strides }: Estimate,
  nodeCap: number,
  known?: string,
): Search<Route | null> {
  const size = sizeOf(tiles);
  const exits = exitsOf(size);
  const board = [...tiles];
  // The board's mirror image in its diagonal is as far from the goal, and gives a second estimate.
  const mirror = cellsOf(size).map((cell) => columnOf(cell, size) * size + rowOf(cell, size));
  const entries = [...offsets];
  const mirrorEntries = [...offsets];
  tiles.forEach((tile, cell) => {
    if (tile === GAP) return;
    const twin = mirror[tile - 1] + 1;
    entries[groups[tile]] += cell * strides[tile];
    mirrorEntries[groups[twin]] += mirror[cell] * strides[twin];
  });
  const total = (indexes: number[]): number => indexes.reduce((sum, at) => sum + costs[at], 0);

  // The path so far, by depth. It stands in for the call stack, so that a pass can pause.
  const ways = [-1];
  const gaps = [tiles.indexOf(GAP)];
  const estimates = [total(entries)];
  const mirrorEstimates = [total(mirrorEntries)];
  let bound = Math.max(estimates[0], mirrorEstimates[0]);
  let pausedAt = 0;

  /** Goes on until the step is used up, the goal is reached or the pass ends. */
  const advance = (limit: number): void => {
    let depth = pausedAt;
    for (let nodes = 0; nodes < NODES_PER_STEP && estimates[depth];) {
      const gap = gaps[depth];
      const way = ++ways[depth];
      if (way === 4) {
        if (--depth < 0) break;
        const cell = gaps[depth];
        const tile = (board[gap] = board[cell]);
        const twin = mirror[tile - 1] + 1;
        entries[groups[tile]] += (gap - cell) * strides[tile];
        mirrorEntries[groups[twin]] += (mirror[gap] - mirror[cell]) * strides[twin];
        continue;
      }
      const cell = exits[4 * gap + way];
      if (cell < 0 || (depth && cell === gaps[depth - 1])) continue;
      nodes++;

      const tile = board[cell];
      const group = groups[tile];
      const entry = entries[group] + (gap - cell) * strides[tile];
      const estimate = estimates[depth] + costs[entry] - costs[entries[group]];
      if (depth + estimate >= limit) continue;

      const twin = mirror[tile - 1] + 1;
      const twinGroup = groups[twin];
      const twinEntry = mirrorEntries[twinGroup] + (mirror[gap] - mirror[cell]) * strides[twin];
      const mirrorEstimate =
        mirrorEstimates[depth] + costs[twinEntry] - costs[mirrorEntries[twinGroup]];
      if (depth + mirrorEstimate >= limit) continue;

      board[gap] = tile;
      entries[group] = entry;
      mirrorEntries[twinGroup] = twinEntry;
      ways[++depth] = -1;
      gaps[depth] = cell;
      estimates[depth] = estimate;
      mirrorEstimates[depth] = mirrorEstimate;
    }
    pausedAt = depth;
  };

  for (let nodes = 0; bound !== known?.length; nodes += NODES_PER_STEP) {
    if (nodes >= nodeCap) return null;
    advance(bound);
    if (pausedAt < 0) {
      // All routes from one position have the same parity, and so have the estimates.
      bound += 2;
      pausedAt = 0;
      ways[0] = -1;
    } else if (!estimates[pausedAt]) {
      const slides = ways.slice(0, pausedAt).map((way) => DIRECTIONS[way]);
      return { slides: slides.join(''), shortest: true };
    }
    yield;
  }
  return { slides: known, shortest: true };
}
