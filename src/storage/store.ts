import { clear, promisifyRequest } from 'idb-keyval';
import { readChain, type Chain } from './chain.ts';
import { Database } from './database.ts';
import { NOTHING_SAVED, toRecord, type BoardId, type Fields, type Saved } from './record.ts';

const CHANNEL_NAME = 'slide-puzzle';
const CHOICES = 'choices';
const ERASED = 'erased';

/** What happened to the saves behind this embed's back. */
export interface StoreListener {
  /** The board of that name, or any board if none is named, may have changed. */
  changed(name?: string): void;
  erased(): void;
}

type Prefix = [storageKey: string, subject: string];

const prefixOf = ({ storageKey, mode, size, fixedStart }: BoardId): Prefix => [
  storageKey,
  `${mode} ${fixedStart ?? size}`,
];

export const nameOf = (board: BoardId): string => JSON.stringify(prefixOf(board));

/** An array sorts after every string, so this spans all keys with the prefix. */
const rangeOf = (prefix: Prefix): IDBKeyRange => IDBKeyRange.bound(prefix, [...prefix, []]);

/** The values under a prefix, by the last part of their key. */
async function readRange(store: IDBObjectStore, prefix: Prefix): Promise<Map<unknown, unknown>> {
  const requests = [store.getAllKeys(rangeOf(prefix)), store.getAll(rangeOf(prefix))];
  if (store.transaction.mode === 'readonly') store.transaction.commit();
  const [keys, values] = await Promise.all(requests.map((request) => promisifyRequest(request)));
  return new Map(keys.map((key, index) => [key[2], values[index]]));
}

/** Without an explicit commit the browser waits for the page, which may be reloading. */
function commit({ transaction }: IDBObjectStore): Promise<void> {
  transaction.commit();
  return new Promise((resolve, reject) => {
    transaction.oncomplete = () => resolve();
    transaction.onabort = () => reject(transaction.error);
    transaction.onerror = (event) => {
      // Firefox reports a request's error to the page unless it is cancelled.
      event.preventDefault();
      reject((event.target as IDBRequest).error);
    };
  });
}

const readBoard = async (store: IDBObjectStore, board: BoardId): Promise<Chain | null> =>
  readChain(await readRange(store, prefixOf(board)), board);

/** Replaces all of a board's records with one, or with none. */
function rewrite(store: IDBObjectStore, board: BoardId, saved: Saved): Promise<void> {
  const prefix = prefixOf(board);
  store.delete(rangeOf(prefix));
  if (saved.revision)
    store.put(toRecord(saved, NOTHING_SAVED), [...prefix, NOTHING_SAVED.revision]);
  return commit(store);
}

/** One embed's access to the site's saves. `onStall` callbacks are as in `Database.run`. */
export class Store {
  readonly #database = new Database(() => this.#listener?.changed());
  #listener: StoreListener | null = null;
  #channel: BroadcastChannel | null = null;
  /** A fold that is still reading. It needs the page in order to finish, and holds up every write. */
  #folding: IDBTransaction | null = null;

  get losses(): number {
    return this.#database.losses;
  }

  /** With a listener the connection and the channel stay open. Without one, nothing is held. */
  listen(listener: StoreListener | null): void {
    this.#listener = listener;
    this.#database.setWanted(listener !== null);
    if (listener) {
      this.#channel ??= this.#openChannel();
    } else {
      this.#channel?.close();
      this.#channel = null;
    }
  }

  /** Null means that the save is unreadable. */
  read(board: BoardId, onStall: () => void): Promise<Chain | null> {
    return this.#database.run('readonly', (store) => readBoard(store, board), onStall);
  }

  /** Adds a record after `parent`. Only a later read shows whether another tab got there first. */
  async append(board: BoardId, parent: Saved, next: Saved, onStall: () => void): Promise<void> {
    const record = toRecord(next, parent);
    const add = (store: IDBObjectStore): Promise<void> => {
      this.#folding?.abort();
      this.#folding = null;
      store.add(record, [...prefixOf(board), parent.revision]);
      const committed = commit(store);
      // Sent now as well, because this page may be gone before the write completes.
      this.#broadcast(nameOf(board));
      return committed;
    };
    await this.#database.run('readwrite', add, onStall).catch((error: DOMException | null) => {
      if (error?.name !== 'ConstraintError') throw error;
    });
    this.#broadcast(nameOf(board));
  }

  /** Folds a readable chain into one record with the same revision. */
  tidy(board: BoardId): Promise<void> {
    return this.#database.run('readwrite', async (store) => {
      if (this.#folding) return;
      const transaction = (this.#folding = store.transaction);
      const chain = await readBoard(store, board).finally(() => {
        if (this.#folding === transaction) this.#folding = null;
      });
      if (chain?.untidy) await rewrite(store, board, chain);
    });
  }

  /** Removes an unreadable save, unless another tab has replaced it with a good one meanwhile. */
  async discardUnreadable(board: BoardId): Promise<void> {
    await this.#database.run('readwrite', async (store) => {
      if (!(await readBoard(store, board))) await rewrite(store, board, NOTHING_SAVED);
    });
    this.#broadcast(nameOf(board));
  }

  async readChoices(storageKey: string, onStall: () => void): Promise<Fields> {
    const read = (store: IDBObjectStore): ReturnType<typeof readRange> =>
      readRange(store, [storageKey, CHOICES]);
    return Object.fromEntries(await this.#database.run('readonly', read, onStall));
  }

  /** Each choice has a key of its own, so that writing one needs no read. */
  writeChoices(storageKey: string, choices: object): Promise<void> {
    return this.#database.run('readwrite', (store) => {
      for (const [name, value] of Object.entries(choices)) {
        store.put(value, [storageKey, CHOICES, name]);
      }
      return commit(store);
    });
  }

  /** Deletes every save and choice on the site, under any storage key. */
  async erase(onStall: () => void): Promise<void> {
    await clear((mode, work) => this.#database.run(mode, work, onStall));
    this.#broadcast(ERASED);
  }

  #openChannel(): BroadcastChannel | null {
    try {
      const channel = new BroadcastChannel(CHANNEL_NAME);
      channel.onmessage = ({ data }) =>
        data === ERASED ? this.#listener?.erased() : this.#listener?.changed(data);
      return channel;
    } catch {
      // Saves are safe without messages; other tabs then catch up when they wake or write.
      return null;
    }
  }

  #broadcast(message: string): void {
    const channel = this.#channel ?? this.#openChannel();
    channel?.postMessage(message);
    if (channel !== this.#channel) channel?.close();
  }
}
