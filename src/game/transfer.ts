// "Save a copy" and "Load a copy".

import { isBegun, outranks } from '../engine/attempt.ts';
import { writeCopy, type Copy } from '../storage/copy.ts';
import { nameOf, type Kept } from '../storage/store.ts';
import type { Shelf } from './shelf.ts';
import type { World } from './world.ts';

/** Where storage fails, the boards in this embed are all that there is to give. */
export async function exportProgress(
  { preferences, held, saved }: Shelf,
  { store }: World,
): Promise<string> {
  const { save } = preferences.settings;
  const { place } = preferences.current;
  const stored = save ? await store.everything().catch(() => []) : [];
  const boards = new Map<string, Kept>();
  for (const kept of stored) {
    const name = nameOf(kept.place);
    if (outranks(kept.attempt, boards.get(name)?.attempt)) boards.set(name, kept);
  }
  for (const kept of held) boards.set(nameOf(kept.place), kept);
  // Without storage, nothing else would bring back a practice board that is still untouched.
  if (!save && saved?.attempt && place.id.mode === 'practice') {
    boards.set(nameOf(place), { place, attempt: saved.attempt });
  }
  return writeCopy({ boards: [...boards.values()], open: place });
}

/** Gives the number of boards taken. Those that storage cannot take last as long as the page. */
export async function importProgress(
  { boards, open }: Copy,
  shelf: Shelf,
  world: World,
): Promise<number> {
  const { preferences } = shelf;
  const worthKeeping = boards.filter(
    ({ place, attempt }) => isBegun(attempt) || place.id.mode === 'practice',
  );
  const unopened = worthKeeping.filter(({ place }) => !shelf.hasOpened(place));
  const stored = preferences.settings.save
    ? await world.store.merge(unopened, `${world.randomId()}-1`).catch(() => null)
    : null;
  const merged = new Set(stored === null ? [] : unopened);
  const taken = worthKeeping.filter((kept) => !merged.has(kept) && shelf.take(kept));
  const { save, storageKey } = preferences.settings;
  if (!save && open.storageKey === storageKey) preferences.turnTo(open.id);
  shelf.open();
  return (stored ?? 0) + taken.length;
}
