import { marksOf, united } from '../../storage/marks.ts';
import type { Holding, Merged, Verdict } from '../../storage/store.ts';
import { verdictOn } from '../../storage/verdict.ts';
import type { Shelf } from '../shelf.ts';
import type { Report } from './report.ts';

const BATCH_LENGTH = 100;

/** Gives null if the store is off, silent or cannot be read. */
export type MergeBatch = (
  boards: Holding[],
  accepted: readonly Verdict[],
) => Promise<Merged | null>;

/** One copy on its way in, a batch at a time, and the count of what has come of it. */
export class Loading {
  readonly #shelf: Shelf;
  readonly #merge: MergeBatch;
  readonly #isOvertaken: () => boolean;
  readonly #left = new Map<Holding, Verdict>();
  #taken = 0;
  #unsaved = 0;

  constructor(shelf: Shelf, merge: MergeBatch, isOvertaken: () => boolean) {
    this.#shelf = shelf;
    this.#merge = merge;
    this.#isOvertaken = isOvertaken;
  }

  /** The boards that would replace something which the player may want. */
  get disputed(): Holding[] {
    return [...this.#left].flatMap(([board, verdict]) =>
      verdict === 'disputed' || verdict === 'unreadable' ? board : [],
    );
  }

  get report(): Report {
    const left: Partial<Record<Verdict, number>> = {};
    for (const verdict of this.#left.values()) left[verdict] = (left[verdict] ?? 0) + 1;
    const [boards, unsaved] = [this.#taken, this.#unsaved];
    return { task: 'load', status: unsaved ? 'partly' : 'done', boards, unsaved, left };
  }

  async take(boards: readonly Holding[], accepted: readonly Verdict[]): Promise<void> {
    for (let from = 0; from < boards.length && !this.#isOvertaken(); from += BATCH_LENGTH)
      await this.#takeBatch(boards.slice(from, from + BATCH_LENGTH), accepted);
  }

  async #takeBatch(batch: Holding[], accepted: readonly Verdict[]): Promise<void> {
    // What is in hand may be further on than what is stored.
    const refusalOf = ({ place, attempt }: Holding): Verdict | undefined => {
      const verdict = attempt && verdictOn(attempt, this.#shelf.inHand(place));
      return verdict && !accepted.includes(verdict) ? verdict : undefined;
    };
    const marksAlone = ({ place, attempt, marks }: Holding): Holding => ({
      place,
      marks: united(marks, marksOf(attempt)),
    });
    const refusals = batch.map(refusalOf);
    const sent = batch.map((board, index) => (refusals[index] ? marksAlone(board) : board));
    const merged = await this.#merge(sent, accepted);
    if (this.#isOvertaken()) return;
    const isSaved = !!merged && !merged.failure;
    batch.forEach((board, index) => {
      const verdict =
        refusals[index] ??
        (isSaved ? undefined : refusalOf(board)) ??
        merged?.verdicts[index] ??
        'better';
      const isTaken = accepted.includes(verdict);
      if (!isSaved) this.#shelf.take(isTaken ? board : marksAlone(board));
      if (!isTaken) this.#left.set(board, verdict);
      if (!isTaken || !board.attempt) return;
      this.#left.delete(board);
      this.#taken++;
      if (!isSaved) this.#unsaved++;
    });
  }
}
