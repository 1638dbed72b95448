import { beginAttempt, isBegun, type Attempt } from '../engine/attempt.ts';
import { startOf } from '../engine/puzzle-id.ts';
import { NO_RECORD } from '../storage/drafts.ts';
import { marksOf, united } from '../storage/marks.ts';
import type { Holding, Marks, Place } from '../storage/store.ts';
import {
  advance,
  initialState,
  knows,
  withNoteTaken,
  type Effects,
  type SaveEvent,
  type SaveState,
} from './save-machine.ts';
import type { Saving } from './state.ts';
import { whenOverdue, type Cancel, type World } from './world.ts';

/** One puzzle's attempt. It runs the save machine against the store and the clock. */
export class SavedBoard {
  readonly place: Place;
  /** Why saving last failed. */
  failure: unknown;

  readonly #world: World;
  readonly #onAnswer: () => void;
  #state: SaveState;
  /** The request under way. An answer to any other is out of date. */
  #request: { isOverdue: boolean; stopWaiting: Cancel } | null = null;
  #answered: Promise<unknown> = Promise.resolve();
  /** The revision of its draft in Web Storage. */
  #noted?: string;
  #isUnreadableAccepted = false;
  #keepsOnLoad = false;
  #shownOnly: Attempt | null = null;

  /** `onAnswer` is for what the store does later. A caller knows of its own changes. */
  constructor(place: Place, world: World, isSaving: boolean, onAnswer: () => void) {
    this.place = place;
    this.#world = world;
    this.#onAnswer = onAnswer;
    this.#state = initialState(this.freshAttempt(), world.randomId(), isSaving);
    if (isSaving) this.#send({ type: 'start' });
  }

  /** Null until the save has been read or given up on. */
  get attempt(): Attempt | null {
    return this.#state.phase === 'loading' ? null : this.#state.attempt;
  }

  /** The attempt, unless it is a board that has only been looked at and has no record. */
  get progress(): Attempt | undefined {
    const { attempt, basedOn } = this.#state;
    const isRecorded = !basedOn.includes(NO_RECORD) && attempt !== this.#shownOnly;
    return isBegun(attempt) || isRecorded ? attempt : undefined;
  }

  get marks(): Marks {
    const { storedMarks, newMarks, attempt } = this.#state;
    return united(storedMarks, newMarks, marksOf(attempt));
  }

  get holding(): Holding {
    const { place, progress: attempt, marks } = this;
    return { place, attempt, marks, isUnreadable: this.saving === 'unreadable' };
  }

  get saving(): Saving {
    const { phase } = this.#state;
    if (phase === 'off' || phase === 'unreadable') return phase;
    return phase === 'loading' || phase === 'ready' ? 'on' : 'unavailable';
  }

  get conflict(): Attempt | undefined {
    return this.#state.conflict?.attempt;
  }

  get question(): 'conflict' | 'unreadable' | null {
    if (this.conflict) return 'conflict';
    return this.saving === 'unreadable' && !this.#isUnreadableAccepted ? 'unreadable' : null;
  }

  readonly freshAttempt = (): Attempt =>
    beginAttempt(startOf(this.place.id, this.#world.randomId()));

  setSaving(isSaving: boolean): void {
    if (isSaving === (this.saving === 'off')) this.#send({ type: isSaving ? 'start' : 'stop' });
  }

  change(attempt: Attempt): void {
    this.#shownOnly = null;
    this.#send({ type: 'change', attempt });
  }

  /** Puts a board on screen, and leaves the record as it is until the player acts. */
  show(attempt: Attempt): void {
    this.#shownOnly = attempt;
    this.#send({ type: 'show', attempt });
  }

  /** Saves a practice board that has only been looked at, so that it is there next time. */
  keepPractice(): void {
    const { attempt } = this;
    this.#keepsOnLoad = !attempt;
    if (attempt && this.place.id.mode === 'practice' && !this.progress && !this.#state.dirty)
      this.change(attempt);
  }

  /** Reads the record again, unless it is known to hold nothing new. */
  refresh(revision?: string): void {
    if (!revision || !knows(this.#state, revision)) this.#send({ type: 'refresh' });
  }

  hasWritten(revision = ''): boolean {
    return revision.startsWith(`${this.#state.writer}-`);
  }

  addMarks(marks: Marks): void {
    this.#send({ type: 'mark', marks });
  }

  /** Without a failure, the store is silent. */
  doubt(failure?: unknown): void {
    this.failure ??= failure;
    this.#send({ type: 'doubt', isSilent: !failure });
  }

  /** Resolves when no request is under way. */
  async idle(): Promise<void> {
    while (this.#request) await this.#answered;
  }

  retry(): void {
    if (this.#state.phase === 'failing' && !this.#request) this.refresh();
  }

  /** True takes the conflicting attempt, or resets the unreadable record. */
  answer(accept: boolean): void {
    if (this.conflict) return this.#send({ type: 'choose', takesOther: accept });
    this.#isUnreadableAccepted = true;
    if (accept) this.#send({ type: 'reset' });
  }

  /** Starts over after the site's saves were deleted. */
  forget(): void {
    this.#send({ type: 'erased', fresh: this.freshAttempt() });
  }

  stopWaiting(): void {
    if (!this.#request) return;
    this.#request.isOverdue = true;
    this.#send({ type: 'overdue', notes: this.#world.store.notedDrafts(this.place) });
  }

  #send(event: SaveEvent): void {
    const { store } = this.#world;
    const mayWrite = event.type === 'change' || event.type === 'refresh';
    if (mayWrite && this.#state.dirty && this.#noted && !store.hasNote(this.place, this.#noted)) {
      this.#state = withNoteTaken(this.#state, this.#noted);
      this.#noted = undefined;
    }
    const [state, { note, sync }] = advance(this.#state, event);
    this.#state = state;
    if (state.phase === 'ready') this.#isUnreadableAccepted = false;
    if (sync || !state.busy) {
      this.#request?.stopWaiting();
      this.#request = null;
    }
    if (!state.dirty) this.#noted = undefined;
    if (note && store.note(this.place, note)) this.#noted = note.revision;
    if (sync) this.#sync(sync);
    else if (event.type === 'change' && this.#request?.isOverdue) this.stopWaiting();
  }

  #sync({ draft, mayReplaceUnreadable }: NonNullable<Effects['sync']>): void {
    const stopWaiting = whenOverdue(this.#world, () => {
      this.stopWaiting();
      this.#onAnswer();
    });
    const request = (this.#request = { isOverdue: false, stopWaiting });
    const settle = (event: SaveEvent, failure?: unknown): void => {
      if (request !== this.#request) return;
      this.failure = failure;
      this.#send(event);
      if (this.#keepsOnLoad) this.keepPractice();
      this.#onAnswer();
    };
    this.#answered = this.#world.store.sync(this.place, draft, mayReplaceUnreadable).then(
      (found) => settle({ type: 'found', found, fresh: this.freshAttempt }),
      (failure) =>
        settle({ type: 'failed', notes: this.#world.store.notedDrafts(this.place) }, failure),
    );
  }
}
