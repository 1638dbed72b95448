// The value of a shared link's parameter: a version, a digest of the storage key, and a puzzle.

import { idText, readId, type PuzzleId } from '../engine/puzzle-id.ts';
import { hashText } from '../engine/random.ts';
import { sameShape } from '../engine/shape.ts';
import type { Settings } from '../settings/table.ts';
import type { Setup } from './setup.ts';
import type { PuzzleState } from './state.ts';

export type LinkFault = 'linkDamaged' | 'linkNotOffered' | 'linkFuture';

/** The part of a snapshot that links go by. */
interface Embed {
  readonly settings: Settings;
  readonly setup: Setup;
  readonly state: PuzzleState;
  readonly today: string;
}

const prefixOf = (storageKey: string): string => `1.${(hashText(storageKey) >>> 0).toString(36)}.`;

/** The link to the open board, unplayed. */
export function linkOf({ settings, setup: { id }, state }: Embed): string {
  return prefixOf(settings.storageKey) + idText(id.date ? id : { ...id, start: state.start });
}

export const hasKeyOf = (link: string, storageKey: string): boolean =>
  link.startsWith(prefixOf(storageKey));

/** The puzzle that a link names, if this embed offers it. */
export function readLink(link: string, embed: Embed): PuzzleId | LinkFault {
  const { settings, setup, today } = embed;
  const id = readId(/^1\.\w+\.(.*)/.exec(link)?.[1] ?? '');
  if (!id || !(id.date ?? id.start)) return 'linkDamaged';
  const isAllowed = settings.board
    ? idText(id) === idText(setup.id)
    : id.shuffle === setup.id.shuffle &&
      setup.modes.some((mode) => mode === id.mode) &&
      setup.sizes.some((shape) => sameShape(shape, id.shape));
  if (!isAllowed || !hasKeyOf(link, settings.storageKey)) return 'linkNotOffered';
  if (!id.date) return id;
  if (settings.date) return id.date === settings.date ? id : 'linkNotOffered';
  return id.date > today ? 'linkFuture' : id.date < settings.since ? 'linkNotOffered' : id;
}
