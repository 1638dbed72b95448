import { manhattanDistance, play, sizeOf, type Direction, type Tiles } from '../engine/board.ts';
import { routeAfter, type Route } from '../engine/route.ts';
import { distanceEstimate } from './estimate.ts';
import { patternEstimate } from './patterns.ts';
import { peel } from './peel.ts';
import { prove } from './prove.ts';
import type { Search } from './search.ts';

/** The first answer's beam width, by size from 4 × 4 up. */
const FIRST_WIDTHS: readonly number[] = [1300, 1000, 850, 400, 250];
/** Nodes for a proof by Manhattan distance, which settles nearly finished boards of any size. */
const QUICK_PROOF_NODES = 100_000;
/** A board with more Manhattan distance than this is not worth that try. */
const QUICK_PROOF_DISTANCE = 40;
/** Nodes for a proof by the 4 × 4 pattern tables. */
const PROOF_NODES = 100_000_000;

/**
 * Each background round's beam width, as a multiple of the first answer's, and the share of the
 * kept route that it leaves as it is.
 */
const ROUNDS: readonly (readonly [widening: number, share: number])[] = [
  [3, 0],
  [10, 0],
  [10, 0.1],
  [10, 0.3],
  [10, 0.55],
];

/** The background search's progress. Start with `{ round: 0 }`, and keep it while hints are followed. */
export interface Effort {
  round: number;
  /** The round under way, and the route that was kept when it began. */
  running?: { readonly from: string; readonly search: Search<string> };
  /** The last position at which a proof met its node cap. */
  unproved?: string;
}

function* quickProof(tiles: Tiles, slides: string): Search<Route | null> {
  if (manhattanDistance(tiles) > QUICK_PROOF_DISTANCE) return null;
  return yield* prove(tiles, distanceEstimate(sizeOf(tiles)), QUICK_PROOF_NODES, slides);
}

/** The quick answer for a solvable board. It is shortest on 3 × 3, and needs no pattern tables. */
export function* firstRoute(tiles: Tiles): Search<Route> {
  const size = sizeOf(tiles);
  if (size === 3) return (yield* prove(tiles, distanceEstimate(size), Infinity)) as Route;
  const slides = yield* peel(tiles, FIRST_WIDTHS[size - 4]);
  return (yield* quickProof(tiles, slides)) ?? { slides, shortest: false };
}

function* replan(tiles: Tiles, slides: string, round: number): Search<string> {
  const [widening, share] = ROUNDS[round];
  const width = widening * FIRST_WIDTHS[sizeOf(tiles) - 4];
  const opening = slides.slice(0, share * slides.length);
  return opening + (yield* peel(play(tiles, opening) as Tiles, width));
}

/** Runs rounds until one beats the kept route. A round outlives a caller that drops this search. */
function* nextShorter(tiles: Tiles, kept: string, effort: Effort): Search<Route | null> {
  while (effort.round < ROUNDS.length) {
    if (!effort.running?.from.endsWith(kept)) {
      effort.running = { from: kept, search: replan(tiles, kept, effort.round) };
    }
    const { from, search } = effort.running;
    let step: IteratorResult<void, string>;
    while (!(step = search.next()).done) yield;
    effort.running = undefined;
    effort.round++;

    // The round planned from where the player was then, so the slides made since are applied to it.
    let found: Route | null = { slides: step.value, shortest: false };
    for (const made of from.slice(0, from.length - kept.length)) {
      found = routeAfter(found, made as Direction);
    }
    if (found && found.slides.length < kept.length) return found;
  }
  return null;
}

/**
 * The background search: the next strictly shorter route or a proved one, or null once the budget
 * is spent. It may be dropped at any yield, and called again from further along the kept route.
 */
export function* betterRoute(tiles: Tiles, kept: Route, effort: Effort): Search<Route | null> {
  if (kept.shortest) return null;
  if (sizeOf(tiles) === 3) return yield* firstRoute(tiles);
  const position = tiles.join();
  if (effort.unproved !== position) {
    const proved =
      sizeOf(tiles) === 4
        ? yield* prove(tiles, yield* patternEstimate(), PROOF_NODES, kept.slides)
        : yield* quickProof(tiles, kept.slides);
    if (proved) return proved;
    effort.unproved = position;
  }
  return yield* nextShorter(tiles, kept.slides, effort);
}
