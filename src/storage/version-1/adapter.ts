// All that the rest of the store knows of version 1: its chains, and the keys that it gave pictures.

import { promisifyRequest } from 'idb-keyval';
import { seriesOf } from '../../engine/puzzle-id.ts';
import { square } from '../../engine/shape.ts';
import { CHOICES, keysUnder, readEntries, type Entry } from '../entries.ts';
import { fieldsOf, type Fields } from '../record.ts';
import { keyOf, type Found, type Place, type Saved, type StoredChoices } from '../store.ts';
import { chainEnd, chainId, chainName, chainsIn, isVersion1, readChain } from './chains.ts';

/** Under a former key, this names the storage key that has taken its saves over. */
const CLAIMED_BY = 'heir';

/** Version 1 kept a picture's saves under its file name, where they now go by its path. */
export function formerKeyOf(storageKey: string): string | undefined {
  const path = /^picture (\/[^?]*)/.exec(storageKey)?.[1];
  return path && `picture ${/([^/]*)\/?$/.exec(path)?.[1]}`;
}

/** Its messages to other tabs name a place with a space, as in `["","daily 3"]`. */
export const isItsMessage = (message: string): boolean => /\x20[\d,]+\x22\]$/.test(message);

/** What was saved under a picture's file name goes to the first picture that has nothing of its own. */
export async function claim(store: IDBObjectStore, storageKey: string): Promise<void> {
  const formerKey = formerKeyOf(storageKey);
  if (!formerKey) return;
  const [own, former] = await Promise.all([
    promisifyRequest(store.getKey(keysUnder(storageKey))),
    readEntries(store, keysUnder(formerKey)),
  ]);
  if (own || !former.length || former.some(([key]) => key[1] === CLAIMED_BY)) return;
  store.put(storageKey, [formerKey, CLAIMED_BY]);
  for (const [key, value] of former) {
    if (key.length === 2 || key[1] === CHOICES)
      store.put(value, [storageKey, ...key.slice(1)] as string[]);
    if (key.length === 2) store.delete(key as string[]);
  }
}

/** The storage key under which to look for chains. */
async function chainsKeyOf(store: IDBObjectStore, storageKey: string): Promise<string> {
  const formerKey = formerKeyOf(storageKey);
  if (!formerKey) return storageKey;
  const claimant = await promisifyRequest(store.get([formerKey, CLAIMED_BY]));
  return claimant === storageKey ? formerKey : storageKey;
}

/** Null for a puzzle that version 1 did not have. */
export async function keysOf(store: IDBObjectStore, place: Place): Promise<IDBKeyRange | null> {
  const name = chainName(place.id);
  return name ? keysUnder(await chainsKeyOf(store, place.storageKey), name) : null;
}

export async function readSaved(store: IDBObjectStore, place: Place): Promise<Found['saved']> {
  const keys = await keysOf(store, place);
  return keys && readChain(await readEntries(store, keys), place.id);
}

/** Version 1 had no choice of date: its one daily of each size was the one last played. */
export async function readDates(store: IDBObjectStore, storageKey: string): Promise<StoredChoices> {
  const key = await chainsKeyOf(store, storageKey);
  const entries = await readEntries(store, IDBKeyRange.bound([key, 'daily 3'], [key, 'daily 9']));
  return Object.fromEntries(
    chainsIn(entries).map((chain) => [
      seriesOf({ mode: 'daily', shape: square(+`${chain[0][0][1]}`.slice(-1)) }),
      fieldsOf(chainEnd(chain)).date,
    ]),
  );
}

/** Whether a chain has moved on since the record of its place last took account of it. */
export const isNewTo = (record: unknown, { revision }: Saved): boolean =>
  fieldsOf(record).legacy !== revision;

/** What a new record says of the chain, given the revisions that it is based on and the record before. */
export const recordFields = (basedOn: readonly string[], before: unknown): Fields => ({
  legacy: basedOn.findLast(isVersion1) ?? fieldsOf(before).legacy,
});

/** Where else a storage key's saves may be, as well as under it. */
export function readFormer(store: IDBObjectStore, storageKey: string): Promise<Entry[]> | Entry[] {
  const formerKey = formerKeyOf(storageKey);
  return formerKey ? readEntries(store, keysUnder(formerKey)) : [];
}

/** The attempts in chains that no record among these entries has taken account of. */
export function savesIn(entries: readonly Entry[]): { place: Place; saved: Saved }[] {
  const chains = chainsIn(entries);
  if (!chains.length) return [];
  const values = new Map(entries.map(([key, value]) => [JSON.stringify(key), value]));
  return chains.flatMap((chain) => {
    const [[[key]]] = chain;
    const id = chainId(chain);
    const saved = id && readChain(chain, id);
    if (!saved || saved === 'unreadable') return [];
    const place = { storageKey: `${values.get(JSON.stringify([key, CLAIMED_BY])) ?? key}`, id };
    const record = values.get(JSON.stringify(keyOf(place)));
    return isNewTo(record, saved) ? { place, saved } : [];
  });
}
