import { outranks } from '../engine/attempt.ts';
import { seriesOf, type PuzzleId } from '../engine/puzzle-id.ts';
import { nextUtcMidnight } from '../engine/dates.ts';
import { sizeName } from '../engine/shape.ts';
import { DEFAULTS } from '../settings/table.ts';
import {
  nameOf,
  type Kept,
  type Place,
  type Store,
  type StoredChoices,
  type StoreListener,
} from '../storage/store.ts';
import { settle, type Settled } from './choices.ts';
import { Slot } from './slot.ts';
import type { Configuration } from './snapshot.ts';
import { whenOverdue, type World } from './world.ts';

/** The choices that storage has for one storage key. */
interface Memory {
  /** Null until they have been read or given up on. */
  choices: StoredChoices | null;
  status: 'unread' | 'reading' | 'overdue' | 'read';
}

interface Settling {
  readonly from: readonly unknown[];
  readonly settled: Settled;
  /** The name of the open board's place. */
  readonly name: string;
}

const NO_CHOICES: StoredChoices = {};

/** The same object if nothing differs. */
const amended = (old: StoredChoices, changes: StoredChoices): StoredChoices =>
  Object.keys(changes).every((name) => old[name] === changes[name]) ? old : { ...old, ...changes };

/** Every board that this embed has shown, and which of them is open. */
export class Shelf implements StoreListener {
  settings: Configuration = DEFAULTS;
  /** Rises whenever boards that are not open may have changed. */
  upheavals = 0;

  readonly #world: World;
  readonly #store: Store;
  readonly #onChange: () => void;
  readonly #slots = new Map<string, Slot>();
  /** Boards from a copy that storage has not taken. Each goes into its slot when that opens. */
  readonly #waiting = new Map<string, Kept>();
  readonly #memories = new Map<string, Memory>();
  /** Chosen on this visit, by the player or by a script. These outrank remembered choices. */
  #chosen: StoredChoices = {};
  /** The dates that dailies opened on, so that midnight does not take a board away. */
  #opened: StoredChoices = {};
  /** What this embed last asked the store to remember, while no other can have changed it. */
  #lastRemembered = '';
  #isAwake = false;
  #settling?: Settling;

  constructor(world: World, store: Store, onChange: () => void) {
    this.#world = world;
    this.#store = store;
    this.#onChange = onChange;
  }

  get settled(): Settled {
    return this.#settle().settled;
  }

  /** The open board. There is none while the player's choices are being read. */
  get slot(): Slot | undefined {
    return this.#memory?.choices ? this.#slots.get(this.#settle().name) : undefined;
  }

  get place(): Place {
    const { storageKey, formerKey } = this.settings;
    return { storageKey, formerKey, id: this.settled.id };
  }

