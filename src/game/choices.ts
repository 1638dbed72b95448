import type { Store } from '../storage/store.ts';
import type { Arrows, Mode } from './state.ts';

/** What the player can choose. A value from storage may be anything, so readers check it. */
export interface Choices {
  size?: number;
  mode?: Mode;
  arrows?: Arrows;
  numbers?: boolean;
}

/** The player's last choices under one storage key. */
export class RememberedChoices {
  /** Null until they have been read or given up on. */
  values: Choices | null = null;
  readonly #storageKey: string;
  #unsaved: Choices | null = null;

  constructor(storageKey: string, store: Store | null, onLoad: () => void) {
    this.#storageKey = storageKey;
    const load = (stored: Choices = {}): void => {
      this.values = { ...stored, ...this.values };
      onLoad();
    };
    if (store) store.readChoices(storageKey, load).then(load, () => load());
    else this.values = {};
  }

  remember(choices: Choices, store: Store | null): void {
    this.values = { ...this.values, ...choices };
    this.#unsaved = { ...this.#unsaved, ...choices };
    this.save(store);
  }

  /** Writes the choices that storage has not taken yet. */
  save(store: Store | null): void {
    const choices = this.#unsaved;
    if (!choices || !store) return;
    this.#unsaved = null;
    store.writeChoices(this.#storageKey, choices).catch(() => {
      this.#unsaved = { ...choices, ...this.#unsaved };
    });
  }

  forget(): void {
    this.values = {};
    this.#unsaved = null;
  }
}
