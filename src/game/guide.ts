import type { Attempt } from '../engine/attempt.ts';
import { moveGap, sameTiles, slidesTo, tileToward, type Direction } from '../engine/board.ts';
import { routeAfter, shorterRoute, type Route } from '../engine/route.ts';
import type { Effort } from '../solver/plan.ts';
import { findRoute, refineRoute } from './solution.ts';
import { sameStart, type Hint } from './state.ts';

/** Finds hints for the open position, and improves their route in the background. */
export class Guide {
  /** The hint on screen. Only the next request or a change of position alters it. */
  mark: Hint | null = null;

  #attempt: Attempt | null = null;
  /** The best route found from this position. The attempt takes it over at the next request. */
  #best: Route | null = null;
  #effort: Effort = { round: 0 };
  #request: Promise<Hint | null> | null = null;
  #quickSearch: AbortController | null = null;
  #backgroundSearch: AbortController | null = null;
  #resting = false;
  readonly #onHint: (hint: Hint, route: Route) => void;

  constructor(onHint: (hint: Hint, route: Route) => void) {
    this.#onHint = onHint;
  }

  get isSearching(): boolean {
    return this.#request !== null;
  }

  /** Call with the open attempt after every change. */
  follow(attempt: Attempt | null): void {
    const before = this.#attempt;
    this.#attempt = attempt;
    const isSameBoard = attempt && before && sameStart(attempt, before);
    if (isSameBoard && sameTiles(attempt.tiles, before.tiles)) {
      if (!attempt.hinted) this.mark = null;
      return;
    }
    const hinted =
      isSameBoard && this.mark && (slidesTo(before.tiles, this.mark.tile) as Direction);
    const isFollowed = hinted && sameTiles(moveGap(before.tiles, hinted), attempt.tiles);
    const onward = isFollowed ? routeAfter(this.#best, hinted) : null;
    this.stop();
    this.mark = null;
    this.#best = onward && shorterRoute(attempt?.route ?? null, onward);
    if (!onward) this.#effort = { round: 0 };
    this.#refine();
  }

  /** Shows a hint. Gives null if the position changes before one is found. */
  request(): Promise<Hint | null> {
    const attempt = this.#attempt;
    if (!attempt) return Promise.resolve(null);
    const known = this.#best ?? (attempt.route?.shortest && attempt.route);
    if (known) return Promise.resolve(this.#show(known));
    if (!this.#request) {
      const { signal } = (this.#quickSearch = new AbortController());
      this.#request = findRoute(attempt.tiles, signal).then((route) =>
        route && !signal.aborted ? this.#show(route) : null,
      );
    }
    return this.#request;
  }

  /** A resting guide still answers requests, but does nothing in the background. */
  setResting(resting: boolean): void {
    this.#resting = resting;
    if (resting) this.#stopRefining();
    else this.#refine();
  }

  stop(): void {
    this.#quickSearch?.abort();
    this.#request = null;
    this.#stopRefining();
  }

  #show(found: Route): Hint {
    const attempt = this.#attempt as Attempt;
    const route = (this.#best = shorterRoute(attempt.route, found));
    const hint = (this.mark = Object.freeze({
      tile: tileToward(attempt.tiles, route.slides[0]) as number,
      remaining: route.slides.length,
      shortest: route.shortest,
    }));
    this.#request = null;
    this.#refine();
    this.#onHint(hint, route);
    return hint;
  }

  #refine(): void {
    const tiles = this.#attempt?.tiles;
    // A search that has given up leaves its controller here, so it is not run again.
    if (!tiles || !this.#best || this.#resting || this.#backgroundSearch) return;
    const { signal } = (this.#backgroundSearch = new AbortController());
    void refineRoute(tiles, this.#best, signal, this.#effort, (better) => {
      this.#best = shorterRoute(this.#best, better);
    });
  }

  #stopRefining(): void {
    this.#backgroundSearch?.abort();
    this.#backgroundSearch = null;
  }
}
