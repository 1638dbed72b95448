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
    signal: AbortSignal,
    isBackground?: boolean,
  ): Promise<Answer | null>;
}

/** Counted in turns, so that a page which blocks the thread uses up one and is not taken for a fault. */
const PATIENCE = { turns: 3, ms: 500 };

/** Calls back once the player has waited as long for storage as they should have to. */
export function whenOverdue(world: World, onOverdue: () => void): Cancel {
  let cancel: Cancel;
  const wait = (turns: number): void => {
    cancel = world.after(PATIENCE.ms, turns > 1 ? () => wait(turns - 1) : onOverdue);
  };
  wait(PATIENCE.turns);
  return () => cancel();
}
