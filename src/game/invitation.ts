import { beginAttempt, isInProgress, type Attempt } from '../engine/attempt.ts';
import { sameBoard } from '../engine/board.ts';
import { idText, startOf, type PuzzleId } from '../engine/puzzle-id.ts';
import type { LinkFault } from './link.ts';
import type { Shelf } from './shelf.ts';

/** A link that this embed has taken or refused. It stands until the player acts, or the storage key changes. */
export class Invitation {
  fault: LinkFault | null = null;

  readonly #shelf: Shelf;
  #id: PuzzleId | null = null;
  #storageKey = '';
  #mayBeSpent = false;
  /** Gives back the choices that the link has made. */
  #undo?: () => void;

  constructor(shelf: Shelf) {
    this.#shelf = shelf;
  }

  take(id: PuzzleId, isReload: boolean): void {
    this.fault = null;
    this.#id = id;
    this.#mayBeSpent = isReload;
    const { preferences } = this.#shelf;
    this.#storageKey = preferences.settings.storageKey;
    this.#undo = isReload ? undefined : preferences.turnTo(id);
  }

  /** Shows the linked board once it can. Gives the attempt to ask about, if it would replace one. */
  reconcile(): Attempt | undefined {
    const shelf = this.#shelf;
    const id = this.#id;
    if (!id) return;
    if (shelf.preferences.settings.storageKey !== this.#storageKey) {
      this.#undo?.();
      this.drop();
      return;
    }
    if (this.#mayBeSpent) {
      const remembered = shelf.preferences.memory?.choices;
      if (!remembered || remembered.link === idText(id)) return;
      this.take(id, false);
      shelf.open();
    }
    const { saved } = shelf;
    if (!saved?.attempt || idText(saved.place.id) !== idText({ ...id, start: undefined })) return;
    if (id.date || sameBoard(saved.attempt.start, startOf(id))) return;
    const linked = beginAttempt(startOf(id));
    if (isInProgress(saved.attempt)) return linked;
    saved.show(linked);
  }

  /** So that a reload does not take the link again. */
  spend(): void {
    if (this.#id) this.#shelf.preferences.remember({ link: idText(this.#id) });
    this.drop();
  }

  drop(): void {
    this.#id = this.fault = null;
  }
}
