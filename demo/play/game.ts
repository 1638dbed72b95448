// The puzzle, set by the preferences through its public names.

import { dateIn } from '../../src/engine/zones.ts';
import { dropLink, invitationOn, NUMBERS_QUERY } from './invitation.ts';
import { tagFor } from './language.ts';
import { photo } from './photo.ts';
import {
  adopt,
  change,
  ownPreferences,
  preferences,
  SIZES,
  type Preferences,
} from './preferences.ts';

export const puzzle = document.createElement('slide-puzzle');

/** What a link has set for this tab, until the player chooses another board. */
let invitation: Partial<Preferences> | undefined;
let wasInvited = false;

const zone = (): string => (preferences.hasOwnMidnight ? 'local' : 'UTC');

export const today = (): string => dateIn(Date.now(), zone());

export function configureGame(isDark: boolean): void {
  const { language, pushesLine, showsScenes, showsPhoto, isGentle, size, mode } = preferences;
  const shown = showsPhoto ? photo : undefined;
  const attributes = {
    lang: tagFor(language),
    theme: isDark ? 'dark' : 'light',
    'time-zone': zone(),
    resume: 'unfinished',
    reach: pushesLine && 'line',
    sizes: isGentle ? '3x2' : SIZES.join(' '),
    size: !isGentle && size,
    mode,
    shuffle: isGentle && 'light',
    scenes: showsScenes && 'on',
    image: shown?.address,
    'image-position': shown && `${shown.position}% ${shown.position}%`,
    'storage-key': shown && `photo ${shown.id}`,
    'share-url': !showsScenes && NUMBERS_QUERY,
    // Nobody else could see the photo.
    hide: (shown || isGentle) && 'share',
  };
  for (const [name, value] of Object.entries(attributes)) {
    if (!value) puzzle.removeAttribute(name);
    else if (value !== puzzle.getAttribute(name)) puzzle.setAttribute(name, value);
  }
}

/** The player's own choice of board, which is the one to come back to. */
export function choose(changes: Partial<Preferences> = {}): void {
  const { size, mode, isGentle, showsPhoto, showsScenes } = preferences;
  invitation = undefined;
  dropLink(today());
  // These are stored together, so that two tabs cannot mix theirs.
  change({ size, mode, isGentle, showsPhoto, showsScenes, ...changes });
}

/** The game changes its own size or mode for a link, and for "Try the 4 × 4". */
function followGame(): void {
  const shown = {
    size: preferences.isGentle ? preferences.size : `${puzzle.size}`,
    mode: puzzle.mode,
  };
  if (shown.size === preferences.size && shown.mode === preferences.mode) return;
  if (invitation || !preferences.mode) adopt(shown);
  else choose(shown);
}

const gameOf = ({ mode, isGentle, size, showsPhoto }: Preferences): string =>
  `${mode} ${isGentle || size} ${showsPhoto}`;

/** Whether a link has taken this tab to another game than the player's own. */
export const isAway = (): boolean =>
  !!invitation && gameOf(preferences) !== gameOf(ownPreferences());

export function leaveLink(): void {
  invitation = undefined;
  dropLink(today());
  adopt(ownPreferences());
}

export function setUpGame(): void {
  invitation = invitationOn(today());
  wasInvited = !!invitation;
  if (invitation) adopt(invitation);
  puzzle.addEventListener('slide-puzzle-change', () => void puzzle.ready.then(followGame));
  puzzle.addEventListener('slide-puzzle-move', () => {
    const { size, mode } = preferences;
    if (invitation || location.search)
      dropLink(today(), invitation && { ...invitation, size, mode });
  });
  // A choice is made in a sheet, and the entry of the history that is under the sheet's still has the link.
  addEventListener('popstate', () => wasInvited && !invitation && dropLink(today()));
}
