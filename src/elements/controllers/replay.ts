import type { ReactiveController } from 'lit';
import { GAP, play, sizeOf, type Tiles } from '../../engine/board.ts';
import type { Route } from '../../engine/route.ts';
import type { Game } from '../../game/game.ts';
import { findRoute, refineRoute } from '../../game/solution.ts';
import type { Phrase } from '../../messages/en.ts';
import type { Host } from './host.ts';

const STEP_MS = 500;
/** Long enough to prove most 4 × 4 boards. Larger ones would keep the player waiting for no proof. */
const PROOF_MS = 2500;

/** "Watch a solution": plays the solver's route from the start, without touching the attempt. */
export class Replay implements ReactiveController {
  /** The position to draw in place of the attempt's. */
  tiles: Tiles | null = null;
  isPlaying = false;

  readonly #host: Host;
  readonly #game: Game;
  readonly #say: (phrase: Phrase) => void;
  #watching: AbortController | null = null;
  #start: Tiles = [];
  #route: Route | null = null;
  #step = 0;
  #timer = 0;

  constructor(host: Host, game: Game, say: (phrase: Phrase) => void) {
    (this.#host = host).addController(this);
    this.#game = game;
    this.#say = say;
  }

  get isOpen(): boolean {
    return this.#watching !== null;
  }

  readonly caption: Phrase = (messages) => {
    const route = this.#route;
    if (!route) return messages.searching;
    const kind = route.shortest ? messages.solutionShortest : messages.solutionUnproved;
    return `${kind} ${messages.solutionStep(this.#step, route.slides.length)}`;
  };

  async open(): Promise<void> {
    const { signal } = (this.#watching = new AbortController());
    const start = (this.#start = this.#game.state.start);
    this.#say(this.caption);
    let route = await findRoute(start, signal);
    if (route && !signal.aborted && sizeOf(start) === 4) {
      const proof = new AbortController();
      signal.onabort = () => proof.abort();
      this.#timer = setTimeout(() => proof.abort(), PROOF_MS);
      route = await refineRoute(start, route, proof.signal);
    }
    if (signal.aborted) return;
    this.#route = route;
    this.#show(0, true);
    this.#say(this.caption);
  }

  close(): void {
    this.#watching?.abort();
    clearTimeout(this.#timer);
    this.#watching = this.#route = this.tiles = null;
    this.isPlaying = false;
    this.#host.requestUpdate();
  }

  togglePlaying(): void {
    this.#show(this.#step === this.#route?.slides.length ? 0 : this.#step, !this.isPlaying);
  }

  step(): void {
    if (!this.#route) return;
    const { tiles: before } = this;
    this.#show((this.#step + 1) % (this.#route.slides.length + 1), false);
    const moved = this.#step && this.tiles?.[(before as Tiles).indexOf(GAP)];
    this.#say((messages) => `${moved ? messages.moved(moved) : ''} ${this.caption(messages)}`);
  }

  hostUpdate(): void {
    const { solved, start } = this.#game.state;
    if (this.isOpen && !(solved && `${start}` === `${this.#start}`)) this.close();
  }

  hostDisconnected(): void {
    this.close();
  }

  #show(step: number, isPlaying: boolean): void {
    if (!this.#route) return;
    const { slides } = this.#route;
    this.#step = step;
    this.tiles = play(this.#start, slides.slice(0, step));
    this.isPlaying = isPlaying && step < slides.length;
    clearTimeout(this.#timer);
    // The first wait is longer, so that the start can be taken in.
    const wait = step ? STEP_MS : 2 * STEP_MS;
    if (this.isPlaying) this.#timer = setTimeout(() => this.#show(step + 1, true), wait);
    this.#host.requestUpdate();
  }
}
