// What is read and written inside one IndexedDB transaction.

import { promisifyRequest } from 'idb-keyval';
import { idText } from '../engine/puzzle-id.ts';
import { square } from '../engine/shape.ts';
import { fieldsOf, readRecord, toRecord } from './record.ts';
import { keyOf, type Draft, type Found, type Place, type StoredChoices } from './store.ts';
import { chainEnd, chainName, isVersion1, readChain, type Entry } from './version-1.ts';

const CHOICES = 'choices';

/** An array sorts after every string, so this spans all keys that start with these parts. */
const keysUnder = (...parts: string[]): IDBKeyRange => IDBKeyRange.bound(parts, [...parts, []]);

async function readEntries(store: IDBObjectStore, range?: IDBKeyRange): Promise<Entry[]> {
  const requests = [store.getAllKeys(range), store.getAll(range)];
  const [keys, values] = await Promise.all(requests.map((request) => promisifyRequest(request)));
  return keys.map((key, index) => [key, values[index]]);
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

function chainKeys({ storageKey, id }: Place): IDBKeyRange | null {
  const name = chainName(id);
  return name ? keysUnder(storageKey, name) : null;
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
  const keys = chainKeys(place);
  const readOlder = async (): Promise<Found['saved']> =>
    keys && readChain(await readEntries(store, keys), place.id);
  const [record, older] = await Promise.all([
    promisifyRequest(store.get(keyOf(place))),
    isQuick ? null : readOlder(),
  ]);
  if (record === undefined) return { saved: isQuick ? await readOlder() : older };
  const { legacy } = fieldsOf(record);
  const isRival = older && older !== 'unreadable' && older.revision !== legacy;
  return { saved: readRecord(record, place.id), legacy, rival: isRival ? older : undefined };
}

export function putDraft(store: IDBObjectStore, place: Place, draft: Draft, legacy: unknown): void {
  const record = { ...toRecord(draft), legacy: draft.follows.findLast(isVersion1) ?? legacy };
  store.put(record, keyOf(place));
}

/** Removes what makes a place unreadable: its record, or with none its version 1 chain. */
export async function clearPlace(store: IDBObjectStore, place: Place): Promise<void> {
  const keys = chainKeys(place);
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

export async function readChoices(
  store: IDBObjectStore,
  storageKey: string,
): Promise<StoredChoices> {
  const [choices, chains] = await Promise.all([
    readEntries(store, keysUnder(storageKey, CHOICES)),
    readEntries(store, IDBKeyRange.bound([storageKey, 'daily 3'], [storageKey, 'daily 9'])),
  ]);
  // Version 1 had no choice of date: its one daily of each size was the one last played.
  const dates = [...new Set(chains.map(([key]) => key[1] as string))].map((name) => [
    idText({ mode: 'daily', shape: square(+name.slice(-1)) }),
    fieldsOf(chainEnd(chains.filter(([key]) => key[1] === name))).date,
  ]);
  return Object.fromEntries([...dates, ...choices.map(([key, value]) => [key[2], value])]);
}
