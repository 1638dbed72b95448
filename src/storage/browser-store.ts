import { clear } from 'idb-keyval';
import { outranks } from '../engine/attempt.ts';
import { seriesOf } from '../engine/puzzle-id.ts';
import { sizeName } from '../engine/shape.ts';
import { ANY_PLACE, Channel } from './channel.ts';
import { putChoices, readChoices } from './choices.ts';
import type { Database } from './database.ts';
import { landDrafts, NO_RECORD } from './drafts.ts';
import { commit } from './entries.ts';
import { Notes } from './notes.ts';
import { clearPlace, putDraft, readPlace } from './places.ts';
import {
  nameOf,
  type Draft,
  type Found,
  type Kept,
  type Place,
  type Store,
  type StoredChoices,
  type StoreListener,
} from './store.ts';
import { readDailiesBefore, readEverything } from './surveys.ts';
import { formerKeyOf } from './version-1/adapter.ts';

/** What the store needs of a browser. Any of it may throw when it is first used. */
export interface Platform {
  readonly database: Database;
  webStorage(): Storage;
  openChannel(name: string): BroadcastChannel;
}

/** The saves in IndexedDB. All the puzzles on a page share one. */
export class BrowserStore implements Store, StoreListener {
  readonly #database: Database;
  readonly #notes: Notes;
  readonly #channel: Channel;
  readonly #listeners = new Set<StoreListener>();
  /** By storage key. They leave when a transaction that carried them has completed. */
  readonly #unwrittenChoices = new Map<string, StoredChoices>();
  #choicesNeedWrite = false;

  constructor({ database, webStorage, openChannel }: Platform) {
    this.#database = database;
    this.#notes = new Notes(webStorage);
    this.#channel = new Channel(this, openChannel);
  }

  get mayHaveProgress(): boolean {
    return this.#notes.mayHavePlayed;
  }

  note(place: Place, draft: Draft): void {
    this.#notes.putDraft(place, draft);
  }

  notedDrafts(place: Place): Draft[] {
    return this.#notes.drafts(place);
  }

  listen(listener: StoreListener, isListening: boolean): void {
    this.#listeners[isListening ? 'add' : 'delete'](listener);
    this.#database.setWanted(this.#listeners.size > 0);
    this.#channel.setOpen(this.#listeners.size > 0);
  }

  changed(name?: string, revision?: string): void {
    for (const listener of [...this.#listeners]) listener.changed(name, revision);
  }

  erased(): void {
    this.#unwrittenChoices.clear();
    this.#notes.dropAll();
    for (const listener of [...this.#listeners]) listener.erased();
  }

  async sync(place: Place, draft: Draft | null, mayReplaceUnreadable: boolean): Promise<Found> {
    const mayWrite = draft || mayReplaceUnreadable || this.#notes.drafts(place).length;
    if (!mayWrite) {
      const contents = await this.#database.run('readonly', (store) => readPlace(store, place));
      return { ...contents, wipes: this.#database.wipes };
    }
    const { drafts, landed, disputed, saved, conflict } = await this.#write(async (store) => {
      let contents = await readPlace(store, place, !!draft);
      if (contents.saved === 'unreadable' && mayReplaceUnreadable) {
        await clearPlace(store, place);
        contents = await readPlace(store, place);
      }
      const { saved } = contents;
      const drafts =
        saved === 'unreadable' ? [] : this.#notes.drafts(place, draft).concat(draft ?? []);
      const landing = landDrafts(saved === 'unreadable' ? null : saved, drafts);
      if (landing.landed) putDraft(store, place, landing.landed, contents);
      return { drafts, ...contents, ...landing };
    });
    for (const done of drafts) if (!disputed.includes(done)) this.#notes.dropDraft(place, done);
    if (landed || mayReplaceUnreadable) {
      this.#channel.post(nameOf(place));
      this.changed(nameOf(place), landed?.revision);
    }
    // What has just landed may be the player's answer about that conflict.
    const unanswered =
      conflict && landed?.basedOn.includes(conflict.revision) ? undefined : conflict;
    return {
      saved: landed ?? saved,
      conflict: disputed[0] ?? unanswered,
      wipes: this.#database.wipes,
    };
  }

  async dailiesBefore(end: Place, count: number): Promise<Kept[]> {
    await this.#landNotes();
    return this.#database.run('readonly', (store) => readDailiesBefore(store, end, count));
  }

  async everything(): Promise<Kept[]> {
    await this.#landNotes();
    return this.#database.run('readonly', readEverything);
  }

  async merge(boards: readonly Kept[], revision: string): Promise<number> {
    this.#notes.flagPlayed();
    await this.#landNotes();
    const taken = await this.#write(async (store) => {
      const contents = await Promise.all(boards.map(({ place }) => readPlace(store, place, true)));
      return boards.filter(({ place, attempt }, index) => {
        const { saved } = contents[index];
        if (saved === 'unreadable' || !outranks(attempt, saved?.attempt)) return false;
        putDraft(
          store,
          place,
          { revision, attempt, basedOn: [saved?.revision ?? NO_RECORD] },
          contents[index],
        );
        return true;
      });
    });
    this.#channel.post(ANY_PLACE);
    this.changed();
    return taken.length;
  }

  async readChoices(storageKey: string): Promise<StoredChoices> {
    const noted = this.#notes.choices(storageKey);
    const stored = await this.#database.run(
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
    const unwritten = { ...this.#unwrittenChoices.get(storageKey), ...choices };
    this.#unwrittenChoices.set(storageKey, unwritten);
    this.#notes.putChoices(storageKey, unwritten);
    this.#choicesNeedWrite = true;
    // A move in the same task takes them along. After a failure, the next write does.
    queueMicrotask(() => {
      if (this.#choicesNeedWrite) this.#write(async () => {}).catch(() => {});
    });
  }

  async erase(): Promise<void> {
    await clear(this.#database.run);
    this.#channel.post();
    this.erased();
  }

  /** Boards that no embed has opened may still have moves waiting from an earlier visit. */
  async #landNotes(): Promise<void> {
    await Promise.allSettled(this.#notes.places().map((place) => this.sync(place, null, false)));
  }

  /** A read-write transaction, which also carries any unwritten choices. */
  async #write<Result>(work: (store: IDBObjectStore) => Promise<Result>): Promise<Result> {
    const carried = [...this.#unwrittenChoices];
    const current = (): typeof carried =>
      carried.filter(([key, choices]) => this.#unwrittenChoices.get(key) === choices);
    this.#choicesNeedWrite = false;
    try {
      const result = await this.#database.run('readwrite', async (store) => {
        const result = await work(store);
        for (const [key, choices] of current()) putChoices(store, key, choices);
        await commit(store);
        return result;
      });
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
