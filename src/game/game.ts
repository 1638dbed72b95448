import { redo, restart, slide, takeHint, undo, type Attempt } from '../engine/attempt.ts';
import { isSolved, OPPOSITE, slidesTo, tileToward, type Direction } from '../engine/board.ts';
import { Store } from '../storage/store.ts';
import type { Choices } from './choices.ts';
import { Guide } from './guide.ts';
import { Shelf, type Options } from './shelf.ts';
import type { World } from './slot.ts';
import { sameState, snapshot, type Hint, type PuzzleState } from './state.ts';

/** Something done in this embed, as opposed to a change that came from storage or an attribute. */
export interface Action {
  /** `restore` is the redo of a whole attempt after a restart. */
  readonly kind: 'slide' | 'undo' | 'redo' | 'restore' | 'restart' | 'new' | 'hint';
  /** The tile that moved last. */
  readonly tile?: number;
  readonly hint?: Hint;
}

/** The tile of the last slide on the board. */
const lastTile = ({ tiles, history, moves }: Attempt): number | undefined =>
  tileToward(tiles, OPPOSITE[history[moves - 1] as Direction]);

/** Applies the player's intents to the open board. */
export class Game {
  readonly shelf: Shelf;
  readonly guide: Guide;
  readonly #world: World;
  readonly #onChange: (action?: Action) => void;
  #state: PuzzleState | null = null;
  /** The attempt that `#state` was last checked against. */
  #stateSource: Attempt | null = null;

  constructor(options: Options, world: World, onChange: (action?: Action) => void) {
    this.#world = world;
    this.#onChange = onChange;
    this.shelf = new Shelf(options, world, new Store(), () => this.#changed());
    this.guide = new Guide((hint, route) =>
      this.#act({ kind: 'hint', hint }, (attempt) => takeHint(attempt, route)),
    );
  }

  /** Null while the open board is loading. */
  get attempt(): Attempt | null {
    return this.shelf.slot?.attempt ?? null;
  }

  /** The same object for as long as nothing in it changes. */
  get state(): PuzzleState {
    const { board, slot, options } = this.shelf;
    const saving = slot?.saving ?? (options.save ? 'on' : 'off');
    const source = slot?.attempt ?? null;
    if (source && source === this.#stateSource && saving === this.#state?.saving)
      return this.#state;
    this.#stateSource = source;
    const state = snapshot(board, source, saving);
    if (!this.#state || !sameState(state, this.#state)) this.#state = state;
    return this.#state;
  }

  /** Whether the open board is the daily of another date. */
  get isOutdated(): boolean {
    const date = this.attempt?.date;
    return !!date && date !== this.#world.today();
  }

  /** Takes effect at once, but reads nothing from storage until `open()`. */
  configure(options: Options, choices: Choices): void {
    this.shelf.options = options;
    this.shelf.choose(choices);
    this.guide.follow(this.attempt);
  }

  open(): void {
    this.shelf.open();
    this.guide.follow(this.attempt);
  }

  pick(choices: Choices): void {
    this.shelf.pick(choices);
    this.#changed();
  }

  answer(accept: boolean): void {
    this.shelf.slot?.answer(accept);
    this.#changed();
  }

  /** The slides that would push a tile toward the gap, if no more than `reach` are needed. */
  slidesFor(tile: number, reach: number): string {
    const slides = slidesTo(this.state.tiles, tile);
    return slides.length <= reach ? slides : '';
  }

  /** Makes each slide as a move of its own. True if any was made. */
  slide(slides: string): boolean {
    const moved = [...slides].map((direction) =>
      this.#act({ kind: 'slide' }, (attempt) => slide(attempt, direction as Direction)),
    );
    return moved.includes(true);
  }

  undo(): boolean {
    return this.#act({ kind: 'undo' }, undo);
  }

  redo(): boolean {
    return this.#act({ kind: this.attempt?.restarted ? 'restore' : 'redo' }, redo);
  }

  restart(): void {
    this.#act({ kind: 'restart' }, restart);
  }

  newPuzzle(): void {
    const { slot } = this.shelf;
    if (slot && (slot.board.mode === 'practice' || this.isOutdated)) {
      this.#act({ kind: 'new' }, () => slot.freshAttempt());
    }
  }

  hint(): Promise<Hint | null> {
    if (!this.attempt || isSolved(this.attempt.tiles)) return Promise.resolve(null);
    const request = this.guide.request();
    if (this.guide.isSearching) this.#onChange();
    return request;
  }

  #act(action: Action, apply: (attempt: Attempt) => Attempt | null): boolean {
    const { slot, mode, size, options } = this.shelf;
    const before = slot?.attempt;
    const after = before && apply(before);
    if (!after) return false;
    // Choices that storage delivers late must not take the player off this board.
    if (!options.board) this.shelf.choose({ mode, size });
    slot.change(after);
    this.#changed({ ...action, tile: lastTile(action.kind === 'undo' ? before : after) });
    return true;
  }

  #changed(action?: Action): void {
    this.guide.follow(this.attempt);
    this.#onChange(action);
  }
}
