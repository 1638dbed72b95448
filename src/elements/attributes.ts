// The one place where attribute values are read, as people and CMS editors write them.

import { GAP, isSize, isSolved, type Tiles } from '../engine/board.ts';
import { findFault } from '../engine/faults.ts';
import type { Arrows, Mode } from '../game/state.ts';
import { describeFault } from '../messages/board-faults.ts';
import { standardTag } from '../messages/catalogues.ts';
import { en, type Phrase } from '../messages/en.ts';

export type Reach = 'tile' | 'line';
export type Theme = 'auto' | 'light' | 'dark';

export interface Settings {
  size: number | null;
  mode: Mode | null;
  sizes: readonly number[];
  modes: readonly Mode[];
  board: Tiles | null;
  save: boolean;
  storageKey: string;
  privacyUrl: string;
  shareUrl: string;
  image: string;
  imageAlt: string;
  numbers: boolean;
  arrows: Arrows;
  reach: Reach;
  theme: Theme;
  lang: string;
}

export interface Reading<Value> {
  value: Value;
  /** Present if the value is the default because the given one could not be read. */
  refusal?: { report: string; cause: Phrase };
}

interface Reader<Value> {
  fallback: Value;
  accepts: string;
  read(text: string): Value;
}

const LONGEST_VALUE = 2048;
const LONGEST_IMAGE = 2 * 1024 * 1024;
const LONGEST_QUOTATION = 80;

class Refusal {
  readonly cause: Phrase;

  constructor(cause: string | Phrase) {
    this.cause = typeof cause === 'string' ? () => cause : cause;
  }
}

function refuse(cause: string | Phrase): never {
  throw new Refusal(cause);
}

