import type { Attempt } from '../engine/attempt.ts';
import { idText, type PuzzleId } from '../engine/puzzle-id.ts';

/** Where one attempt is kept. A practice puzzle's id has no start here: each size has one place. */
export interface Place {
  readonly storageKey: string;
  readonly id: PuzzleId;
}

export const keyOf = ({ storageKey, id }: Place): [string, string] => [storageKey, idText(id)];
export const nameOf = (place: Place): string => JSON.stringify(keyOf(place));

export interface Kept {
  readonly place: Place;
  readonly attempt: Attempt;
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
}

/** What a place holds. */
export interface Found {
  readonly saved: Saved | null | 'unreadable';
  /** Progress that the record knows nothing of: a refused draft, or a later version 1 save. */
  readonly conflict?: Saved;
  /** Rises when the browser may have thrown the saves away, as opposed to the game deleting them. */
  readonly wipes: number;
}

/** A player's choices by name. They may be anything, so readers check them. */
export type StoredChoices = Partial<Record<string, unknown>>;

export interface StoreListener {
  /** The place of that name, or any place if none is named, may have changed. */
  changed(name?: string, revision?: string): void;
  erased(): void;
}

/** A site's saves. A promise may take any time to settle; the other methods act at once. */
export interface Store {
  /** False if nobody has played here, as far as can be told at once. */
  readonly mayHaveProgress: boolean;

  /** Writes the draft and any noted ones, if they follow what is there, in one transaction. */
  sync(place: Place, draft: Draft | null, mayReplaceUnreadable: boolean): Promise<Found>;
  /** Keeps a draft where it outlasts the page, until `sync` has dealt with it. */
  note(place: Place, draft: Draft): void;
  notedDrafts(place: Place): Draft[];

  /** At least the newest `count` dailies before the date of `end`, of its size. */
  dailiesBefore(end: Place, count: number): Promise<Kept[]>;
  /** Every attempt that can be read, under any storage key. A place may come more than once. */
  everything(): Promise<Kept[]>;
  /** Writes each attempt that outranks the one in its place, or none at all. Gives how many. */
  merge(boards: readonly Kept[], revision: string): Promise<number>;

  readChoices(storageKey: string): Promise<StoredChoices>;
  /** The best guess while `readChoices` has not answered. */
  notedChoices(storageKey: string): StoredChoices;
  remember(storageKey: string, choices: StoredChoices): void;

  /** Deletes every save and choice on the site, under any storage key. */
  erase(): Promise<void>;
  /** With no listener, the store holds no connection. */
  listen(listener: StoreListener, isListening: boolean): void;
}
