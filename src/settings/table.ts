// Every attribute of <slide-puzzle>. Its property follows from its row, and the build turns the
// comments into the API table, the manifest and the types. A property is a string or, for `onOrOff`,
// a boolean, unless a tag says more:
//
// - `@gives` is the type that it reads as.
// - `@takes` is what it takes besides the attribute's text.
// - `@only` is all that a framework's template may pass, so that a misspelt choice is a type error.

import { board } from './board-reader.ts';
import { date } from './date-reader.ts';
import { aspect, hide, position } from './look-readers.ts';
import {
  shuffle,
  anyText,
  image,
  languageTag,
  link,
  mode,
  modes,
  oneOf,
  onOrOff,
  unquotedText,
  words,
} from './simple-readers.ts';
import { size, sizes } from './size-readers.ts';
import { timeZone } from './zone-reader.ts';

export const SETTINGS = {
  /**
   * The size that it opens on: 3 to 8, or columns × rows as in `4x3`.
   * @default The player's last size if offered, else the first offered
   * @gives number
   * @takes number
   * @only number | `${number}` | `${number}x${number}`
   */
  size,
  /**
   * `daily` or `practice`: the mode that it opens on.
   * @default The player's last mode if offered, else the first offered
   * @gives Mode
   * @only 'daily' | 'practice'
   */
  mode,
  /**
   * The sizes offered. `size` is always among them. With one, there is no picker.
   * @default `3 4`
   * @gives number[]
   * @takes number | readonly (number | string)[]
   */
  sizes,
  /**
   * The modes offered. `mode` is always among them. With one, there is no picker.
   * @default `daily practice`
   * @gives Mode[]
   * @takes readonly string[]
   * @only readonly ('daily' | 'practice')[] | string
   */
  modes,
  /**
   * One fixed start, such as `1 2 3/4 5 6/7 0 8`. It sets the size, and there are no pickers.
   * @gives readonly number[] | null
   * @takes readonly number[] | readonly (readonly number[])[]
   */
  board,
  /**
   * How well dailies and practice boards are mixed: `light` (5 to 8 moves from the goal), `medium` (12 to 18) or `full`. Each has its own progress.
   * @default `full`
   * @only 'light' | 'medium' | 'full'
   */
  shuffle,
  /** `YYYY-MM-DD`. Daily is that date's board and no other, with that date's progress. It may be in the future. */
  date,
  /**
   * `YYYY-MM-DD`: the first date that "Earlier boards" and links offer.
   * @default 30 days back, and any older date with a saved attempt. Links have no limit
   */
  since: date,
  /**
   * Whose midnight brings the next daily: a name such as `Europe/London`, an offset such as `+05:30`, or `local` for each reader's own.
   * @default `UTC`
   */
  timeZone,
  /**
   * `on` or `off`. Off never touches storage and shows no warning.
   * @default `on`
   */
  save: onOrOff(true),
  /**
   * Embeds with the same key share progress. Each `board` has its own progress under a key.
   * @default One per [picture](embedding.md#pictures), else one for the site
   */
  storageKey: unquotedText,
  /** A link to your own notice, shown under "Privacy". http(s) or relative. */
  privacyUrl: link,
  /**
   * The address that a shared result names. http(s) or relative.
   * @default The page's
   */
  shareUrl: link,
  /** The address of a picture to cut into tiles. `{date}` in it stands for the open daily's date. */
  image,
  /** A description of the picture. */
  imageAlt: anyText,
  /**
   * The part of the picture to keep when cropping, as in CSS `object-position`: percentages and keywords.
   * @default `center`
   */
  imagePosition: position,
  /**
   * The board's width ÷ height, from 1/3 to 3, as in `3/2`, `3:2` or `1.5`; or `image` for the picture's own.
   * @default Square tiles
   * @gives number | 'image' | null
   * @takes number
   */
  aspect,
  /** A title above the game. */
  heading: words,
  /** Shown and announced on the win, and whenever the board is finished. Line breaks are kept. */
  solvedText: words,
  /** A link shown with the win, labelled with its host. http(s) or relative. */
  solvedUrl: link,
  /**
   * The [controls to leave out](#hiding-controls), or `all`.
   * @gives string[]
   * @takes readonly string[]
   */
  hide,
  /**
   * `on` or `off`: numbers on picture tiles at first. The player can switch them.
   * @default `on`
   */
  numbers: onOrOff(true),
  /**
   * `on` or `off`: the [coach](hints.md#the-coach) at first. The player can switch it; with its switch hidden, this decides.
   * @default `off`
   */
  coach: onOrOff(false),
  /**
   * `gap` or `tile`: what an arrow key moves at first. The player can switch it.
   * @default `gap`
   * @only 'gap' | 'tile'
   */
  arrows: oneOf('gap', 'tile'),
  /**
   * `tile` or `line`. With `line`, any tile in the gap's row or column pushes those between, each as one move.
   * @default `tile`
   * @only 'tile' | 'line'
   */
  reach: oneOf('tile', 'line'),
  /**
   * `auto` (follows the page's `color-scheme`), `light` or `dark`.
   * @default `auto`
   * @only 'auto' | 'light' | 'dark'
   */
  theme: oneOf('auto', 'light', 'dark'),
  /**
   * A language tag.
   * @default The nearest ancestor's, else English
   */
  lang: languageTag,
};

export type SettingName = keyof typeof SETTINGS;

/** What the author has set. */
export type Settings = { readonly [Name in SettingName]: (typeof SETTINGS)[Name]['fallback'] };

export const SETTING_NAMES = Object.keys(SETTINGS) as SettingName[];

export const DEFAULTS = Object.fromEntries(
  SETTING_NAMES.map((name) => [name, SETTINGS[name].fallback]),
) as Settings;

export const attributeOf = (name: SettingName): string =>
  name.replace(/[A-Z]/g, '-$&').toLowerCase();
