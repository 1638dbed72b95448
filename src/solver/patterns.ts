import type { Estimate } from './estimate.ts';
import { exitsOf } from './grid.ts';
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
const PLACEMENTS_PER_STEP = 2048;

/** The cells that the gap can walk to from `region`. Sets of cells have one bit for each. */
function flood(region: number, free: number): number {
  for (;;) {
    const sideways = ((region & 0x7777) << 1) | ((region & 0xeeee) >> 1);
    const grown = (region | sideways | (region << 4) | (region >> 4)) & free;
    if (grown === region) return region;
    region = grown;
  }
}

/**
 * Finds how many slides of a pattern's own tiles each placement needs, breadth first from the goal.
 * The other tiles move for free, so only the regions that the gap has reached are tracked.
 */
function* fillTable(costs: Uint8Array, goal: number): Search<void> {
  const exits = exitsOf(4);
  const reached = new Uint16Array(PLACEMENTS);
  const waiting = new Uint16Array(PLACEMENTS);

  const expand = (first: number, depth: number): number => {
    let expanded = 0;
    for (let placement = first; placement < first + PLACEMENTS_PER_STEP; placement++) {
      // Each slide flips a placement's parity, which tells this depth's work from the next one's.
      if (!waiting[placement] || (costs[placement] ^ depth) & 1) continue;
      let free = 0xffff;
      for (let shift = 0; shift < PLACEMENT_BITS; shift += 4) {
        free ^= 1 << ((placement >> shift) & 15);
      }
      const region = flood(waiting[placement], free);
      reached[placement] |= region;
      waiting[placement] = 0;
      expanded++;
      for (let shift = 0; shift < PLACEMENT_BITS; shift += 4) {
        const cell = (placement >> shift) & 15;
        for (let way = 0; way < 4; way++) {
          const gap = exits[4 * cell + way];
          if (gap < 0 || !((region >> gap) & 1)) continue;
          const next = placement + ((gap - cell) << shift);
          if ((reached[next] >> cell) & 1) continue;
          if (!reached[next]) costs[next] = depth + 1;
          reached[next] |= 1 << cell;
          waiting[next] |= 1 << cell;
        }
      }
    }
    return expanded;
  };

  waiting[goal] = 1 << 15;
  for (let depth = 0, expanded = 1; expanded; depth++) {
    expanded = 0;
    for (let first = 0; first < PLACEMENTS; first += PLACEMENTS_PER_STEP) {
      expanded += expand(first, depth);
      yield;
    }
  }
}

function* buildTables(): Search<void> {
  const costs = new Uint8Array(PATTERNS.length * PLACEMENTS);
  const offsets = PATTERNS.map((_, group) => group * PLACEMENTS);
  const groups: number[] = Array(16).fill(0);
  const strides = [...groups];
  for (const [group, pattern] of PATTERNS.entries()) {
    let goal = 0;
    pattern.forEach((tile, place) => {
      groups[tile] = group;
      strides[tile] = 1 << (4 * place);
      goal += (tile - 1) * strides[tile];
    });
    yield* fillTable(costs.subarray(offsets[group]), goal);
  }
  tables = { costs, offsets, groups, strides };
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
