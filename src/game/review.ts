import { slidesMade, type Attempt } from '../engine/attempt.ts';
import { play, type Board } from '../engine/board.ts';
import type { Route } from '../engine/route.ts';
import { distancesAlong, hasTrueDistances } from '../solver/distances.ts';
import { firstRoute, refine, type Effort } from '../solver/plan.ts';
import type { Cancel, World } from './world.ts';

const STEP_MS = 500;

/** The player's game, a solution from its start, or a way from one of its positions. */
export type LineKind = 'game' | 'solution' | 'way';

export interface Line {
  readonly kind: LineKind;
  /** How many of the player's moves come before it. */
  readonly from: number;
  /** Null while it is being looked for. */
  readonly route: Route | null;
  /** How far each of its positions is from the goal. Null while that is being worked out. */
  readonly distances: readonly number[] | null;
}

export interface Frame {
  readonly game: Line;
  /** The one that is being watched. */
  readonly line: Line;
  /** The best that is known from the start. */
  readonly solution: Route | null;
  /** Whether distances are the moves left, as opposed to how far the tiles are from home. */
  readonly isExact: boolean;
  readonly step: number;
  readonly board: Board;
  readonly isPlaying: boolean;
}

/** Goes over a finished game, without touching the attempt. */
export class Review {
  frame: Frame;

  readonly #start: Board;
  readonly #world: World;
  readonly #onFrame: (isNews: boolean) => void;
  readonly #life = new AbortController();
  readonly #effort: Effort = { round: 0 };
  #lineSearch?: AbortController;
  #refining?: AbortController;
  #isResting = false;
  #cancelTimer?: Cancel;

  constructor(attempt: Attempt, world: World, onFrame: (isNews: boolean) => void) {
    const { start } = attempt;
    const route = { slides: slidesMade(attempt), shortest: false };
    const game: Line = { kind: 'game', from: 0, route, distances: null };
    const isExact = hasTrueDistances(start);
    this.frame = {
      game,
      line: game,
      solution: null,
      isExact,
      step: 0,
      board: start,
      isPlaying: false,
    };
    this.#start = start;
    this.#world = world;
    this.#onFrame = onFrame;
    void this.#study(route.slides);
  }

  close(): void {
    for (const search of [this.#life, this.#lineSearch, this.#refining]) search?.abort();
    this.#cancelTimer?.();
  }

  /** Off screen, the solution is not improved. */
  setResting(isResting: boolean): void {
    this.#isResting = isResting;
    this.#refine();
  }

  watch(kind: LineKind): void {
    const { game, line, step } = this.frame;
    this.#lineSearch?.abort();
    if (kind === 'game') return this.#show(game, line.kind === 'game' ? step : line.from, false);
    const from = kind === 'way' ? step : 0;
    this.#show({ kind, from, route: null, distances: null }, 0, false);
    void this.#find(this.frame.line);
  }

  togglePlaying(): void {
    const { line, step, isPlaying } = this.frame;
    this.#show(line, step === line.route?.slides.length ? 0 : step, !isPlaying);
  }

  seek(step: number): void {
    const { line } = this.frame;
    this.#show(line, Math.min(Math.max(step, 0), line.route?.slides.length ?? 0), false);
  }

  async #study(slides: string): Promise<void> {
    const { signal } = this.#life;
    const distances = await this.#world.search(distancesAlong(this.#start, slides), signal);
    if (signal.aborted) return;
    const { game: before, line } = this.frame;
    const game = { ...before, distances };
    this.#amend({ game, line: line === before ? game : line });
    const found = await this.#world.search(firstRoute(this.#start), signal);
    if (!found || signal.aborted) return;
    // The player's own game is a solution too, and may be the shorter one.
    this.#amend({ solution: found.slides.length > slides.length ? game.route : found });
    this.#refine();
  }

  #refine(): void {
    const { solution } = this.frame;
    this.#refining?.abort();
    if (!solution || solution.shortest || this.#isResting) return;
    const { signal } = (this.#refining = new AbortController());
    const keep = (better: Route): void => this.#amend({ solution: better });
    void this.#world.search(refine(this.#start, solution, keep, this.#effort), signal, true);
  }

  async #find(line: Line): Promise<void> {
    const { signal } = (this.#lineSearch = new AbortController());
    const { board, solution } = this.frame;
    const route = (!line.from && solution) || (await this.#world.search(firstRoute(board), signal));
    const distances =
      route && (await this.#world.search(distancesAlong(board, route.slides), signal));
    if (signal.aborted) return;
    this.#show({ ...line, route, distances }, 0, line.kind === 'way');
    this.#onFrame(true);
  }

  #amend(changes: Partial<Frame>): void {
    this.frame = { ...this.frame, ...changes };
    this.#onFrame(false);
  }

  #show(line: Line, step: number, mayPlay: boolean): void {
    const slides = line.route?.slides ?? '';
    const before = this.frame.game.route?.slides.slice(0, line.from);
    const board = play(this.#start, before + slides.slice(0, step)) as Board;
    const isPlaying = mayPlay && step < slides.length;
    this.frame = { ...this.frame, line, step, board, isPlaying };
    this.#cancelTimer?.();
    if (!isPlaying) return;
    // The first wait is longer, so that the start can be taken in.
    this.#cancelTimer = this.#world.after(step ? STEP_MS : 2 * STEP_MS, () => {
      this.#show(this.frame.line, step + 1, true);
      this.#onFrame(!this.frame.isPlaying);
    });
  }
}
