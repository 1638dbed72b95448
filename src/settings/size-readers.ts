import { isPlayable, isSquare, sameShape, square, type Shape } from '../engine/shape.ts';
import { plain, refuse, wordsOf, type Reader } from './reader.ts';

/** Closes up `4 × 4` and `3 to 5`, so that each is one word. */
const sizeWords = (text: string): string =>
  plain(text)
    .replace(/\s*([x×✕*]|by)\s*/g, 'x')
    .replace(/(\d)\s*([-–]|to)\s*/g, '$1-');

function readSize(text: string): Shape {
  const [, columns, rows] = /^(\d+)(?:\.0+|x(\d+))?$/.exec(sizeWords(text)) ?? [];
  const shape = { columns: +columns, rows: +(rows ?? columns) };
  if (isPlayable(shape)) return shape;
  if (rows) refuse('sides run from 2 to 8, with at least 6 cells');
  const meant = Math.sqrt(parseInt(plain(text)) + 1);
  refuse(
    isPlayable(square(meant))
      ? `size is the side: the ${meant ** 2 - 1}-puzzle is size ${meant}`
      : 'squares run from 3 to 8',
  );
}

function readRange(word: string): Shape[] {
  const [from, to, ...rest] = word.split('-').map(readSize);
  if (!to) return [from];
  if (to.columns < from.columns || rest.length || ![from, to].every(isSquare)) {
    refuse('a range of squares runs upward, as in 3-5');
  }
  return [...Array(to.columns + 1).keys()].slice(from.columns).map(square);
}

export const size: Reader<Shape | null> = {
  fallback: null,
  accepts: 'a number from 3 to 8, or columns x rows such as 4x3',
  read: readSize,
};

export const sizes: Reader<readonly Shape[]> = {
  fallback: [square(3), square(4)],
  accepts: 'a list of sizes such as 3 4 5x4',
  read(text) {
    const shapes = wordsOf(sizeWords(text)).flatMap(readRange);
    if (!shapes.length) refuse('the list is empty');
    return shapes.filter((shape) => shapes.find((first) => sameShape(first, shape)) === shape);
  },
};
