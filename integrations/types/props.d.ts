// What React and Vue templates may pass. The build copies this folder beside index.d.ts.

import type { SlidePuzzle } from './index.js';

type OnOrOff = boolean | 'on' | 'off';

/** Narrower than the element's setters, which take any text, so that a misspelt choice is an error. */
interface Values {
  /** The size that it opens on, 3 to 8. */
  size: number | `${number}`;
  /** The mode that it opens on. */
  mode: SlidePuzzle['mode'];
  /** The sizes offered, such as `[3, 4]` or `"3 4"`. */
  sizes: readonly number[] | string;
  /** The modes offered, such as `['daily']` or `"daily practice"`. */
  modes: readonly SlidePuzzle['mode'][] | string;
  /** One fixed start, such as `"1 2 3/4 5 6/7 0 8"`. */
  board: readonly number[] | readonly (readonly number[])[] | string;
  /** Whether progress is saved in the browser. */
  save: OnOrOff;
  /** Embeds with the same key share progress. */
  storageKey: string;
  /** Adds a link to the site's own notice under "Privacy". */
  privacyUrl: string;
  /** The address that a shared result names. */
  shareUrl: string;
  /** The address of a picture to cut into tiles. */
  image: string;
  /** A description of the picture. */
  imageAlt: string;
  /** Whether picture tiles show numbers at first. */
  numbers: OnOrOff;
  /** What an arrow key moves at first. */
  arrows: SlidePuzzle['arrows'];
  /** With `line`, any tile in the gap's row or column pushes the tiles between. */
  reach: SlidePuzzle['reach'];
  /** `auto` follows the page's `color-scheme`. */
  theme: SlidePuzzle['theme'];
}

export type Props = { [Name in keyof Values]?: Values[Name] | null | undefined };
