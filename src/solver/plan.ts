import { sizeOf, type Tiles } from '../engine/board.ts';
import type { Route } from '../engine/route.ts';
import { distanceEstimate } from './estimate.ts';
import { patternEstimate } from './patterns.ts';
import { prove } from './prove.ts';
import { solveByRows } from './rows.ts';
import type { Search } from './search.ts';

/** How much of the background budget is spent. Callers start with `{ round: 0 }`. */
export interface Effort {
  round: number;
}

/** The quick answer. */
export function* firstRoute(tiles: Tiles): Search<Route> {
  const size = sizeOf(tiles);
  const proved = yield* prove(tiles, distanceEstimate(size), size === 3 ? Infinity : 200_000);
  return proved ?? { slides: yield* solveByRows(tiles), shortest: false };
}

/** The next shorter or proved route, or null when there is no more to try. */
export function* betterRoute(tiles: Tiles, kept: Route, effort: Effort): Search<Route | null> {
  if (kept.shortest || sizeOf(tiles) !== 4) return null;
  effort.round++;
  return yield* prove(tiles, yield* patternEstimate(), 100_000_000, kept.slides);
}
