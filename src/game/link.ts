// The value of a shared link's parameter: a version, a digest of the storage key, and a puzzle.

import { idText, readId, type PuzzleId } from '../engine/puzzle-id.ts';
import { hashText } from '../engine/random.ts';
import { sameShape } from '../engine/shape.ts';
import type { Snapshot } from './snapshot.ts';

export type LinkFault = 'linkDamaged' | 'linkNotOffered' | 'linkFuture';

const prefixOf = (storageKey: string): string => `1.${(hashText(storageKey) >>> 0).toString(36)}.`;

/** The link to the open board, unplayed. */
export function linkOf({ settings, settled: { id }, state }: Snapshot): string {
  return prefixOf(settings.storageKey) + idText(id.date ? id : { ...id, start: state.start });
}

/** A link in a message often takes the sentence's last marks with it. */
const tidied = (link: string): string =>
  link
    .toLowerCase()
    .trim()
    .replace(/[\s.,;:!?)\]>"'/]{1,9}$/, '');

export const hasKeyOf = (link: string, { settings }: Snapshot): boolean =>
  tidied(link).startsWith(prefixOf(settings.storageKey));

/** The puzzle that a link names, if this embed offers it. */
export function readLink(link: string, snapshot: Snapshot): PuzzleId | LinkFault {
  const { settings, settled, today } = snapshot;
  const id = readId(/^1\.\w+\.(.*)/.exec(tidied(link))?.[1] ?? '');
  if (!id || !(id.date ?? id.start)) return 'linkDamaged';
  const isOnOffer = settings.board
    ? idText(id) === idText(settled.id)
    : id.shuffle === settled.id.shuffle &&
      settled.modes.some((mode) => mode === id.mode) &&
      settled.sizes.some((shape) => sameShape(shape, id.shape));
  if (!isOnOffer || !hasKeyOf(link, snapshot)) return 'linkNotOffered';
  if (!id.date) return id;
  if (settings.date) return id.date === settings.date ? id : 'linkNotOffered';
  return id.date > today ? 'linkFuture' : id.date < settings.since ? 'linkNotOffered' : id;
}
