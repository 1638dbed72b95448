// Reads that span many places, each inside one IndexedDB transaction.

import { promisifyRequest } from 'idb-keyval';
import { outranks } from '../engine/attempt.ts';
import { isDate } from '../engine/dates.ts';
import { idText, readId, seriesOf } from '../engine/puzzle-id.ts';
import { landDrafts } from './drafts.ts';
import { keysUnder, readEntries, type Entry } from './entries.ts';
import { asMarks, marksOf, SOLVED, united } from './marks.ts';
import type { Notes } from './notes.ts';
import { lookAt } from './places.ts';
import { readRecord } from './record.ts';
import { nameOf, type Found, type Holding, type Marks, type Place, type Sliced } from './store.ts';
import * as version1 from './version-1/adapter.ts';

const MOST_READ_APART = 30;

/** A place as it will be once its notes have landed. */
function holdingOf(place: Place, saved: Found['saved'], marks: Marks, notes?: Notes): Holding {
  if (saved === 'unreadable') return { place, isUnreadable: true, marks };
  const { landed } = landDrafts(saved, notes?.drafts(place) ?? []);
  const attempt = (landed ?? saved)?.attempt;
  return { place, attempt, marks: united(marks, marksOf(saved?.attempt), landed?.marks ?? []) };
}

/** The newest `count` dates before a place's, in keys that begin with these parts. */
async function datesBefore(
  store: IDBObjectStore,
  parts: string[],
  { id }: Place,
  count: number,
): Promise<string[]> {
  const series = seriesOf(id);
  const range = IDBKeyRange.bound([...parts, `${series}.0`], [...parts, idText(id)], false, true);
  const request = store.openKeyCursor(range, 'prev');
  const dates: string[] = [];
  for (let cursor; dates.length < count && (cursor = await promisifyRequest(request));) {
    dates.push(`${(cursor.key as string[])[parts.length]}`.slice(series.length + 1));
    if (dates.length < count) cursor.continue();
  }
  return dates;
}

/** At least the newest `count` dailies before a place's date. The work does not grow with the rest. */
export async function readDailiesBefore(
  store: IDBObjectStore,
  end: Place,
  count: number,
  notes: Notes,
): Promise<Holding[]> {
  const { storageKey, id } = end;
  const found = await Promise.all([
    datesBefore(store, [storageKey], end, count),
    datesBefore(store, [storageKey, SOLVED], end, count),
    version1.readDates(store, storageKey).then((dates) => dates[seriesOf(id)]),
  ]);
  const dates = [...new Set([...found.flat(), ...notes.places().map(({ id }) => id.date)])];
  return Promise.all(
    dates.filter(isDate).map(async (date) => {
      const place = { storageKey, id: { ...id, date } };
      const { saved, marks = [] } = await lookAt(store, place);
      return holdingOf(place, saved, marks, notes);
    }),
  );
}

export async function readUnder(
  store: IDBObjectStore,
  storageKeys?: readonly string[],
): Promise<Entry[]> {
  // One long read is quicker than a set's thousands of short ones.
  if (!storageKeys || storageKeys.length > MOST_READ_APART) return readEntries(store);
  const reads = storageKeys.flatMap((key) => [
    readEntries(store, keysUnder(key)),
    version1.readFormer(store, key),
  ]);
  return (await Promise.all(reads)).flat();
}

/** Replays every record among the entries. */
export function* holdingsIn(
  entries: readonly Entry[],
  notes: Notes,
  storageKeys?: readonly string[],
): Sliced<Holding[]> {
  const wanted = storageKeys && new Set(storageKeys);
  const places = new Map<string, { place: Place; saved: Found['saved']; marks: Marks }>();
  const at = (place: Place): { saved: Found['saved']; marks: Marks } => {
    const known = places.get(nameOf(place)) ?? { place, saved: null, marks: [] };
    places.set(nameOf(place), known);
    return known;
  };
  for (const [key, value] of entries) {
    const isMarks = key.length === 3 && key[1] === SOLVED;
    const id = (isMarks || key.length === 2) && readId(`${key.at(-1)}`);
    if (!id || wanted?.has(`${key[0]}`) === false) continue;
    const known = at({ storageKey: `${key[0]}`, id });
    if (isMarks) known.marks = asMarks(value);
    else known.saved = readRecord(value, id);
    yield;
  }
  for (const { place, saved } of version1.savesIn(entries)) {
    const known = at(place);
    if (known.saved !== 'unreadable' && outranks(saved.attempt, known.saved?.attempt))
      known.saved = saved;
  }
  const noted = new Set(notes.places().map(at));
  const holdings: Holding[] = [];
  for (const known of places.values()) {
    const { place, saved, marks } = known;
    if (wanted?.has(place.storageKey) ?? true)
      holdings.push(holdingOf(place, saved, marks, noted.has(known) ? notes : undefined));
    yield;
  }
  return holdings;
}
