import type { ReactiveController } from 'lit';
import type { Host } from '../host.ts';

const PIXEL_STEP = 100;
const MOST_PIXELS = 1600;

const puzzles = new Set<Host>();

/** The puzzle's surroundings: how short the screen is, how wide the puzzle, and how many puzzles came before it. */
export class Screen implements ReactiveController {
  /** The puzzle's width in the screen's own pixels, rounded up so that it seldom changes. */
  pixels = PIXEL_STEP;

  readonly #host: Host;
  readonly #short = matchMedia('(max-height: 479px)');
  readonly #observer = new ResizeObserver(([{ contentRect }]) => {
    const pixels = Math.min(
      PIXEL_STEP * Math.ceil((contentRect.width * devicePixelRatio) / PIXEL_STEP),
      MOST_PIXELS,
    );
    if (!pixels || pixels === this.pixels) return;
    this.pixels = pixels;
    this.#host.requestUpdate();
  });

  constructor(host: Host) {
    (this.#host = host).addController(this);
  }

  /** A frame that takes its height from the game is never short. */
  get isShort(): boolean {
    return this.#short.matches && !this.#host.hasAttribute('data-fitted');
  }

  get puzzlesBefore(): number {
    return [...puzzles].indexOf(this.#host);
  }

  hostConnected(): void {
    puzzles.add(this.#host);
    this.#observer.observe(this.#host);
    this.#short.addEventListener('change', this);
    this.handleEvent();
  }

  hostDisconnected(): void {
    puzzles.delete(this.#host);
    this.#observer.disconnect();
    this.#short.removeEventListener('change', this);
  }

  handleEvent(): void {
    this.#host.requestUpdate();
  }
}
