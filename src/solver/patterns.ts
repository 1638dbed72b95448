import type { Estimate } from './estimate.ts';
import type { Search } from './search.ts';

/** The split of the 4 × 4 tiles. Others of the same shape can be three times slower to search. */
const PATTERNS: readonly (readonly number[])[] = [
  [1, 2, 3, 4, 7],
  [5, 6, 9, 10, 13],
  [8, 11, 12, 14, 15],
];
/** A placement holds the cells of a pattern's five tiles, in four bits each. */
const PLACEMENT_BITS = 20;
const PLACEMENTS = 1 << PLACEMENT_BITS;
const PLACEMENTS_PER_STEP = 4096;

/** Sets of cells have one bit for each. This adds the cells that share an edge with the set. */
const widen = (cells: number): number =>
  cells | ((cells & 0x7777) << 1) | ((cells & 0xeeee) >> 1) | (cells << 4) | (cells >> 4);

/**
 * Expands the placements at one depth, from `first` on for one step, and says if there were any.
 * By placement, `gapCells` holds where the gap has been, and in its high half what is still to expand.
 */
function expand(costs: Uint8Array, gapCells: Int32Array, first: number, depth: number): boolean {
  let busy = false;
  for (let placement = first, end = first + PLACEMENTS_PER_STEP; placement < end; placement++) {
    const waiting = gapCells[placement] >>> 16;
    // Each slide flips a placement's parity, which tells this depth's work from the next one's.
    if (!waiting || (costs[placement] ^ depth) & 1) continue;
    busy = true;
    let free = 0xffff;
    for (let shift = 0; shift < PLACEMENT_BITS; shift += 4)
      free ^= 1 << ((placement >> shift) & 15);
    // Other tiles move for free, so the gap has the run of its whole region.
    let region = 0;
    for (let wider = waiting; wider !== region; wider = widen(region) & free) {
      region = wider;
    }
    gapCells[placement] = (gapCells[placement] & 0xffff) | region;

    for (let shift = 0; shift < PLACEMENT_BITS; shift += 4) {
      const cell = (placement >> shift) & 15;
      for (let gaps = widen(1 << cell) & region; gaps; gaps &= gaps - 1) {
        const gap = 31 - Math.clz32(gaps & -gaps);
        const next = placement + ((gap - cell) << shift);
        const before = gapCells[next];
        if (before & (1 << cell)) continue;
        if (!before) costs[next] = depth + 1;
        gapCells[next] = before | (0x10001 << cell);
      }
    }
  }
  return busy;
}

/** Finds how many slides of its own tiles each placement needs, breadth first from the goal. */
function* fillTable(costs: Uint8Array, goal: number): Search<void> {
  const gapCells = new Int32Array(PLACEMENTS);
  gapCells[goal] = 0x10001 << 15;
  for (let depth = 0, busy = true; busy; depth++) {
    busy = false;
    for (let first = 0; first < PLACEMENTS; first += PLACEMENTS_PER_STEP) {
      if (expand(costs, gapCells, first, depth)) busy = true;
      yield;
    }
  }
}

function* buildTables(): Search<void> {
  const costs = new Uint8Array(PATTERNS.length * PLACEMENTS);
  const offsets = Int32Array.from(PATTERNS, (_, group) => group * PLACEMENTS);
  const groups = new Int32Array(16);
  const strides = new Int32Array(16);
  for (const [group, pattern] of PATTERNS.entries()) {
    let goal = 0;
    pattern.forEach((tile, place) => {
      groups[tile] = group;
      strides[tile] = 1 << (4 * place);
      goal += (tile - 1) * strides[tile];
    });
    yield* fillTable(costs.subarray(offsets[group]), goal);
  }
  tables = { costs, offsets, groups, strides, mirrored: true };
}

let tables: Estimate | undefined;
let build: Search<void> | undefined;

/** Additive pattern tables for 4 × 4. All callers drive one build, so any of them may be dropped. */
export function* patternEstimate(): Search<Estimate> {
  while (!tables) {
    (build ??= buildTables()).next();
    yield;
  }
  return tables;
}
