// Reads that span many places, each inside one IndexedDB transaction.

import { promisifyRequest } from 'idb-keyval';
import { isDate } from '../engine/dates.ts';
import { idText, readId, seriesOf } from '../engine/puzzle-id.ts';
import { readEntries, type Entry } from './entries.ts';
import { readPlace } from './places.ts';
import { readRecord } from './record.ts';
import type { Kept, Place } from './store.ts';
import * as version1 from './version-1/adapter.ts';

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
  const olderDates = version1.readDates(store, storageKey);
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
  const fromRecord = ([key, record]: Entry): Kept | [] => {
    const id = key.length === 2 && readId(`${key[1]}`);
    const saved = id && readRecord(record, id);
    if (!saved || saved === 'unreadable') return [];
    return { place: { storageKey: `${key[0]}`, id }, attempt: saved.attempt };
  };
  return [...entries.flatMap(fromRecord), ...version1.attemptsIn(entries)];
}
