import type { ReactiveController } from 'lit';
import type { Host } from '../host.ts';

const puzzles = new Set<Host>();

/** The puzzle's surroundings: how short the screen is, and how many puzzles came before it. */
export class Screen implements ReactiveController {
  readonly #host: Host;
  readonly #short = matchMedia('(max-height: 479px)');
  #isShort = false;

  constructor(host: Host) {
    (this.#host = host).addController(this);
  }

  /** A frame that takes its height from the game is never short. */
  get isShort(): boolean {
    return this.#isShort && !this.#host.hasAttribute('data-fitted');
  }

  get puzzlesBefore(): number {
    return [...puzzles].indexOf(this.#host);
  }

  hostConnected(): void {
    puzzles.add(this.#host);
    this.#short.addEventListener('change', this);
    this.handleEvent();
  }

  hostDisconnected(): void {
    puzzles.delete(this.#host);
    this.#short.removeEventListener('change', this);
  }

  handleEvent(): void {
    this.#isShort = this.#short.matches;
    this.#host.requestUpdate();
  }
}
