// `npm test` runs the files that import this briefly, and `npm run test:deep` runs them again in full.

import { it } from 'node:test';
import { SHAPES } from './oracles.js';

const isDeep = !!process.env.DEEP;

/** A slow test, of a rule that a quick one covers too. */
export const inDepth = isDeep ? it : () => {};

export const quickOrDeep = (quick, deep) => (isDeep ? deep : quick);

/** Every item of an exhaustive search, or a few hundred from all over it. */
export function sampleOf(items) {
  const all = [...items];
  const stride = quickOrDeep(Math.ceil(all.length / 499), 1);
  return all.filter((_, index) => index % stride === 0);
}

/** Every shape in depth. Otherwise the squares, and rectangles of each kind, either way up. */
export const SOME_SHAPES = quickOrDeep(
  SHAPES.filter(
    ({ columns, rows }) => columns === rows || [6, 10, 12, 16, 35].includes(columns * rows),
  ),
  SHAPES,
);
