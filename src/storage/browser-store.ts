import { clear } from 'idb-keyval';
import { seriesOf } from '../engine/puzzle-id.ts';
import { sizeName } from '../engine/shape.ts';
import { Channel } from './channel.ts';
import { putChoices, readChoices } from './choices.ts';
import type { Database } from './database.ts';
import { Deletions, type Work } from './deletions.ts';
import { Notes } from './notes.ts';
import { land, lookAt, mergeInto } from './places.ts';
import { nameOf } from './store.ts';
import type {
  Draft,
  Found,
  Holding,
  Merge,
  Merged,
  Place,
  Sliced,
  Store,
  StoredChoices,
  StoreListener,
} from './store.ts';
import { holdingsIn, readDailiesBefore, readUnder } from './surveys.ts';
import { formerKeyOf } from './version-1/adapter.ts';

/** What the store needs of a browser. Any of it may throw when it is first used. */
export interface Platform {
  readonly database: Database;
  webStorage(): Storage;
  openChannel(name: string): BroadcastChannel;
}

/** The saves in IndexedDB. All the puzzles on a page share one. */
export class BrowserStore implements Store {
  readonly #database: Database;
  readonly #notes: Notes;
  readonly #channel: Channel;
  readonly #deletions: Deletions;
  readonly #listeners = new Set<StoreListener>();
  /** By storage key. They leave when a transaction that carried them has completed. */
  readonly #unwrittenChoices = new Map<string, StoredChoices>();
  #choicesNeedWrite = false;
  /** What this page last asked to have remembered, while no other tab can have changed it. */
  #lastRemembered = '';

