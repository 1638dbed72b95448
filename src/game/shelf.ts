import { sizeOf, type Tiles } from '../engine/board.ts';
import type { BoardId } from '../storage/record.ts';
import { nameOf, type Store, type StoreListener } from '../storage/store.ts';
import { RememberedChoices, type Choices } from './choices.ts';
import { Slot, type World } from './slot.ts';
import type { Arrows, Mode } from './state.ts';

/** What the author has set. */
export interface Options {
  readonly size: number | null;
  readonly mode: Mode | null;
  readonly sizes: readonly number[];
  readonly modes: readonly Mode[];
  readonly board: Tiles | null;
  readonly save: boolean;
  readonly storageKey: string;
  readonly arrows: Arrows;
  readonly numbers: boolean;
}

/** Every board that this embed has shown, and which of them is open. */
export class Shelf implements StoreListener {
  options: Options;

  readonly #world: World;
  readonly #store: Store;
  readonly #onChange: () => void;
  readonly #slots = new Map<string, Slot>();
  readonly #remembered = new Map<string, RememberedChoices>();
  /** Chosen on this visit, by the player or by a script. These outrank remembered choices. */
  #current: Choices = {};
  #isActive = false;

  constructor(options: Options, world: World, store: Store, onChange: () => void) {
    this.options = options;
    this.#world = world;
    this.#store = store;
    this.#onChange = onChange;
  }

  get sizes(): number[] {
    const { sizes, size } = this.options;
    return !size || sizes.includes(size) ? [...sizes] : [...sizes, size].sort();
  }

  get modes(): Mode[] {
    const { modes, mode } = this.options;
    return !mode || modes.includes(mode) ? [...modes] : [...modes, mode].sort();
  }

  get size(): number {
    const { board } = this.options;
    return board ? sizeOf(board) : this.#chosen('size', this.sizes);
  }

  get mode(): Mode {
    return this.#chosen('mode', this.modes);
  }

  get arrows(): Arrows {
    return this.#chosen('arrows', [this.options.arrows, 'gap', 'tile']);
  }

  get numbers(): boolean {
    return this.#chosen('numbers', [this.options.numbers, true, false]);
  }

  get board(): BoardId {
    const { storageKey, board: fixedStart } = this.options;
    return { storageKey, mode: fixedStart ? 'fixed' : this.mode, size: this.size, fixedStart };
  }

  /** The open board. There is none while the player's choices are being read. */
  get slot(): Slot | undefined {
    return this.#choices?.values ? this.#slots.get(nameOf(this.board)) : undefined;
  }

  get #choices(): RememberedChoices | undefined {
    return this.#remembered.get(this.options.storageKey);
  }

  get #usableStore(): Store | null {
    return this.options.save ? this.#store : null;
  }

  /** Chooses without remembering. An undefined value gives the choice back to the player. */
  choose(choices: Choices): void {
    this.#current = { ...this.#current, ...choices };
  }

  /** The player's own choice, which is remembered. */
  pick(choices: Choices): void {
    const isBoardChoice = choices.size || choices.mode;
    if (isBoardChoice) this.slot?.keepPractice();
    this.choose(choices);
    this.#choices?.remember(choices, this.#usableStore);
    this.open();
    if (isBoardChoice) this.slot?.keepPractice();
  }

  /** Begins to load whatever the options and choices now ask for. */
  open(): void {
    const store = this.#usableStore;
    const { storageKey } = this.options;
    this.#listen();
    if (!this.#choices) {
      const onLoad = (): void => {
        this.open();
        this.#onChange();
      };
      this.#remembered.set(storageKey, new RememberedChoices(storageKey, store, onLoad));
    }
    const choices = this.#choices;
    if (choices?.values && !this.slot) {
      const slot = new Slot(this.board, this.#world, () => {
        if (slot.saving === 'on') choices.save(this.#usableStore);
        this.#onChange();
      });
      this.#slots.set(nameOf(slot.board), slot);
    }
    for (const slot of this.#slots.values()) slot.useStore(store);
  }

  /** An inactive shelf holds no connection and hears no messages. */
  setActive(isActive: boolean): void {
    this.#isActive = isActive;
    this.#listen();
  }

  /** Deletes the whole site's saves. Gives false if storage fails or does not answer. */
  erase(): Promise<boolean> {
    return new Promise((resolve) => {
      const fail = (): void => resolve(false);
      this.#store.erase(fail).then(() => {
        this.erased();
        resolve(true);
      }, fail);
    });
  }

  changed(name?: string): void {
    for (const [slotName, slot] of this.#slots) {
      if (!name || name === slotName) slot.catchUp();
    }
  }

  erased(): void {
    if (!this.options.save) return;
    this.#current = { size: this.size, mode: this.mode };
    for (const kept of [...this.#remembered.values(), ...this.#slots.values()]) kept.forget();
    this.open();
    this.#onChange();
  }

  #listen(): void {
    this.#store.listen(this.#isActive && this.options.save ? this : null);
  }

  /** The first offered value is the default. */
  #chosen<Name extends keyof Choices, Value>(name: Name, offered: Value[]): Value {
    const candidates = [this.#current[name], this.#choices?.values?.[name]] as Value[];
    return candidates.find((value) => offered.includes(value)) ?? offered[0];
  }
}
