import { beginAttempt, canRedo, isTouched, type Attempt } from '../engine/attempt.ts';
import { dailyStart } from '../engine/daily.ts';
import { scramble } from '../engine/scramble.ts';
import { NOTHING_SAVED, type BoardId, type Saved } from '../storage/record.ts';
import type { Store } from '../storage/store.ts';
import { sameStart, type Saving } from './state.ts';

/** The outside world, passed in so that the game holds no clock or randomness of its own. */
export interface World {
  today(): string;
  randomId(): string;
}

const isWorthKeeping = (attempt: Attempt): boolean =>
  attempt.date === null || isTouched(attempt) || canRedo(attempt);

const sameProgress = (a: Attempt, b: Attempt): boolean =>
  sameStart(a, b) && a.history === b.history && a.moves === b.moves;

/**
 * One board's attempt, kept in step with its save. A change is written at once and unchecked; the
 * read that follows shows whether it landed or another tab was ahead.
 */
export class Slot {
  /** Null until the save has been read or given up on. */
  attempt: Attempt | null = null;
  saving: Saving = 'on';
  /** What the player has to decide: about an unreadable save, or one that turned up after play began. */
  question: 'unreadable' | 'rival' | null = null;
  /** Why saving last failed. */
  failure: unknown;

  readonly board: BoardId;
  readonly #world: World;
  readonly #onChange: () => void;
  readonly #writerId: string;
  #store: Store | null = null;

  /** Where the next write attaches: the last thing written or read. */
  #tip: Saved = NOTHING_SAVED;
  /** The revision that storage last showed, and the store's count of losses at that time. */
  #seen = { revision: '', losses: 0 };
  #rival: Saved = NOTHING_SAVED;
  /** Rises with each write. A read that began before the latest one is out of date. */
  #writes = 0;
  #needsWrite = false;
  /** Moves made while not saving are never dropped without asking. */
  #playedUnsaved = false;

  constructor(board: BoardId, world: World, onChange: () => void) {
    this.board = board;
    this.#world = world;
    this.#onChange = onChange;
    this.#writerId = `${world.randomId()}-`;
  }

  get rivalMoves(): number | undefined {
    return this.#rival.attempt?.moves;
  }

