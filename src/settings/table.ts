// Every attribute of <slide-puzzle>. Its property follows from its row, and the build turns the
// comments into the API table, the manifest and the types. The table has each comment's first
// sentence, so keep that short. A property is a string or, for `onOrOff`, a boolean, unless a tag says more:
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
   * The size that it opens on: 3 to 8, or as in `4x3`. Unset, it is the player's last if that is offered, else the first offered.
   * @default The player's last
   * @gives number
   * @takes number
   * @only number | `${number}` | `${number}x${number}`
   */
  size,
  /**
   * The mode that it opens on: `daily` or `practice`. Unset, it is chosen as `size` is.
   * @default The player's last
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
   * How well boards are mixed: `light`, `medium` or `full`. Light is 5 to 8 moves from the goal, and medium 12 to 18. Each has its own progress.
   * @default `full`
   * @only 'light' | 'medium' | 'full'
   */
  shuffle,
  /** One date's daily and no other, as `YYYY-MM-DD`. It has that date's progress, and may be in the future. */
  date,
  /**
   * The first date that "Earlier boards" and links offer. Unset, the list also has any older date with a saved attempt, and links have no limit.
   * @default 30 days back
   */
  since: date,
  /**
   * Whose midnight brings the next daily. It is a name such as `Europe/London`, an offset such as `+05:30`, or `local` for each reader's own.
   * @default `UTC`
   */
  timeZone,
  /**
   * Whether progress is kept: `on` or `off`. Off never touches storage and shows no warning.
   * @default `on`
   */
  save: onOrOff(true),
  /**
   * Embeds with the same key share progress. Unset, each [picture](embedding.md#pictures) has its own, and numbered puzzles share one. Each `board` has its own progress under a key.
   * @default By picture
   */
  storageKey: unquotedText,
  /** A link to your own notice, shown under "Privacy". */
  privacyUrl: link,
  /**
   * The address that a shared result names.
   * @default The page's
   */
  shareUrl: link,
  /** The address of a picture to cut into tiles. `{date}` in it stands for the open daily's date. */
  image,
  /** A description of the picture. */
  imageAlt: anyText,
  /**
   * The part of the picture to keep when cropping. It takes percentages and keywords, as CSS `object-position` does.
   * @default `center`
   */
  imagePosition: position,
  /**
   * The board's width ÷ height, from 1/3 to 3. Write `3/2`, `3:2` or `1.5`, or `image` for the picture's own.
   * @default Square tiles
   * @gives number | 'image' | null
   * @takes number
   */
  aspect,
  /** A title above the game. */
  heading: words,
  /** Shown and announced with the win. It stays while the board is finished, and keeps its line breaks. */
  solvedText: words,
  /** A link shown with the win, labelled with its host. */
  solvedUrl: link,
  /**
   * The [controls to leave out](#hiding-controls), or `all`.
   * @gives string[]
   * @takes readonly string[]
   */
  hide,
  /**
   * `on` or `off`: numbers on picture tiles, until the player switches.
   * @default `on`
   */
  numbers: onOrOff(true),
  /**
   * `on` or `off`: the [coach](hints.md#the-coach) at first. With its switch hidden, the player cannot change it.
   * @default `off`
   */
  coach: onOrOff(false),
  /**
   * `gap` or `tile`: what an arrow moves, until the player switches.
   * @default `gap`
   * @only 'gap' | 'tile'
   */
  arrows: oneOf('gap', 'tile'),
  /**
   * What a press can slide: `tile` or `line`. With `line`, any tile in the gap's row or column pushes those between, each as one move.
   * @default `tile`
   * @only 'tile' | 'line'
   */
  reach: oneOf('tile', 'line'),
  /**
   * `auto`, `light` or `dark`. Auto follows the page's `color-scheme`.
   * @default `auto`
   * @only 'auto' | 'light' | 'dark'
   */
  theme: oneOf('auto', 'light', 'dark'),
  /**
   * A language tag.
   * @default Inherited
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
