import { beginAttempt, isInProgress, type Attempt } from '../engine/attempt.ts';
import { sameBoard } from '../engine/board.ts';
import { idText, startOf, type PuzzleId } from '../engine/puzzle-id.ts';
import type { Shelf } from './shelf.ts';

/** A link that this embed has taken. It stands until the player acts. */
export class Invitation {
  readonly #id: PuzzleId;
  readonly #shelf: Shelf;
  #mayBeSpent: boolean;

  constructor(id: PuzzleId, isReload: boolean, shelf: Shelf) {
    this.#id = id;
    this.#shelf = shelf;
    this.#mayBeSpent = isReload;
    if (!isReload) shelf.preferences.turnTo(id);
  }

  /** Shows the linked board once it can. Gives the attempt to ask about, if it would replace one. */
  press(): Attempt | undefined {
    const shelf = this.#shelf;
    const id = this.#id;
    if (this.#mayBeSpent) {
      const remembered = shelf.preferences.memory?.choices;
      if (!remembered || remembered.link === idText(id)) return;
      this.#mayBeSpent = false;
      shelf.preferences.turnTo(id);
      shelf.open();
    }
    const { slot } = shelf;
    if (!slot?.attempt || idText(slot.place.id) !== idText({ ...id, start: undefined })) return;
    if (id.date || sameBoard(slot.attempt.start, startOf(id))) return;
    const linked = beginAttempt(startOf(id));
    if (isInProgress(slot.attempt)) return linked;
    slot.show(linked);
  }

  /** So that a reload does not take the link again. */
  spend(): void {
    this.#shelf.preferences.remember({ link: idText(this.#id) });
  }
}