  freshAttempt(): Attempt {
    const { fixedStart, mode, size } = this.board;
    const date = mode === 'daily' ? this.#world.today() : null;
    const start =
      fixedStart ?? (date ? dailyStart(size, date) : scramble(size, this.#world.randomId()));
    return beginAttempt(start, date);
  }

  /** Starts saving to a store, or with null plays on without one. */
  useStore(store: Store | null): void {
    if (store === this.#store && (store || this.attempt)) return;
    this.#store = store;
    this.#writes++;
    this.question = null;
    this.saving = store ? 'on' : 'off';
    if (store) this.catchUp();
    else this.attempt ??= this.freshAttempt();
  }

  change(attempt: Attempt): void {
    this.attempt = attempt;
    this.#playedUnsaved ||= this.saving !== 'on';
    this.#save();
  }

  /** Saves a practice board that has only been looked at, so that it is there next time. */
  keepPractice(): void {
    if (this.board.mode === 'practice' && !this.#tip.attempt) this.#save();
  }

  /** Reads the save and settles any difference. */
  catchUp(mayTidy = false): void {
    const store = this.#store;
    const writes = this.#writes;
    const fail = (failure?: unknown): void => {
      if (writes === this.#writes) this.#fail(failure);
    };
    store?.read(this.board, fail).then((chain) => {
      // A failed tidy leaves a longer chain, which is just as good a save.
      if (mayTidy && chain?.untidy) store.tidy(this.board).catch(() => {});
      if (writes !== this.#writes) return;
      if (chain) this.#reconcile(chain, store.losses);
      else this.#markUnreadable();
      this.#onChange();
    }, fail);
  }

  /** Answers the question: true takes the rival attempt, or resets the unreadable save. */
  answer(accept: boolean): void {
    const { question } = this;
    this.question = null;
    if (question === 'rival') {
      this.#attachTo(this.#rival);
      if (accept) this.#adopt(this.#rival);
      else this.#write();
    } else if (question && accept) {
      this.#store?.discardUnreadable(this.board).then(
        () => this.catchUp(),
        (failure) => this.#fail(failure),
      );
    }
  }

  /** Starts over after the site's saves were deleted. */
  forget(): void {
    this.#writes++;
    this.#attachTo(NOTHING_SAVED);
    this.#adopt(NOTHING_SAVED);
    this.catchUp();
  }

  #save(): void {
    this.#needsWrite = true;
    // All changes of one task go into one record.
    queueMicrotask(() => {
      if (!this.#needsWrite || !this.attempt) return;
      if (this.saving === 'on') this.#write();
      else this.catchUp();
    });
  }

  #write(): void {
    const parent = this.#tip;
    const attempt = this.attempt && isWorthKeeping(this.attempt) ? this.attempt : null;
    this.#needsWrite = false;
    if (!attempt && !parent.attempt) return this.#markSaved();
    const store = this.#store;
    const fail = (failure?: unknown): void => {
      this.#needsWrite = this.#playedUnsaved = true;
      if (store === this.#store) this.#fail(failure);
    };
    const writes = ++this.#writes;
    const revision = this.#writerId + writes;
    this.#tip = { revision, attempt };
    store?.append(this.board, parent, this.#tip, fail).then(() => {
      // If the store turns out empty now, it was emptied after this write and is not just behind.
      if (this.saving === 'on') this.#seen.revision ||= revision;
      // A reload drops writes that are still queued, so reads must not pile up ahead of them.
      if (writes === this.#writes) this.catchUp(true);
    }, fail);
  }

  #reconcile(stored: Saved, losses: number): void {
    const { revision, attempt } = stored;
    const own = this.attempt;
    const isOurs = revision === this.#seen.revision || revision.startsWith(this.#writerId);
    // With no loss in between, an empty store means that the player deleted the saves elsewhere.
    const wasLost = !revision && losses !== this.#seen.losses;
    const atStake = this.#playedUnsaved && own?.history && revision;
    if (isOurs || wasLost || (atStake && !attempt)) {
      const isBehind = this.#needsWrite || revision !== this.#tip.revision;
      this.attempt ??= this.freshAttempt();
      this.#attachTo(stored);
      if (isBehind) this.#write();
      else this.#markSaved();
    } else if (atStake && attempt && !sameProgress(own, attempt)) {
      this.#rival = stored;
      this.question = 'rival';
      this.saving = 'unavailable';
    } else {
      this.#attachTo(stored);
      this.#adopt(stored);
    }
  }

  #attachTo(stored: Saved): void {
    this.#tip = stored;
    this.#seen = { revision: stored.revision, losses: this.#store?.losses ?? 0 };
    this.question = null;
  }

  #adopt({ attempt }: Saved): void {
    // An untouched daily is saved only for its redo, which is not worth missing today's board for.
    const wantedDates = [null, this.#world.today(), this.attempt?.date];
    const isWanted = attempt && (isTouched(attempt) || wantedDates.includes(attempt.date));
    this.attempt = isWanted ? attempt : this.freshAttempt();
    this.#needsWrite = false;
    this.#markSaved();
  }

  #markSaved(): void {
    this.saving = 'on';
    this.#playedUnsaved = false;
  }

  #markUnreadable(): void {
    if (this.saving === 'unreadable') return;
    this.attempt ??= this.freshAttempt();
    this.#attachTo(NOTHING_SAVED);
    this.#needsWrite = this.#playedUnsaved = isTouched(this.attempt);
    this.saving = this.question = 'unreadable';
  }

  #fail(failure: unknown): void {
    this.attempt ??= this.freshAttempt();
    this.failure = failure;
    this.saving = 'unavailable';
    this.#onChange();
  }
}
