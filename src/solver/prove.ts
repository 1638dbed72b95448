import { DIRECTIONS, GAP, gapOf, type Board } from '../engine/board.ts';
import type { Route } from '../engine/route.ts';
import { columnOf, isSquare, rowOf } from '../engine/shape.ts';
import type { Estimate } from './estimate.ts';
import { cellsOf, exitsOf, perShape } from './grid.ts';
import type { Search } from './search.ts';

export const NODES_PER_STEP = 4096;

interface Grid {
  readonly exits: Int32Array;
  /** By cell: one bit for each way that meets no wall. */
  readonly openWays: Int32Array;
  /** By cell: its image in a square's diagonal. On a rectangle, the cell itself. */
  readonly mirror: Int32Array;
}

/** One depth-first pass. Its lists by depth stand in for the call stack, so that it can pause. */
interface Pass {
  readonly board: Int32Array;
  /** By group: where its cost is now, on the board and on the mirror image. */
  readonly entries: Int32Array;
  readonly mirrorEntries: Int32Array;
  readonly gaps: number[];
  readonly untriedWays: number[];
  readonly estimates: number[];
  readonly mirrorEstimates: number[];
  /** -1 once the pass is over. */
  depth: number;
}

const gridOf = perShape((shape): Grid => {
  const exits = exitsOf(shape);
  const openWays = cellsOf(shape).fill(0);
  exits.forEach((cell, index) => (openWays[index >> 2] |= cell < 0 ? 0 : 1 << (index & 3)));
  const mirror = cellsOf(shape).map((cell) =>
    isSquare(shape) ? columnOf(cell, shape) * shape.columns + rowOf(cell, shape) : cell,
  );
  return { exits, openWays, mirror };
});

/** Takes a pass one step further, and says whether it has reached the goal. */
function advance(pass: Pass, bound: number, grid: Grid, estimate: Estimate): boolean {
  const { board, entries, mirrorEntries, gaps, untriedWays, estimates, mirrorEstimates } = pass;
  const { exits, openWays, mirror } = grid;
  const { costs, groups, strides, mirrored } = estimate;
  let { depth } = pass;
  let gap = gaps[depth];
  let untried = untriedWays[depth];
  let left = estimates[depth];

  for (let nodes = 0; nodes < NODES_PER_STEP && left;) {
    if (!untried) {
      if (--depth < 0) break;
      const cell = gaps[depth];
      const tile = (board[gap] = board[cell]);
      entries[groups[tile]] += (gap - cell) * strides[tile];
      if (mirrored) {
        const twin = mirror[tile - 1] + 1;
        mirrorEntries[groups[twin]] += (mirror[gap] - mirror[cell]) * strides[twin];
      }
      gap = cell;
      untried = untriedWays[depth];
      left = estimates[depth];
      continue;
    }
    nodes++;
    const way = 31 - Math.clz32(untried);
    untried ^= 1 << way;
    const cell = exits[4 * gap + way];
    const tile = board[cell];
    const group = groups[tile];
    const entry = entries[group] + (gap - cell) * strides[tile];
    const nextLeft = left + costs[entry] - costs[entries[group]];
    if (depth + nextLeft >= bound) continue;

    if (mirrored) {
      const twin = mirror[tile - 1] + 1;
      const before = mirrorEntries[groups[twin]];
      const after = before + (mirror[gap] - mirror[cell]) * strides[twin];
      const mirrorLeft = mirrorEstimates[depth] + costs[after] - costs[before];
      if (depth + mirrorLeft >= bound) continue;
      mirrorEntries[groups[twin]] = after;
      mirrorEstimates[depth + 1] = mirrorLeft;
    }
    board[gap] = tile;
    entries[group] = entry;
    untriedWays[depth++] = untried;
    gaps[depth] = gap = cell;
    estimates[depth] = left = nextLeft;
    untried = openWays[gap] ^ (1 << (way ^ 2));
  }
  if (depth >= 0) untriedWays[depth] = untried;
  pass.depth = depth;
  return !left;
}

/**
 * Iterative-deepening A*: depth-first passes, each cut off where the slides made plus the estimate
 * exceed a bound. Gives a shortest route, or null at the node cap. A `known` route saves the last
 * and largest pass when it is shortest already.
 */
export function* prove(
  start: Board,
  estimate: Estimate,
  nodeCap: number,
  known?: string,
): Search<Route | null> {
  const grid = gridOf(start);
  const { costs, offsets, groups, strides } = estimate;
  const entries = offsets.slice();
  const mirrorEntries = offsets.slice();
  start.tiles.forEach((tile, cell) => {
    if (tile === GAP) return;
    const twin = grid.mirror[tile - 1] + 1;
    entries[groups[tile]] += cell * strides[tile];
    mirrorEntries[groups[twin]] += grid.mirror[cell] * strides[twin];
  });
  const total = (indexes: Int32Array): number => indexes.reduce((sum, at) => sum + costs[at], 0);
  const gaps = [gapOf(start)];
  const pass: Pass = {
    board: new Int32Array(start.tiles),
    entries,
    mirrorEntries,
    gaps,
    untriedWays: [grid.openWays[gaps[0]]],
    estimates: [total(entries)],
    mirrorEstimates: [total(mirrorEntries)],
    depth: 0,
  };

  let bound = Math.max(pass.estimates[0], pass.mirrorEstimates[0]);
  for (let nodes = 0; bound !== known?.length; nodes += NODES_PER_STEP) {
    if (nodes >= nodeCap) return null;
    if (advance(pass, bound, grid, estimate)) {
      let slides = '';
      for (let depth = 0; depth < pass.depth; depth++) {
        const first = 4 * gaps[depth];
        slides += DIRECTIONS[grid.exits.indexOf(gaps[depth + 1], first) - first];
      }
      return { slides, shortest: true };
    }
    if (pass.depth < 0) {
      // All routes from one position have the same parity, and so have the estimates.
      bound += 2;
      pass.depth = 0;
      pass.untriedWays[0] = grid.openWays[gaps[0]];
    }
    yield;
  }
  return { slides: known, shortest: true };
}
