import { promisifyRequest } from 'idb-keyval';

const DATABASE_NAME = 'slide-puzzle';
const STORE_NAME = 'saves';

/**
 * The player waits 1.5 s for storage before the game carries on without it. That is counted in
 * turns, so that a page which blocks the thread uses up one turn and is not taken for a fault.
 */
const PATIENCE = { turns: 3, ms: 500 };

/**
 * The life of one IndexedDB connection. idb-keyval's own store has no timeout, blocks other tabs'
 * upgrades and stays dead once closed, so this opens the database and idb-keyval works on it.
 */
export class Database {
  /** Rises whenever the browser may have thrown the saves away, as opposed to the game deleting them. */
  losses = 0;

  #connection: Promise<IDBDatabase> | null = null;
  #wanted = false;
  #stalled = false;
  readonly #onLoss: () => void;

  constructor(onLoss: () => void) {
    this.#onLoss = onLoss;
  }

  /** While wanted, the connection stays open between uses, so that a write starts in the move's task. */
  setWanted(wanted: boolean): void {
    this.#wanted = wanted;
    // An element that is only being moved wants it again before this runs.
    queueMicrotask(() => this.#closeUnwanted());
  }

  /** Runs one transaction. If it is slow, `onStall` is called and a late answer still arrives. */
  async run<Result>(
    mode: IDBTransactionMode,
    work: (store: IDBObjectStore) => Result | PromiseLike<Result>,
    onStall: () => void = () => {},
  ): Promise<Result> {
    const connection = this.#connect();
    const stall = (): void => {
      this.#stalled = true;
      // Safari can leave one open unanswered and answer the next.
      this.#release(connection);
      onStall();
    };
    let timer = 0;
    const wait = (turns: number): void => {
      timer = setTimeout(turns > 1 ? () => wait(turns - 1) : stall, PATIENCE.ms);
    };
    wait(PATIENCE.turns);
    if (this.#stalled) queueMicrotask(onStall);
    try {
      const result = await work(await this.#begin(connection, mode));
      this.#stalled = false;
      return result;
    } finally {
      clearTimeout(timer);
      this.#closeUnwanted();
    }
  }

  #begin(connection: Promise<IDBDatabase>, mode: IDBTransactionMode): Promise<IDBObjectStore> {
    const begin = (db: IDBDatabase): IDBObjectStore =>
      db.transaction(STORE_NAME, mode).objectStore(STORE_NAME);
    return connection.then((db) => {
      try {
        return begin(db);
      } catch {
        // Safari drops connections without an event.
        this.#release(connection);
        return this.#connect().then(begin);
      }
    });
  }

  #connect(): Promise<IDBDatabase> {
    if (this.#connection) return this.#connection;
    const connection = (this.#connection = this.#open());
    connection.then(
      (db) => {
        db.onversionchange = db.onclose = () => {
          this.losses++;
          this.#release(connection);
          this.#onLoss();
        };
      },
      () => this.#release(connection),
    );
    return connection;
  }

  /** Async, because a sandboxed frame throws on the mere mention of `indexedDB`. */
  async #open(version?: number): Promise<IDBDatabase> {
    const request = indexedDB.open(DATABASE_NAME, version);
    request.onupgradeneeded = () => {
      this.losses++;
      request.result.createObjectStore(STORE_NAME);
    };
    // Firefox reports an open's error to the page unless it is cancelled.
    request.addEventListener('error', (event) => event.preventDefault());
    const db = await promisifyRequest(request);
    if (db.objectStoreNames.contains(STORE_NAME)) return db;
    db.close();
    return this.#open(db.version + 1);
  }

  #closeUnwanted(): void {
    if (!this.#wanted && this.#connection) this.#release(this.#connection);
  }

  /** Closing waits for the transactions that were asked for first. */
  #release(connection: Promise<IDBDatabase>): void {
    if (this.#connection === connection) this.#connection = null;
    connection.then(
      (db) => db.close(),
      () => {},
    );
  }
}