  /** The attempts that this embed has in hand, saved or not. */
  get held(): Kept[] {
    const slots = [...this.#slots.values()];
    const opened = slots.flatMap(({ place, progress }) =>
      progress ? { place, attempt: progress } : [],
    );
    return [...this.#waiting.values(), ...opened];
  }

  /** Null while they are being read. */
  get remembered(): StoredChoices | null {
    return this.#memory?.choices ?? null;
  }

  get #memory(): Memory | undefined {
    return this.#memories.get(this.settings.storageKey);
  }

  /** Takes effect at once, but reads nothing from storage until `open()`. */
  configure(settings: Configuration): void {
    this.settings = settings;
    if (!settings.save) for (const slot of this.#slots.values()) slot.setSaving(false);
  }

  /** Chooses without remembering. An undefined value gives the choice back to the player. */
  choose(choices: StoredChoices): void {
    this.#chosen = amended(this.#chosen, choices);
  }

  /** Chooses a puzzle, as far as it is on offer, without remembering it. */
  turnTo(id: PuzzleId): void {
    if (id.mode === 'fixed') return;
    this.choose({ size: sizeName(id.shape), mode: id.mode });
    if (id.date && !this.settings.date) this.choose({ [seriesOf(id)]: id.date });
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

  /** The player's own choice, which is remembered. */
  remember(choices: StoredChoices): void {
    const { save, storageKey } = this.settings;
    const memory = this.#memory;
    const text = JSON.stringify([storageKey, choices]);
    this.choose(choices);
    if (memory?.choices) memory.choices = amended(memory.choices, choices);
    if (!save || text === this.#lastRemembered || !Object.keys(choices).length) return;
    this.#lastRemembered = text;
    this.#store.remember(storageKey, choices);
  }

  /** A size and a mode are remembered together, so that two tabs cannot mix theirs. */
  pickBoard(choices: StoredChoices): void {
    this.slot?.keepPractice();
    this.choose(choices);
    this.remember(this.#pickerChoices());
    this.open();
    this.slot?.keepPractice();
  }

  /** The player has acted on the open board, which makes it the one to come back to. */
  holdOpenBoard(): void {
    const { id } = this.settled;
    const { size, mode, board, date } = this.settings;
    for (const slot of this.#slots.values()) if (slot !== this.slot) slot.retry();
    if (board) return;
    // Choices that storage delivers late must not take the player off this board.
    this.turnTo(id);
    this.remember({
      ...(!size && !mode && this.#pickerChoices()),
      ...(id.date && !date && { [seriesOf(id)]: id.date }),
    });
  }

  /** Begins to load whatever the settings and choices now ask for. */
  open(): void {
    const { save, storageKey } = this.settings;
    this.#store.listen(this, this.#isAwake && save);
    const memory = this.#memory ?? { choices: null, status: 'unread' };
    this.#memories.set(storageKey, memory);
    if (!save) memory.choices ??= {};
    else if (memory.status === 'unread') this.#recall(storageKey, memory);
    for (const slot of this.#slots.values()) slot.setSaving(save);
    if (!memory.choices) return;
    const { place } = this;
    if (!this.settings.date)
      this.#opened = amended(this.#opened, { [seriesOf(place.id)]: place.id.date });
    if (this.slot) return;
    const slot: Slot = new Slot(place, this.#world, this.#store, save, () => this.#answered(slot));
    this.#slots.set(nameOf(place), slot);
    const waiting = this.#waiting.get(nameOf(place));
    if (waiting && this.#waiting.delete(nameOf(place))) slot.change(waiting.attempt);
    // The player has waited long enough for this store already.
    if (memory.status === 'overdue') slot.stopWaiting();
  }

  /** While asleep, a shelf holds no connection and hears no messages. */
  setAwake(isAwake: boolean): void {
    this.#isAwake = isAwake;
    this.#store.listen(this, isAwake && this.settings.save && this.#memories.size > 0);
  }

  changed(name?: string, revision?: string): void {
    if (name !== this.#settle().name || !revision) {
      this.#lastRemembered = '';
      this.upheavals++;
    }
    for (const [own, slot] of this.#slots) if (!name || name === own) slot.refresh(revision);
  }

  erased(): void {
    if (!this.settings.save) return;
    const { id, mode } = this.settled;
    this.#chosen = this.settings.board ? {} : { size: sizeName(id.shape), mode };
    this.#opened = {};
    this.#waiting.clear();
    this.upheavals++;
    this.#lastRemembered = '';
    for (const memory of this.#memories.values()) memory.choices = {};
    for (const slot of this.#slots.values()) slot.forget();
    this.open();
    this.#onChange();
  }

  /** Worked out again only when something that it depends on has changed. */
  #settle(): Settling {
    const { settings } = this;
    const now = this.#world.now();
    const sources = [this.#chosen, this.#memory?.choices ?? NO_CHOICES, this.#opened];
    const from = [settings, ...sources, nextUtcMidnight(now)];
    if (this.#settling?.from.every((old, index) => old === from[index])) return this.#settling;
    const settled = settle(settings, sources, now);
    const name = nameOf({ storageKey: settings.storageKey, id: settled.id });
    return (this.#settling = { from, settled, name });
  }

  #pickerChoices(): StoredChoices {
    const { sizes, modes, mode, id } = this.settled;
    return { ...(sizes[1] && { size: sizeName(id.shape) }), ...(modes[1] && { mode }) };
  }

  #recall(storageKey: string, memory: Memory): void {
    const learn = (status: Memory['status'], choices: StoredChoices): void => {
      Object.assign(memory, { status, choices });
      this.open();
      this.#onChange();
    };
    const guess = (status: Memory['status']): void =>
      learn(status, this.#store.notedChoices(storageKey));
    const stopWaiting = whenOverdue(this.#world, () => guess('overdue'));
    memory.status = 'reading';
    this.#store
      .readChoices(this.settings)
      .finally(stopWaiting)
      .then(
        (choices) => learn('read', choices),
        () => guess('read'),
      );
  }

  #answered(slot: Slot): void {
    if (slot.saving === 'on') for (const other of this.#slots.values()) other.retry();
    this.#onChange();
  }
}
