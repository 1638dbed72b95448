import type { Attempt } from '../engine/attempt.ts';
import { idText, type PuzzleId } from '../engine/puzzle-id.ts';

/** Where one attempt is kept. A practice puzzle's id has no start here: each size has one place. */
export interface Place {
  readonly storageKey: string;
  readonly id: PuzzleId;
}

export const keyOf = ({ storageKey, id }: Place): [string, string] => [storageKey, idText(id)];
export const nameOf = (place: Place): string => JSON.stringify(keyOf(place));

/** The starts that have been solved in one place, each as in `1-2-3-4-0-5`. */
export type Marks = readonly string[];

/** All that is known of a place. */
export interface Holding {
  readonly place: Place;
  readonly attempt?: Attempt;
  readonly isUnreadable?: boolean;
  readonly marks: Marks;
}

/** Long work that pauses often. */
export type Sliced<Result> = Generator<void, Result, void>;

/** How an attempt from a copy compares with what is in its place. */
export type Verdict =
  /** It loses nothing. */
  | 'better'
  /** It is further on, but would replace other moves. */
  | 'disputed'
  /** It would replace a record that cannot be read. */
  | 'unreadable'
  | 'behind'
  | 'otherPractice';

export interface Merge {
  readonly revision: string;
  /** The verdicts on which an attempt is taken. */
  readonly accepted: readonly Verdict[];
  /** A merge that is no longer wanted when its turn comes writes nothing. */
  readonly signal: AbortSignal;
}

export interface Merged {
  /** One for each board. None for a board that has only marks. */
  readonly verdicts: readonly (Verdict | undefined)[];
  /** Why nothing was written. */
  readonly failure?: unknown;
}

export interface Saved {
  /** The writer's name, a hyphen, and its count of changes. */
  readonly revision: string;
  readonly attempt: Attempt;
}

/** An attempt on its way to the store. */
export interface Draft extends Saved {
  /** The revisions that it may replace. The empty one stands for no record. */
  readonly basedOn: readonly string[];
  /** Played while not saving. If it is refused, the player is asked before it is dropped. */
  readonly unsaved: boolean;
  /** How many of its slides the store has not confirmed. */
  readonly run: number;
  /** Those that the store has not confirmed. */
  readonly marks: Marks;
}

/** What a place holds. */
export interface Found {
  readonly saved: Saved | null | 'unreadable';
  /** Progress that the record knows nothing of: a later version 1 save. */
  readonly conflict?: Saved;
  /** A refused draft that has too much in it to drop unasked. */
  readonly disputed?: Saved;
  /** None if they cannot have changed. */
  readonly marks?: Marks;
  /** Rises when the browser may have thrown the saves away, as opposed to the game deleting them. */
  readonly wipes: number;
}

/** A player's choices by name. They may be anything, so readers check them. */
export type StoredChoices = Partial<Record<string, unknown>>;

export interface StoreListener {
  /** The place of that name, or any place if none is named, may have changed. */
  changed(name?: string, revision?: string): void;
  /** A copy has been loaded. */
  loaded(): void;
  erased(): void;
}

/** Only keeps the store's count of deletions current. */
export const idleListener = (): StoreListener => ({ changed() {}, loaded() {}, erased() {} });

/** A site's saves. A promise may take any time to settle; the other methods act at once. */
export interface Store {
  /** False if nobody has played here, as far as can be told at once. */
  readonly mayHaveProgress: boolean;
  /** Rises with each deletion that this page hears of. */
  readonly deletions: number;

  /** Writes the draft and any noted ones, if they follow what is there, in one transaction. */
  sync(place: Place, draft: Draft | null, mayReplaceUnreadable: boolean): Promise<Found>;
  /** Keeps a draft where it outlasts the page, until `sync` has dealt with it. False if it cannot. */
  note(place: Place, draft: Draft): boolean;
  hasNote(place: Place, revision: string): boolean;
  notedDrafts(place: Place): Draft[];

  /** At least the newest `count` dailies before the date of `end`, of its size. */
  dailiesBefore(end: Place, count: number): Promise<Holding[]>;
  /** Every place under these storage keys, or under any, in one read. */
  survey(storageKeys?: readonly string[]): Promise<Sliced<Holding[]>>;
  /** Writes the accepted attempts and all the marks, or nothing at all. */
  merge(boards: readonly Holding[], merge: Merge): Promise<Merged>;
  /** Tells every listener and tab that the last merge of a copy is done. */
  announceCopy(): void;

  readChoices(storageKey: string): Promise<StoredChoices>;
  /** The best guess while `readChoices` has not answered. */
  notedChoices(storageKey: string): StoredChoices;
  remember(storageKey: string, choices: StoredChoices): void;

  /** Deletes every save and choice on the site, under any storage key. `isOwed` says that it will be finished, come what may. */
  erase(id: string): { readonly isOwed: boolean; readonly done: Promise<void> };
  /** With no listener, the store holds no connection. */
  listen(listener: StoreListener, isListening: boolean): void;
}
