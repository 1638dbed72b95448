import type { Listener, News, Snapshot } from './snapshot.ts';

/** Parts that are worked out afresh each time, and so are compared by what they hold. */
const DERIVED: readonly string[] = ['settled', 'state', 'earlier'];

/** Keeps the parts that have not changed, or the whole snapshot if none has. */
function reuse(before: Snapshot, after: Snapshot): Snapshot {
  const changes = Object.entries(after).filter(([name, value]) => {
    const old = before[name as keyof Snapshot];
    if (value === old) return false;
    return !DERIVED.includes(name) || JSON.stringify(value) !== JSON.stringify(old);
  });
  return changes.length ? Object.freeze({ ...before, ...Object.fromEntries(changes) }) : before;
}

/** Holds the latest snapshot, and tells listeners of each in order, never in the middle of an intent. */
export class Publisher {
  snapshot: Snapshot;
  readonly listeners = new Set<Listener>();

  readonly #queue: [Snapshot, News?][] = [];
  #lastQueued: Snapshot | null = null;
  #depth = 0;

  constructor(snapshot: Snapshot) {
    this.snapshot = Object.freeze(snapshot);
  }

  update(snapshot: Snapshot): void {
    this.snapshot = reuse(this.snapshot, snapshot);
  }

  enqueue(news?: News): void {
    if (news || this.snapshot !== this.#lastQueued) this.#queue.push([this.snapshot, news]);
    this.#lastQueued = this.snapshot;
  }

  /** Does the work whole. The outermost call then drains the queue, with whatever listeners add to it. */
  holding<Result>(work: () => Result): Result {
    this.#depth++;
    try {
      const result = work();
      for (let next; this.#depth === 1 && (next = this.#queue.shift());) {
        for (const listener of this.listeners) listener(...next);
      }
      return result;
    } finally {
      this.#depth--;
    }
  }
}
