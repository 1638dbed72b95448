// A link that has opened a board: a friend's, or the album's. It holds for this tab alone, and changes no setting.

import { idText, readId, type PuzzleId } from '../../src/engine/puzzle-id.ts';
import { linkIn } from '../../src/settings/query.ts';
import { SIZES, type Preferences } from './preferences.ts';

/** A link says this if its sender plays with numbers. Any other is to a picture. */
export const NUMBERS_QUERY = '?tiles=numbers';

/** How a link of version 1 begins if its puzzle has no storage key. */
const PREFIX = '1.0.';

export const queryFor = (id: PuzzleId): string => `?slide-puzzle=${PREFIX}${idText(id)}`;

/** What it takes for the page to offer the link's board. A link that is damaged needs nothing. */
function needsOfLink(): Partial<Preferences> | undefined {
  const link = linkIn(location.search);
  const id = link?.startsWith(PREFIX) && readId(link.slice(PREFIX.length));
  if (!id) return;
  const isPicture = !location.search.startsWith(NUMBERS_QUERY);
  const isGentle = id.shuffle === 'light';
  const size = `${id.shape.columns}`;
  return {
    showsPhoto: false,
    isGentle,
    // The game does not follow a used link again, so a reload has only these to go by.
    size: SIZES.includes(size) ? size : '',
    mode: id.mode === 'fixed' ? '' : id.mode,
    ...(isPicture && { showsScenes: true }),
  };
}

/** Once the player has moved, the link leaves the address. A reload on the same day still comes back to its board. */
export function invitationOn(today: string): Partial<Preferences> | undefined {
  const { invitedOn, needs } = history.state ?? {};
  return needsOfLink() ?? (invitedOn === today ? needs : undefined);
}

export function dropLink(today: string, needs?: Partial<Preferences>): void {
  history.replaceState(
    { ...history.state, invitedOn: needs && today, needs },
    '',
    location.pathname,
  );
}
