// What is read and written for one place, inside one IndexedDB transaction.

import { promisifyRequest } from 'idb-keyval';
import { readRecord, toRecord } from './record.ts';
import { keyOf, type Draft, type Found, type Place } from './store.ts';
import * as version1 from './version-1/adapter.ts';

export interface Contents extends Pick<Found, 'saved' | 'conflict'> {
  /** As it is stored. */
  readonly record?: unknown;
}

/** `isQuick` leaves out the search for a conflict, which a move has no need of. */
export async function readPlace(
  store: IDBObjectStore,
  place: Place,
  isQuick = false,
): Promise<Contents> {
  const [record, older] = await Promise.all([
    promisifyRequest(store.get(keyOf(place))),
    isQuick ? null : version1.readSaved(store, place),
  ]);
  if (record === undefined)
    return { saved: isQuick ? await version1.readSaved(store, place) : older };
  const isConflict = older && older !== 'unreadable' && version1.isNewTo(record, older);
  return { saved: readRecord(record, place.id), record, conflict: isConflict ? older : undefined };
}

export function putDraft(
  store: IDBObjectStore,
  place: Place,
  draft: Pick<Draft, 'revision' | 'attempt' | 'basedOn'>,
  { record }: Contents,
): void {
  store.put({ ...toRecord(draft), ...version1.recordFields(draft.basedOn, record) }, keyOf(place));
}

/** Removes what makes a place unreadable: its record, or with none its version 1 chain. */
export async function clearPlace(store: IDBObjectStore, place: Place): Promise<void> {
  const keys = await version1.keysOf(store, place);
  store.delete(keyOf(place));
  if (keys && (await version1.readSaved(store, place)) === 'unreadable') store.delete(keys);
}
