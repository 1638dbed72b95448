import { slidesMade, type Attempt } from '../engine/attempt.ts';
import { play, type Board } from '../engine/board.ts';
import type { Route } from '../engine/route.ts';
import { hasPatterns } from '../solver/patterns.ts';
import { firstRoute, refine } from '../solver/plan.ts';
import type { Cancel, World } from './world.ts';

const STEP_MS = 500;
/** Long enough to prove most 4 × 4 boards. Larger ones would keep the player waiting for no proof. */
const PROOF_MS = 2500;

export type ReplayKind = 'game' | 'solution';

export interface Frame {
  readonly kind: ReplayKind;
  /** Null while a solution is being looked for. */
  readonly route: Route | null;
  readonly step: number;
  readonly board: Board;
  readonly isPlaying: boolean;
}

/** Plays the player's game or a solution from the start, without touching the attempt. */
export class Replay {
  frame: Frame;

  readonly #start: Board;
  readonly #world: World;
  readonly #onFrame: (isNews: boolean) => void;
  readonly #search = new AbortController();
  #isClosed = false;
  #cancelTimer?: Cancel;

  constructor(
    attempt: Attempt,
    kind: ReplayKind,
    world: World,
    onFrame: (isNews: boolean) => void,
  ) {
    const { start } = attempt;
    this.frame = { kind, route: null, step: 0, board: start, isPlaying: false };
    this.#start = start;
    this.#world = world;
    this.#onFrame = onFrame;
    if (kind === 'game') this.#show({ slides: slidesMade(attempt), shortest: false }, 0, true);
    else void this.#solve();
  }

  close(): void {
    this.#isClosed = true;
    this.#search.abort();
    this.#cancelTimer?.();
  }

  togglePlaying(): void {
    const { route, step, isPlaying } = this.frame;
    this.#show(route, step === route?.slides.length ? 0 : step, !isPlaying);
  }

  step(by: 1 | -1): void {
    const { route, step } = this.frame;
    if (route) this.#show(route, Math.min(Math.max(step + by, 0), route.slides.length), false);
  }

  async #solve(): Promise<void> {
    const { signal } = this.#search;
    let route = await this.#world.search(firstRoute(this.#start), signal);
    if (route && hasPatterns(this.#start) && !this.#isClosed) {
      this.#cancelTimer = this.#world.after(PROOF_MS, () => this.#search.abort());
      await this.#world.search(
        refine(this.#start, route, (better) => (route = better)),
        signal,
      );
    }
    if (this.#isClosed) return;
    this.#show(route, 0, true);
    this.#onFrame(true);
  }

  #show(route: Route | null, step: number, mayPlay: boolean): void {
    if (!route) return;
    const board = play(this.#start, route.slides.slice(0, step)) as Board;
    const isPlaying = mayPlay && step < route.slides.length;
    this.frame = { kind: this.frame.kind, route, step, board, isPlaying };
    this.#cancelTimer?.();
    if (!isPlaying) return;
    // The first wait is longer, so that the start can be taken in.
    this.#cancelTimer = this.#world.after(step ? STEP_MS : 2 * STEP_MS, () => {
      this.#show(route, step + 1, true);
      this.#onFrame(!this.frame.isPlaying);
    });
  }
}
