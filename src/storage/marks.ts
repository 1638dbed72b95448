// That a board was once solved. A place's marks are the starts that have been solved there.
// They have a key of their own, because earlier scripts rewrite a record from the fields that they know.

import { promisifyRequest } from 'idb-keyval';
import { hasReachedGoal, type Attempt } from '../engine/attempt.ts';
import type { Board } from '../engine/board.ts';
import { idText } from '../engine/puzzle-id.ts';
import type { Marks, Place } from './store.ts';

/** The second part of their key. */
export const SOLVED = 'solved';

export const markOf = ({ tiles }: Board): string => tiles.join('-');

/** An attempt vouches for itself, which is how a save from before marks counts as solved. */
export const marksOf = (attempt?: Attempt | null): Marks =>
  attempt && hasReachedGoal(attempt) ? [markOf(attempt.start)] : [];

export const asMarks = (value: unknown): Marks => (Array.isArray(value) ? value.map(String) : []);

export const united = (...lists: Marks[]): Marks => [...new Set(lists.flat())];

/** Adds to a place's marks, and gives all of them. With nothing new, it only reads. */
export async function addMarks(store: IDBObjectStore, place: Place, added: Marks): Promise<Marks> {
  const key = [place.storageKey, SOLVED, idText(place.id)];
  const stored = asMarks(await promisifyRequest(store.get(key)));
  const marks = united(stored, added);
  if (marks.length > stored.length) store.put(marks, key);
  return marks;
}