const QUOTES = /["'`‘-‟′″«»‹›「」]/g;
const WRAPPED_IN_QUOTES = new RegExp(`^${QUOTES.source}(.*)${QUOTES.source}$`, 's');
const INVISIBLE = /\p{Cf}/gu;
const ARABIC_DIGITS = /[٠-٩۰-۹]/g;
const SEPARATORS = /<br\s*\/?>|\band\b|[\s,;/\\|()[\]{}、،]/;
const GAP_MARK = /^(_+|[-–—x×*.□]|gap|blank|empty)$/;

/** Lower-case ASCII where there is an ASCII reading, without the quotes that editors add. */
const plain = (text: string): string =>
  text
    .normalize('NFKC')
    .replace(QUOTES, '')
    .replace(INVISIBLE, '')
    .replace(ARABIC_DIGITS, (digit) => `${digit.charCodeAt(0) % 16}`)
    .toLowerCase()
    .trim();

const unquoted = (text: string): string => text.replace(WRAPPED_IN_QUOTES, '$1').trim();

const wordsOf = (text: string): string[] => text.split(SEPARATORS).filter(Boolean);

/** Closes up `4 × 4` and `3 to 5`, so that each is one word. */
const sizeWords = (text: string): string =>
  plain(text)
    .replace(/\s*([x×✕*]|by)\s*/g, 'x')
    .replace(/(\d)\s*([-–]|to)\s*/g, '$1-');

function readSize(text: string): number {
  const [, side, other = side] = /^(\d+)(?:\.0+|x(\d+))?$/.exec(sizeWords(text)) ?? [];
  if (side && +side !== +other) refuse('boards are square');
  if (isSize(+side)) return +side;
  const meant = Math.sqrt(parseInt(plain(text)) + 1);
  refuse(
    isSize(meant)
      ? `size is the side: the ${meant ** 2 - 1}-puzzle is size ${meant}`
      : 'sizes run from 3 to 8',
  );
}

function readSizeRange(word: string): number[] {
  const [from, to = from, ...rest] = word.split('-').map(readSize);
  if (to < from || rest.length) refuse('a range runs upward, as in 3-5');
  return Array.from({ length: to - from + 1 }, (_, index) => from + index);
}

function readMode(text: string): Mode {
  const mode = plain(text).replace('practise', 'practice');
  return mode === 'daily' || mode === 'practice' ? mode : refuse('modes are daily and practice');
}

const listOf = <Value>(values: Value[]): Value[] =>
  values.length ? [...new Set(values)] : refuse('the list is empty');

function readBoard(text: string): Tiles {
  const words = wordsOf(plain(text));
  // A 3 × 3 needs no separators: 123456708, or 123/456/7_8. A spreadsheet's 1.0 is one tile.
  const isPacked = words.every((word) => /^(?!\d+\.0+$)[\d_x×*.-]{3,}$/.test(word));
  const cells = (isPacked ? [...words.join('')] : words).map((word) =>
    GAP_MARK.test(word) ? GAP : /^\d+(\.0+)?$/.test(word) ? +word : word,
  );
  const fault = findFault(cells);
  if (fault) refuse((messages) => describeFault(fault, messages));
  if (isSolved(cells as Tiles)) refuse((messages) => messages.boardFinished);
  return Object.freeze(cells as Tiles);
}

function readAddress(text: string, allowed: RegExp, cause: string | Phrase): string {
  const address = unquoted(text);
  try {
    // Against an https base, a relative address passes whatever the page's own scheme is.
    if (allowed.test(new URL(address, 'https://a/').href)) return address;
  } catch {
    // Not an address at all.
  }
  refuse(cause);
}

const oneOf = <Value extends string>(...values: Value[]): Reader<Value> => ({
  fallback: values[0],
  accepts: values.join(', '),
  read: (text) => values.find((value) => value === plain(text)) ?? refuse('it is not a choice'),
});

const onOrOff: Reader<boolean> = {
  fallback: true,
  accepts: 'on, off',
  read: (text) =>
    /^(on|true|yes|1)$/.test(plain(text)) ||
    (/^(off|false|no|0)$/.test(plain(text)) ? false : refuse('it is not a choice')),
};

const link: Reader<string> = {
  fallback: '',
  accepts: 'an address such as /page or https://example.com/page',
  read: (text) => readAddress(text, /^https?:/, 'only http(s) and relative addresses are allowed'),
};

const anyText = `text of up to ${LONGEST_VALUE} characters`;

const READERS: { [Name in keyof Settings]: Reader<Settings[Name]> } = {
  size: { fallback: null, accepts: 'a number from 3 to 8', read: readSize },
  mode: { fallback: null, accepts: 'daily, practice', read: readMode },
  sizes: {
    fallback: [3, 4],
    accepts: 'a list of numbers from 3 to 8',
    read: (text) => listOf(wordsOf(sizeWords(text)).flatMap(readSizeRange)),
  },
  modes: {
    fallback: ['daily', 'practice'],
    accepts: 'daily, practice or both',
    read: (text) => listOf(wordsOf(plain(text)).map(readMode)),
  },
  board: { fallback: null, accepts: 'a solvable board such as 1 2 3/4 5 6/7 0 8', read: readBoard },
  save: onOrOff,
  storageKey: { fallback: '', accepts: anyText, read: unquoted },
  privacyUrl: link,
  shareUrl: link,
  image: {
    fallback: '',
    accepts: 'an http(s), relative, blob: or data:image address of up to 2 MB',
    read: (text) =>
      readAddress(text, /^(https?:|blob:|data:image\/)/i, (messages) => messages.imageAddress),
  },
  imageAlt: { fallback: '', accepts: anyText, read: (text) => text },
  numbers: onOrOff,
  arrows: oneOf('gap', 'tile'),
  reach: oneOf('tile', 'line'),
  theme: oneOf('auto', 'light', 'dark'),
  lang: {
    fallback: '',
    accepts: 'a language tag such as de or pt-BR',
    read: (text) => standardTag(plain(text)) ?? refuse('it is not a language tag'),
  },
};

export const SETTING_NAMES = Object.keys(READERS) as (keyof Settings)[];

export const attributeOf = (name: keyof Settings): string =>
  name.replace(/[A-Z]/, '-$&').toLowerCase();

export const quote = (text: string): string =>
  `"${text.slice(0, LONGEST_QUOTATION)}${text.length > LONGEST_QUOTATION ? '…' : ''}"`;

/** Reads an attribute's text or a property's value. Nothing, or empty text, gives the default. */
export function readSetting<Name extends keyof Settings>(
  name: Name,
  given: unknown,
): Reading<Settings[Name]> {
  const { fallback, accepts, read } = READERS[name];
  let text = '';
  try {
    text = String(given ?? '');
    if (text.length > (name === 'image' ? LONGEST_IMAGE : LONGEST_VALUE)) {
      refuse((messages) => messages.tooLong);
    }
    return { value: unquoted(text.trim()) ? read(text.trim()) : fallback };
  } catch (error) {
    const { cause } = error instanceof Refusal ? error : new Refusal('it is not text');
    const report = `${attributeOf(name)}=${quote(text)} was ignored: ${cause(en)}. Accepted: ${accepts}.`;
    return { value: fallback, refusal: { report, cause } };
  }
}
