import { plain, refuse, wordsOf, type Reader } from './reader.ts';

export const HIDEABLE = [
  'pickers',
  'status',
  'undo',
  'redo',
  'restart',
  'hint',
  'coach',
  'goal',
  'numbers',
  'earlier',
  'share',
  'watch',
  'help',
  'privacy',
] as const;

export type Hideable = (typeof HIDEABLE)[number];

export const hide: Reader<readonly Hideable[]> = {
  fallback: [],
  accepts: `${HIDEABLE.join(', ')}, all`,
  read(text, { warn }) {
    const words = wordsOf(plain(text));
    const names = (word: string, name: string): boolean =>
      word.replace(/s$/, '') === name.replace(/s$/, '');
    const unknown = words.filter(
      (word) => word !== 'all' && !HIDEABLE.some((name) => names(word, name)),
    );
    if (unknown.length) warn(`${unknown.join(', ')} is unknown. Accepted: ${hide.accepts}`);
    return HIDEABLE.filter((name) => words.some((word) => word === 'all' || names(word, name)));
  },
};

const WIDEST = 3;

/** A picture's width ÷ height, as far as a board can have it. */
export const nearestAspect = (ratio: number): number =>
  Math.min(Math.max(ratio, 1 / WIDEST), WIDEST);

export const aspect: Reader<number | 'image' | null> = {
  fallback: null,
  accepts: 'a ratio such as 3/2, 3:2 or 1.5, or image',
  read(text) {
    if (plain(text) === 'image') return 'image';
    const [width, height = 1, ...rest] = plain(text)
      .replaceAll(',', '.')
      .replaceAll('px', '')
      .split(/[/:x×⁄]|by/)
      .map(Number);
    const ratio = width / height;
    // 0.33 is how people write a third.
    return ratio >= 0.33 && ratio <= WIDEST && !rest.length
      ? ratio
      : refuse('it is not a ratio from 1/3 to 3, or image');
  },
};

const ACROSS = ['left', 'center', 'right'];
const DOWN = ['top', 'center', 'bottom'];

function percentOf(word: string, keywords: string[]): number {
  const percent = keywords.includes(word)
    ? 50 * keywords.indexOf(word)
    : +(/^([\d.]+)%?$/.exec(word)?.[1] ?? NaN);
  return percent <= 100 ? percent : refuse('it is not a position');
}

/** Across and down, in per cent. */
export const position: Reader<readonly [number, number]> = {
  fallback: [50, 50],
  accepts: 'one or two of left, center, right, top, bottom and 0% to 100%',
  read(text) {
    const tidy = plain(text)
      .replace(/centre|middle/g, 'center')
      .replace(/\s+%/g, '%')
      .replace(/(\d),(\d+%)/g, '$1.$2')
      .replace(/(\p{L})-/gu, '$1 ');
    const [first, second = 'center', ...rest] = wordsOf(tidy);
    if (rest.length) refuse('it has more than two parts');
    const isSwapped = /top|bottom/.test(first) || /left|right/.test(second);
    const [across, down] = isSwapped ? [second, first] : [first, second];
    return [percentOf(across, ACROSS), percentOf(down, DOWN)];
  },
};
