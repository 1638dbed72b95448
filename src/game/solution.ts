import type { Tiles } from '../engine/board.ts';
import type { Route } from '../engine/route.ts';
import { betterRoute, firstRoute, type Effort } from '../solver/plan.ts';
import { runInSlices } from '../solver/search.ts';

/** The quick answer, or null if the search is cancelled. */
export const findRoute = (tiles: Tiles, signal?: AbortSignal): Promise<Route | null> =>
  runInSlices(firstRoute(tiles), signal);

/** Improves a route until it is proved, the budget is spent or the signal says to stop. */
export async function refineRoute(
  tiles: Tiles,
  route: Route,
  signal?: AbortSignal,
  effort: Effort = { round: 0 },
  onBetter?: (route: Route) => void,
): Promise<Route> {
  while (!route.shortest) {
    const better = await runInSlices(betterRoute(tiles, route, effort), signal);
    if (!better || signal?.aborted) break;
    route = better;
    onBetter?.(route);
  }
  return route;
}
