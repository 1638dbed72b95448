import { manhattanDistance, play, type Board, type Direction } from '../engine/board.ts';
import { routeAfter, type Route } from '../engine/route.ts';
import { cellCount } from '../engine/shape.ts';
import { coachedSlides } from './coach.ts';
import { distanceEstimate } from './estimate.ts';
import { hasPatterns, patternEstimate } from './patterns.ts';
import { peel } from './peel.ts';
import { NODES_PER_STEP, prove } from './prove.ts';
import type { Search } from './search.ts';

/** The first answer's beam width, by the side of a square that holds the cells, from 4 up. */
const FIRST_WIDTHS: readonly number[] = [1300, 1000, 850, 400, 250];
/** On a board of no more cells than this, the first answer is always proved. */
const MOST_CELLS_EXACT = 10;
/** Nodes for a proof by Manhattan distance, which settles nearly finished boards of any size. */
const QUICK_PROOF_NODES = 100_000;
/** A board with more Manhattan distance than this is not worth that try. */
const QUICK_PROOF_DISTANCE = 40;
/** Nodes for a proof by pattern tables. */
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
  /** The nodes that proofs have taken, at all the positions along the route. */
  spent?: number;
  /** The last position at which a proof met its node cap. */
  unproved?: string;
}

const firstWidth = (board: Board): number =>
  FIRST_WIDTHS[Math.ceil(Math.sqrt(cellCount(board))) - 4];

function* quickProof(board: Board, slides: string): Search<Route | null> {
  if (manhattanDistance(board) > QUICK_PROOF_DISTANCE) return null;
  return yield* prove(board, distanceEstimate(board), QUICK_PROOF_NODES, slides);
}

/** A route has one budget. Once it is spent, a position gets only enough to prove a nearly finished one. */
function* proveWithinBudget(board: Board, slides: string, effort: Effort): Search<Route | null> {
  const nodes = Math.max(PROOF_NODES - (effort.spent ??= 0), QUICK_PROOF_NODES);
  const search = prove(board, yield* patternEstimate(board), nodes, slides);
  for (let step; ; yield) {
    if ((step = search.next()).done) return step.value;
    effort.spent += NODES_PER_STEP;
  }
}

/** The quick answer for a solvable board. It never waits for the large pattern tables. */
export function* firstRoute(board: Board): Search<Route> {
  if (cellCount(board) <= MOST_CELLS_EXACT) {
    const estimate = hasPatterns(board) ? yield* patternEstimate(board) : distanceEstimate(board);
    return (yield* prove(board, estimate, Infinity)) as Route;
  }
  const slides = yield* peel(board, firstWidth(board));
  return (yield* quickProof(board, slides)) ?? { slides, shortest: false };
}

/** The coach's way. No route has fewer slides than the tiles' distances from home. */
export function* coachedRoute(board: Board): Search<Route> {
  const slides = yield* coachedSlides(board);
  return { slides, shortest: slides.length === manhattanDistance(board) };
}

function* replan(board: Board, slides: string, round: number): Search<string> {
  const [widening, share] = ROUNDS[round];
  const width = widening * firstWidth(board);
  const opening = slides.slice(0, share * slides.length);
  return opening + (yield* peel(play(board, opening) as Board, width));
}

/** Runs rounds until one beats the kept route. A round outlives a caller that drops this search. */
function* nextShorter(board: Board, kept: string, effort: Effort): Search<Route | null> {
  while (effort.round < ROUNDS.length) {
    if (!effort.running?.from.endsWith(kept)) {
      effort.running = { from: kept, search: replan(board, kept, effort.round) };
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
export function* betterRoute(board: Board, kept: Route, effort: Effort): Search<Route | null> {
  if (kept.shortest) return null;
  if (cellCount(board) <= MOST_CELLS_EXACT) return yield* firstRoute(board);
  const position = board.tiles.join();
  if (effort.unproved !== position) {
    const proved = hasPatterns(board)
      ? yield* proveWithinBudget(board, kept.slides, effort)
      : yield* quickProof(board, kept.slides);
    if (proved) return proved;
    effort.unproved = position;
  }
  return yield* nextShorter(board, kept.slides, effort);
}

/** Improves a route until it is proved or the budget is spent. */
export function* refine(
  board: Board,
  route: Route,
  onBetter?: (route: Route) => void,
  effort: Effort = { round: 0 },
): Search<Route> {
  for (let better; (better = yield* betterRoute(board, route, effort)); route = better) {
    onBetter?.(better);
  }
  return route;
}
