// Reads that span many places, each inside one IndexedDB transaction.

import { promisifyRequest } from 'idb-keyval';
import { isDate } from '../engine/dates.ts';
import { idText, readId, seriesOf, type PuzzleId } from '../engine/puzzle-id.ts';
import { square } from '../engine/shape.ts';
import { fieldsOf, readRecord } from './record.ts';
import { nameOf, type Kept, type Place, type StorageKeys, type StoredChoices } from './store.ts';
import { CHOICES, HEIR, keysUnder, olderKeyOf, readEntries, readPlace } from './transactions.ts';
import { chainEnd, chainId, chainsIn, readChain, type Entry } from './version-1.ts';

/** Version 1 had no choice of date: its one daily of each size was the one last played. */
async function readOlderDates(store: IDBObjectStore, keys: StorageKeys): Promise<StoredChoices> {
  const key = await olderKeyOf(store, keys);
  const entries = await readEntries(store, IDBKeyRange.bound([key, 'daily 3'], [key, 'daily 9']));
  return Object.fromEntries(
    chainsIn(entries).map((chain) => [
      seriesOf({ mode: 'daily', shape: square(+`${chain[0][0][1]}`.slice(-1)) }),
      fieldsOf(chainEnd(chain)).date,
    ]),
  );
}

/** What was saved under a picture's file name goes to the first picture that has nothing of its own. */
async function inherit(
  store: IDBObjectStore,
  storageKey: string,
  formerKey: string,
): Promise<void> {
  const [own, former] = await Promise.all([
    promisifyRequest(store.getKey(keysUnder(storageKey))),
    readEntries(store, keysUnder(formerKey)),
  ]);
  if (own || !former.length || former.some(([key]) => key[1] === HEIR)) return;
  store.put(storageKey, [formerKey, HEIR]);
  for (const [key, value] of former) {
    if (key.length === 2 || key[1] === CHOICES)
      store.put(value, [storageKey, ...key.slice(1)] as string[]);
    if (key.length === 2) store.delete(key as string[]);
  }
}

export async function readChoices(
  store: IDBObjectStore,
  keys: StorageKeys,
): Promise<StoredChoices> {
  if (keys.formerKey) await inherit(store, keys.storageKey, keys.formerKey);
  const [dates, choices] = await Promise.all([
    readOlderDates(store, keys),
    readEntries(store, keysUnder(keys.storageKey, CHOICES)),
  ]);
  return { ...dates, ...Object.fromEntries(choices.map(([key, value]) => [key[2], value])) };
}

/** At least the newest `count` dailies before a place's date. The work does not grow with the rest. */
export async function readDailiesBefore(
  store: IDBObjectStore,
  end: Place,
  count: number,
): Promise<Kept[]> {
  const { storageKey, id } = end;
  const series = seriesOf(id);
  const range = IDBKeyRange.bound(
    [storageKey, `${series}.0`],
    [storageKey, idText(id)],
    false,
    true,
  );
  const olderDates = readOlderDates(store, end);
  const request = store.openKeyCursor(range, 'prev');
  const dates: unknown[] = [];
  for (let cursor; dates.length < count && (cursor = await promisifyRequest(request));) {
    if (dates.push(`${(cursor.key as string[])[1]}`.slice(series.length + 1)) < count)
      cursor.continue();
  }
  const places = [...dates, (await olderDates)[series]]
    .filter(isDate)
    .map((date) => ({ ...end, id: { ...id, date } }));
  const contents = await Promise.all(places.map((place) => readPlace(store, place, true)));
  return contents.flatMap(({ saved }, index) =>
    saved && saved !== 'unreadable' ? { place: places[index], attempt: saved.attempt } : [],
  );
}

/** Every attempt that can be read. A place comes twice if version 1 has saved there since its record. */
export async function readEverything(store: IDBObjectStore): Promise<Kept[]> {
  const entries = await readEntries(store);
  const heirs = new Map(
    entries.filter(([key]) => key[1] === HEIR).map(([key, heir]) => [key[0], heir]),
  );
  const legacies = new Map<string, unknown>();
  const fromRecord = ([key, record]: Entry): Kept | [] => {
    const id = key.length === 2 && readId(`${key[1]}`);
    const saved = id && readRecord(record, id);
    if (!saved || saved === 'unreadable') return [];
    const place = { storageKey: `${key[0]}`, id };
    legacies.set(nameOf(place), fieldsOf(record).legacy);
    return { place, attempt: saved.attempt };
  };
  const fromChain = (chain: Entry[]): Kept | [] => {
    const [[[storageKey]]] = chain;
    const id: PuzzleId | null = chainId(chain);
    const saved = id && readChain(chain, id);
    if (!saved || saved === 'unreadable') return [];
    const place = { storageKey: `${heirs.get(storageKey) ?? storageKey}`, id };
    return legacies.get(nameOf(place)) === saved.revision ? [] : { place, attempt: saved.attempt };
  };
  return [...entries.flatMap(fromRecord), ...chainsIn(entries).flatMap(fromChain)];
}
