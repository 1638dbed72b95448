import { outranks } from '../engine/attempt.ts';
import {
  nameOf,
  type Kept,
  type Place,
  type StoredChoices,
  type StoreListener,
} from '../storage/store.ts';
import { Preferences } from './preferences.ts';
import { Slot } from './slot.ts';
import type { Configuration } from './snapshot.ts';
import type { World } from './world.ts';

/** Every board that this embed has shown. Its preferences say which of them is open. */
export class Shelf implements StoreListener {
  readonly preferences: Preferences;
  /** Rises whenever boards that are not open may have changed. */
  upheavals = 0;

  readonly #world: World;
  readonly #onChange: () => void;
  readonly #slots = new Map<string, Slot>();
  /** Boards from a copy that storage has not taken. Each goes into its slot when that opens. */
  readonly #waiting = new Map<string, Kept>();
  #isAwake = false;

  constructor(world: World, onChange: () => void) {
    this.#world = world;
    this.#onChange = onChange;
    this.preferences = new Preferences(world, () => {
      this.open();
      onChange();
    });
  }

  /** The open board. There is none while the player's choices are being read. */
  get slot(): Slot | undefined {
    const { memory, current } = this.preferences;
    return memory?.choices && this.#slots.get(current.name);
  }

  /** The attempts that this embed has in hand, saved or not. */
  get held(): Kept[] {
    const slots = [...this.#slots.values()];
    const opened = slots.flatMap(({ place, progress }) =>
      progress ? { place, attempt: progress } : [],
    );
    return [...this.#waiting.values(), ...opened];
  }

  /** Takes effect at once, but reads nothing from storage until `open()`. */
  configure(settings: Configuration): void {
    this.preferences.settings = settings;
    if (!settings.save) for (const slot of this.#slots.values()) slot.setSaving(false);
  }

  /** Begins to load whatever the settings and choices now ask for. */
  open(): void {
    const { preferences } = this;
    const { save } = preferences.settings;
    this.#world.store.listen(this, this.#isAwake && save);
    preferences.recall();
    for (const slot of this.#slots.values()) slot.setSaving(save);
    if (!preferences.memory?.choices || this.slot) return;
    const { place, name } = preferences.current;
    const slot: Slot = new Slot(place, this.#world, save, () => {
      if (slot.saving === 'on') this.retryOthers(slot);
      this.#onChange();
    });
    this.#slots.set(name, slot);
    const waiting = this.#waiting.get(name);
    if (waiting && this.#waiting.delete(name)) slot.change(waiting.attempt);
    // The player has waited long enough for this store already.
    if (preferences.memory.status === 'overdue') slot.stopWaiting();
  }

  /** Opens the size or mode that the player picked. A practice board is kept on both sides of that. */
  pick(choices: StoredChoices): void {
    this.slot?.keepPractice();
    this.preferences.pick(choices);
    this.open();
    this.slot?.keepPractice();
  }

  hasOpened(place: Place): boolean {
    return !!this.#slots.get(nameOf(place))?.attempt;
  }

  /** Takes a board from a copy, if it outranks the one in hand. */
  take(kept: Kept): boolean {
    const name = nameOf(kept.place);
    const slot = this.#slots.get(name);
    if (!outranks(kept.attempt, slot?.progress ?? this.#waiting.get(name)?.attempt)) return false;
    if (slot) slot.change(kept.attempt);
    else this.#waiting.set(name, kept);
    return true;
  }

  /** When one board is being saved, the others whose saves failed get another try. */
  retryOthers(saving: Slot): void {
    for (const slot of this.#slots.values()) if (slot !== saving) slot.retry();
  }

  /** While asleep, a shelf holds no connection and hears no messages. */
  setAwake(isAwake: boolean): void {
    this.#isAwake = isAwake;
    this.#world.store.listen(
      this,
      isAwake && this.preferences.settings.save && !!this.preferences.memory,
    );
  }

  changed(name?: string, revision?: string): void {
    if (name !== this.preferences.current.name || !revision) this.#noteUpheaval();
    for (const [own, slot] of this.#slots) if (!name || name === own) slot.refresh(revision);
  }

  erased(): void {
    if (!this.preferences.settings.save) return;
    this.preferences.forget();
    this.#waiting.clear();
    this.#noteUpheaval();
    for (const slot of this.#slots.values()) slot.forget();
    this.open();
    this.#onChange();
  }

  #noteUpheaval(): void {
    this.preferences.doubt();
    this.upheavals++;
  }
}
