import { outranks, type Attempt } from '../engine/attempt.ts';
import type { SettingName, Settings } from '../settings/table.ts';
import {
  nameOf,
  type Kept,
  type Place,
  type StoredChoices,
  type StoreListener,
} from '../storage/store.ts';
import { Preferences } from './preferences.ts';
import { SavedBoard } from './saved-board.ts';
import type { World } from './world.ts';

/** Every board that this embed has shown. Its preferences say which of them is open. */
export class Shelf implements StoreListener {
  readonly preferences: Preferences;
  /** Rises whenever boards that are not open may have changed. */
  outsideChanges = 0;

  readonly #world: World;
  readonly #onChange: () => void;
  readonly #boards = new Map<string, SavedBoard>();
  /** Boards from a copy that storage has not taken. Each is put in place when it opens. */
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
  get saved(): SavedBoard | undefined {
    const { memory, current } = this.preferences;
    return memory?.choices && this.#boards.get(current.name);
  }

  /** The attempts that this embed has in hand, saved or not. */
  get held(): Kept[] {
    const boards = [...this.#boards.values()];
    const opened = boards.flatMap(({ place, progress }) =>
      progress ? { place, attempt: progress } : [],
    );
    return [...this.#waiting.values(), ...opened];
  }

  /** Takes effect at once, but reads nothing from storage until `open()`. */
  configure(settings: Settings, given: SettingName, hasOpened: boolean): void {
    this.preferences.configure(settings, given, hasOpened);
    if (!settings.save) for (const saved of this.#boards.values()) saved.setSaving(false);
  }

  /** Begins to load whatever the settings and choices now ask for. */
  open(): void {
    const { preferences } = this;
    const { save } = preferences.settings;
    this.#world.store.listen(this, this.#isAwake && save);
    preferences.recall();
    for (const saved of this.#boards.values()) saved.setSaving(save);
    if (!preferences.memory?.choices || this.saved) return;
    const { place, name } = preferences.current;
    const saved: SavedBoard = new SavedBoard(place, this.#world, save, () => {
      if (saved.saving === 'on') this.#retryOthers(saved);
      this.#onChange();
    });
    this.#boards.set(name, saved);
    const waiting = this.#waiting.get(name);
    if (waiting && this.#waiting.delete(name)) saved.change(waiting.attempt);
    // The player has waited long enough for this store already.
    if (preferences.memory.status === 'overdue') saved.stopWaiting();
  }

  /** Opens the size or mode that the player picked. A practice board is kept on both sides of that. */
  pick(choices: StoredChoices): void {
    this.saved?.keepPractice();
    this.preferences.pick(choices);
    this.open();
    this.saved?.keepPractice();
  }

  /** The player's own change to the open attempt. */
  play(attempt: Attempt): void {
    this.#retryOthers(this.saved);
    this.preferences.hold();
    this.saved?.change(attempt);
  }

  hasOpened(place: Place): boolean {
    return !!this.#boards.get(nameOf(place))?.attempt;
  }

  /** Takes a board from a copy, if it outranks the one in hand. */
  take(kept: Kept): boolean {
    const name = nameOf(kept.place);
    const saved = this.#boards.get(name);
    if (!outranks(kept.attempt, saved?.progress ?? this.#waiting.get(name)?.attempt)) return false;
    if (saved) saved.change(kept.attempt);
    else this.#waiting.set(name, kept);
    return true;
  }

  /** When one board is being saved, the others whose saves failed get another try. */
  #retryOthers(saving?: SavedBoard): void {
    for (const saved of this.#boards.values()) if (saved !== saving) saved.retry();
  }

  /** While asleep, a shelf holds no connection and hears no messages. */
  setAwake(isAwake: boolean, isWatched: boolean): void {
    const isWaking = isAwake && !this.#isAwake;
    this.#isAwake = isAwake;
    this.#world.store.listen(
      this,
      isAwake && this.preferences.settings.save && !!this.preferences.memory,
    );
    // Not on being hidden: a freeze may follow at once, and a read under way would hold the database.
    if (isWatched || isWaking) this.changed();
  }

  changed(name?: string, revision?: string): void {
    if (name !== this.preferences.current.name || !revision) this.#noteOutsideChange();
    for (const [own, saved] of this.#boards) if (!name || name === own) saved.refresh(revision);
  }

  erased(): void {
    if (!this.preferences.settings.save) return;
    this.preferences.forget();
    this.#waiting.clear();
    this.#noteOutsideChange();
    for (const saved of this.#boards.values()) saved.forget();
    this.open();
    this.#onChange();
  }

  #noteOutsideChange(): void {
    this.preferences.doubt();
    this.outsideChanges++;
  }
}
