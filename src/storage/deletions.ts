// "Delete saved progress". Once confirmed it is owed: a note says so, every tab starts afresh at once,
// and whichever transaction comes first on the site clears the store, also after a reload.

import { promisifyRequest } from 'idb-keyval';
import type { Database } from './database.ts';
import { commit } from './entries.ts';
import type { Notes } from './notes.ts';

/** Written along with later progress, so that a tab which still sees the note does not clear that too. */
const LAST_DELETION = ['', 'deletion', 'last'];

export type Work<Result> = (store: IDBObjectStore) => Promise<Result>;

export class Deletions {
  count = 0;
  /** The id of the last one that this page knows of. */
  last?: string;

  readonly #database: Database;
  readonly #notes: Notes;
  readonly #onDeleted: () => void;
  #hasBegun = false;

  constructor(database: Database, notes: Notes, onDeleted: () => void) {
    this.#database = database;
    this.#notes = notes;
    this.#onDeleted = onDeleted;
  }

  /** Whether there is one that this page has yet to hear of. */
  get isBehind(): boolean {
    const owed = this.#notes.owedDeletion;
    // A page holds nothing from before its first use of the store.
    if (!this.#hasBegun && owed) this.#notes.dropBefore((this.last = owed));
    this.#hasBegun = true;
    return !!owed && owed !== this.last;
  }

  readonly catchUp = (): void => {
    if (this.isBehind) this.hear(this.#notes.owedDeletion);
  };

  /** An earlier script's deletion has no id. */
  hear(id?: string): void {
    if (id && id === this.last) return;
    this.last = id ?? this.last;
    this.count++;
    this.#notes.dropBefore(id);
    this.#onDeleted();
  }

  /** Runs a transaction after any deletion that is owed. One that a deletion overtakes is refused. */
  async run<Result>(mode: IDBTransactionMode, work: Work<Result>): Promise<Result> {
    const { count } = this;
    const owed = !this.isBehind && this.#notes.owedDeletion;
    if (owed) mode = 'readwrite';
    const result = await this.#database.run(mode, async (store) => {
      this.catchUp();
      if (count !== this.count) throw new Error('The progress has been deleted');
      if (owed && (await promisifyRequest(store.get(LAST_DELETION))) !== owed) store.clear();
      const result = await work(store);
      if (mode === 'readonly') return result;
      if (
        this.last &&
        count === this.count &&
        (await promisifyRequest(store.getKey(IDBKeyRange.lowerBound([]))))
      )
        store.put(this.last, LAST_DELETION);
      await commit(store);
      return result;
    });
    if (owed) this.#notes.dropDeletion(owed);
    return result;
  }
}
