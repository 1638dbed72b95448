// What is read and written for one place, inside one IndexedDB transaction.

import { promisifyRequest } from 'idb-keyval';
import { fieldsOf, readRecord, toRecord } from './record.ts';
import {
  keyOf,
  type Draft,
  type Found,
  type Place,
  type StorageKeys,
  type StoredChoices,
} from './store.ts';
import { chainName, isVersion1, readChain, type Entry } from './version-1.ts';

export const CHOICES = 'choices';
export const HEIR = 'heir';

/** An array sorts after every string, so this spans all keys that start with these parts. */
export const keysUnder = (...parts: string[]): IDBKeyRange =>
  IDBKeyRange.bound(parts, [...parts, []]);

export async function readEntries(store: IDBObjectStore, range?: IDBKeyRange): Promise<Entry[]> {
  const requests = [store.getAllKeys(range), store.getAll(range)];
  const [keys, values] = await Promise.all(requests.map((request) => promisifyRequest(request)));
  return keys.map((key, index) => [[key].flat(), values[index]]);
}

/** Without an explicit commit the browser waits for the page, which may be reloading. */
export function commit({ transaction }: IDBObjectStore): Promise<void> {
  transaction.commit();
  return new Promise((resolve, reject) => {
    transaction.oncomplete = () => resolve();
    transaction.onabort = () => reject(transaction.error);
    transaction.onerror = (event) => {
      // Firefox reports a request's error to the page unless it is cancelled.
      event.preventDefault();
      reject((event.target as IDBRequest).error);
    };
  });
}

/** The storage key under which to look for version 1 saves. */
export async function olderKeyOf(
  store: IDBObjectStore,
  { storageKey, formerKey }: StorageKeys,
): Promise<string> {
  const isHeir = formerKey && (await promisifyRequest(store.get([formerKey, HEIR]))) === storageKey;
  return isHeir ? formerKey : storageKey;
}

async function chainKeys(store: IDBObjectStore, place: Place): Promise<IDBKeyRange | null> {
  const name = chainName(place.id);
  return name ? keysUnder(await olderKeyOf(store, place), name) : null;
}

export interface Contents extends Pick<Found, 'saved' | 'rival'> {
  /** The last version 1 revision that the record has taken account of. */
  readonly legacy?: unknown;
}

/** `isQuick` leaves out the search for a rival, which a move has no need of. */
export async function readPlace(
  store: IDBObjectStore,
  place: Place,
  isQuick = false,
): Promise<Contents> {
  const readOlder = async (): Promise<Found['saved']> => {
    const keys = await chainKeys(store, place);
    return keys && readChain(await readEntries(store, keys), place.id);
  };
  const [record, older] = await Promise.all([
    promisifyRequest(store.get(keyOf(place))),
    isQuick ? null : readOlder(),
  ]);
  if (record === undefined) return { saved: isQuick ? await readOlder() : older };
  const { legacy } = fieldsOf(record);
  const isRival = older && older !== 'unreadable' && older.revision !== legacy;
  return { saved: readRecord(record, place.id), legacy, rival: isRival ? older : undefined };
}

export function putDraft(
  store: IDBObjectStore,
  place: Place,
  draft: Omit<Draft, 'unsaved'>,
  legacy: unknown,
): void {
  const record = { ...toRecord(draft), legacy: draft.follows.findLast(isVersion1) ?? legacy };
  store.put(record, keyOf(place));
}

/** Removes what makes a place unreadable: its record, or with none its version 1 chain. */
export async function clearPlace(store: IDBObjectStore, place: Place): Promise<void> {
  const keys = await chainKeys(store, place);
  store.delete(keyOf(place));
  if (keys && (await readPlace(store, place)).saved === 'unreadable') store.delete(keys);
}

/** Each choice has a key of its own, so that writing one needs no read. */
export function putChoices(
  store: IDBObjectStore,
  storageKey: string,
  choices: StoredChoices,
): void {
  for (const [name, value] of Object.entries(choices))
    store.put(value, [storageKey, CHOICES, name]);
}
