// Web Storage takes a write at once, where IndexedDB needs the page to live a little longer.
// So whatever is on its way to IndexedDB waits here. It may be denied or full, and then does nothing.

import { readId } from '../engine/puzzle-id.ts';
import { writerOf } from './drafts.ts';
import { fieldsOf, readRecord, toRecord, type Fields } from './record.ts';
import { keyOf, nameOf, type Draft, type Place, type StoredChoices } from './store.ts';

const PREFIX = 'slide-puzzle:';

function using<Result>(work: (storage: Storage) => Result): Result | undefined {
  try {
    return work(localStorage);
  } catch {
    return undefined;
  }
}

const keysFrom = (start: string): string[] =>
  using((storage) => Object.keys(storage).filter((key) => key.startsWith(start))) ?? [];

const read = (key: string): Fields => fieldsOf(using((storage) => JSON.parse(storage[key])));
const remove = (key: string): void => using((storage) => storage.removeItem(key));

// Each revision has its own key, so that another tab which removes one cannot hit a newer one.
const draftKey = (place: Place, revision = ''): string => PREFIX + nameOf(place) + revision;
const choicesKey = (storageKey: string): string => `${PREFIX}choices:${storageKey}`;

export function noteDraft(place: Place, draft: Draft): void {
  const { revision, follows, unsaved } = draft;
  const earlier = keysFrom(draftKey(place, writerOf(revision)));
  using((storage) => {
    const note = {
      key: keyOf(place),
      formerKey: place.formerKey,
      follows,
      unsaved,
      ...toRecord(draft),
    };
    storage.setItem(draftKey(place, revision), JSON.stringify(note));
    earlier.forEach(remove);
  });
}

/** `own` is a draft that the caller has in hand, which need not be read back. */
export const notedDrafts = (place: Place, own?: Draft | null): Draft[] =>
  keysFrom(draftKey(place)).flatMap((key) => {
    if (own && key === draftKey(place, own.revision)) return [];
    const note = read(key);
    const saved = readRecord(note, place.id);
    if (saved === 'unreadable' || !Array.isArray(note.follows)) return [];
    return { ...saved, follows: note.follows.map(String), unsaved: note.unsaved === true };
  });

export const dropDraft = (place: Place, { revision }: Draft): void =>
  remove(draftKey(place, revision));

/** Every place with a draft. */
export const notedPlaces = (): Place[] =>
  keysFrom(`${PREFIX}[`).flatMap((noteKey) => {
    const { key, formerKey } = read(noteKey);
    const id = Array.isArray(key) && readId(`${key[1]}`);
    return id
      ? { storageKey: `${key[0]}`, formerKey: formerKey ? `${formerKey}` : undefined, id }
      : [];
  });

export const noteChoices = (storageKey: string, choices: StoredChoices): void =>
  using((storage) => storage.setItem(choicesKey(storageKey), JSON.stringify(choices)));

export const notedChoices = (storageKey: string): StoredChoices => read(choicesKey(storageKey));

export const dropChoices = (storageKey: string): void => remove(choicesKey(storageKey));

export const dropAll = (): void => keysFrom(PREFIX).forEach(remove);