  constructor({ database, webStorage, openChannel }: Platform) {
    this.#database = database;
    this.#notes = new Notes(webStorage);
    this.#channel = new Channel(
      {
        changed: (name) => this.#tell((listener) => listener.changed(name)),
        chose: () => (this.#lastRemembered = ''),
        loaded: () => this.#tell((listener) => listener.loaded()),
        cleared: () => this.#tell((listener) => listener.changed()),
        deleted: (id) => this.#deletions.hear(id),
      },
      openChannel,
    );
    this.#deletions = new Deletions(database, this.#notes, () => {
      this.#unwrittenChoices.clear();
      this.#lastRemembered = '';
      this.#tell((listener) => listener.erased());
    });
  }

  get mayHaveProgress(): boolean {
    return this.#notes.mayHavePlayed;
  }

  get deletions(): number {
    return this.#deletions.count;
  }

  note(place: Place, draft: Draft): boolean {
    if (!this.#deletions.isBehind) return this.#notes.putDraft(place, draft, this.#deletions.last);
    queueMicrotask(this.#deletions.catchUp);
    return false;
  }

  hasNote(place: Place, revision: string): boolean {
    return this.#notes.hasDraft(place, revision);
  }

  notedDrafts(place: Place): Draft[] {
    return this.#notes.drafts(place);
  }

  listen(listener: StoreListener, isListening: boolean): void {
    this.#lastRemembered = '';
    this.#listeners[isListening ? 'add' : 'delete'](listener);
    this.#database.setWanted(this.#listeners.size > 0);
    this.#channel.setOpen(this.#listeners.size > 0);
  }

  async sync(place: Place, draft: Draft | null, mayReplaceUnreadable: boolean): Promise<Found> {
    const mayWrite = draft || mayReplaceUnreadable || this.#notes.drafts(place).length;
    if (!mayWrite) {
      const found = await this.#deletions.run('readonly', (store) => lookAt(store, place));
      return { ...found, wipes: this.#database.wipes };
    }
    const noted = (): Draft[] => this.#notes.drafts(place, draft);
    const { landed, finished, ...found } = await this.#write((store) =>
      land(store, place, draft, noted, mayReplaceUnreadable),
    );
    for (const done of finished) this.#notes.dropDraft(place, done);
    if (landed || mayReplaceUnreadable) {
      this.#channel.post(nameOf(place));
      this.#tell((listener) => listener.changed(nameOf(place), landed?.revision));
    }
    return { ...found, wipes: this.#database.wipes };
  }

  dailiesBefore(end: Place, count: number): Promise<Holding[]> {
    return this.#deletions.run('readonly', (store) =>
      readDailiesBefore(store, end, count, this.#notes),
    );
  }

  async survey(storageKeys?: readonly string[]): Promise<Sliced<Holding[]>> {
    const entries = await this.#deletions.run('readonly', (store) => readUnder(store, storageKeys));
    return holdingsIn(entries, this.#notes, storageKeys);
  }

  async merge(boards: readonly Holding[], merge: Merge): Promise<Merged> {
    const { deletions } = this;
    this.#notes.flagPlayed();
    // Boards that no embed has opened may still have moves waiting from an earlier visit.
    await Promise.allSettled(this.#notes.places().map((place) => this.sync(place, null, false)));
    let verdicts: Merged['verdicts'] | undefined;
    try {
      await this.#write(async (store) => {
        if (merge.signal.aborted || deletions !== this.deletions)
          throw new Error('It came too late');
        verdicts = await Promise.all(boards.map((board) => mergeInto(store, board, merge)));
      });
      return { verdicts: verdicts ?? [] };
    } catch (failure) {
      if (!verdicts) throw failure;
      return { verdicts, failure: failure ?? 'the write was refused' };
    }
  }

  announceCopy(): void {
    this.#channel.postLoaded();
    this.#tell((listener) => listener.loaded());
  }

  async readChoices(storageKey: string): Promise<StoredChoices> {
    const noted = this.#notes.choices(storageKey);
    const stored = await this.#deletions.run(
      formerKeyOf(storageKey) ? 'readwrite' : 'readonly',
      (store) => readChoices(store, storageKey),
    );
    // An earlier release left no flag.
    if (Object.keys(stored).length) this.#notes.flagPlayed();
    const leftOver = this.#notes.choices(storageKey);
    if (Object.keys(leftOver).length) this.remember(storageKey, leftOver);
    return { ...stored, ...noted, ...leftOver };
  }

  notedChoices(storageKey: string): StoredChoices {
    const id = this.#notes.places().find((place) => place.storageKey === storageKey)?.id;
    const played = id && { mode: id.mode, size: sizeName(id.shape), [seriesOf(id)]: id.date };
    return { ...played, ...this.#notes.choices(storageKey) };
  }

  remember(storageKey: string, choices: StoredChoices): void {
    const text = JSON.stringify([storageKey, choices]);
    if (text === this.#lastRemembered) return;
    this.#lastRemembered = text;
    const unwritten = { ...this.#unwrittenChoices.get(storageKey), ...choices };
    this.#unwrittenChoices.set(storageKey, unwritten);
    this.#notes.putChoices(storageKey, unwritten);
    this.#choicesNeedWrite = true;
    // A move in the same task takes them along. After a failure, the next write does.
    queueMicrotask(() => {
      if (this.#choicesNeedWrite) this.#write(async () => {}).catch(() => {});
    });
  }

  erase(id: string): { isOwed: boolean; done: Promise<void> } {
    const announce = (): void => {
      this.#notes.dropFlag();
      this.#channel.postDeleted(id);
      this.#deletions.hear(id);
    };
    // What cannot be promised is not begun on screen until the store has done it.
    const isOwed = !this.#database.isDead && this.#notes.oweDeletion(id);
    const conclude = (): void => this.#channel.postCleared(id);
    if (!isOwed) return { isOwed, done: clear(this.#database.run).then(announce).then(conclude) };
    announce();
    const cleared = this.#deletions.run('readwrite', async () => {});
    return { isOwed, done: cleared.then(conclude) };
  }

  #tell(tell: (listener: StoreListener) => void): void {
    [...this.#listeners].forEach(tell);
  }

  /** A read-write transaction, which also carries any unwritten choices. */
  async #write<Result>(work: Work<Result>): Promise<Result> {
    const carried = [...this.#unwrittenChoices];
    const current = (): typeof carried =>
      carried.filter(([key, choices]) => this.#unwrittenChoices.get(key) === choices);
    this.#choicesNeedWrite = false;
    try {
      const result = await this.#deletions.run('readwrite', async (store) => {
        const result = await work(store);
        for (const [key, choices] of current()) putChoices(store, key, choices);
        return result;
      });
      if (carried.length) this.#channel.postChose();
      for (const [key] of current()) {
        this.#notes.dropChoices(key);
        this.#unwrittenChoices.delete(key);
      }
      return result;
    } catch (error) {
      for (const [key] of current()) this.#notes.dropChoices(key);
      throw error;
    }
  }
}
