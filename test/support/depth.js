// `npm test` runs each long repetition briefly. `npm run test:deep` runs the files that import this again, in full.

const isDeep = !!process.env.DEEP;

export const quickOrDeep = (quick, deep) => (isDeep ? deep : quick);

/** Every item of an exhaustive search, or a few hundred from all over it. */
export function sampleOf(items) {
  const all = [...items];
  const stride = quickOrDeep(Math.ceil(all.length / 499), 1);
  return all.filter((_, index) => index % stride === 0);
}
