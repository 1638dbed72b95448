import { LARGEST_COPY, readCopy, type CopyFault } from '../storage/copy.ts';
import { Earlier, hasEarlier } from './earlier.ts';
import type { Shelf } from './shelf.ts';
import type { News, Outcome, Panel } from './snapshot.ts';
import { importProgress } from './transfer.ts';
import type { World } from './world.ts';

/** What is folded away: which panel is open, and what has come of the things that it offers. */
export class Panels {
  isGoalOpen = false;
  panel: Panel | null = null;
  earlier: Earlier | null = null;
  outcome: Outcome | null = null;

  readonly #shelf: Shelf;
  readonly #world: World;
  readonly #publish: (news?: News) => void;

  constructor(shelf: Shelf, world: World, publish: (news?: News) => void) {
    this.#shelf = shelf;
    this.#world = world;
    this.#publish = publish;
  }

  toggleGoal(): void {
    this.isGoalOpen = !this.isGoalOpen;
  }

  toggle(panel: Panel): void {
    this.panel = panel === this.panel ? null : panel;
    this.outcome = null;
  }

  /** Call after every change. "Earlier boards" closes where it does not apply. */
  reconcile(today: string): void {
    if (this.panel === 'earlier' && !hasEarlier(this.#shelf.preferences, today)) this.panel = null;
    if (this.panel === 'earlier')
      this.earlier ??= new Earlier(this.#shelf, this.#world, this.#publish);
    else this.earlier = null;
    this.earlier?.reconcile(today);
  }

  erase(): void {
    this.outcome = 'deleting';
    this.#world.store.erase().then(
      () => this.#report('deleted'),
      () => this.#report('deleteFailed'),
    );
  }

  /** Merges a copy in. `onAccepted` is called once it is known to be sound. */
  async load(source: string | Blob, onAccepted: () => void): Promise<number | CopyFault> {
    if (typeof source !== 'string') {
      if (source.size > LARGEST_COPY) return this.#report('copyTooLarge');
      source = await source.text().catch(() => '');
    }
    const copy = readCopy(source);
    if (typeof copy === 'string') return this.#report(copy);
    onAccepted();
    return this.#report(await importProgress(copy, this.#shelf, this.#world));
  }

  #report<Told extends Outcome>(outcome: Told): Told {
    this.outcome = outcome;
    this.#publish({ kind: 'outcome' });
    return outcome;
  }
}
