import type { Search } from '../solver/search.ts';
import type { Store } from '../storage/store.ts';

export type Cancel = () => void;

/** Time, chance and storage, passed in so that the game has none of its own. */
export interface World {
  readonly store: Store;
  now(): number;
  randomId(): string;
  after(ms: number, act: () => void): Cancel;
  /** Runs a search without holding up the page. Gives null if it is cancelled. */
  search<Answer>(
    search: Search<Answer>,
    signal?: AbortSignal,
    isBackground?: boolean,
  ): Promise<Answer | null>;
}

/** Counted in turns, so that a page which blocks the thread uses up one and is not taken for a fault. */
const TURN_MS = 500;

/** Calls back once the player has waited that long for storage. */
export function whenOverdue(world: World, onOverdue: () => void, ms = 1500): Cancel {
  let cancel: Cancel;
  const wait = (turns: number): void => {
    cancel = world.after(TURN_MS, turns > 1 ? () => wait(turns - 1) : onOverdue);
  };
  wait(ms / TURN_MS);
  return () => cancel();
}
