// Every daily board depends on this arithmetic, so none of it may ever change.

/** Spreads each bit of a 32-bit number over all the others. */
function stir(value: number): number {
  value = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  value = Math.imul(value ^ (value >>> 13), 0xc2b2ae35);
  return (value ^ (value >>> 16)) >>> 0;
}

export function hashText(text: string): number {
  let hash = text.length;
  for (let index = 0; index < text.length; index++) hash = stir(hash + text.charCodeAt(index));
  return hash;
}

/** Whole numbers below a limit. Integer arithmetic alone makes them the same in every browser. */
export function seededRandom(seed: string): (limit: number) => number {
  let counter = hashText(seed);
  return (limit) => {
    counter = (counter + 0x9e3779b9) | 0;
    return stir(counter) % limit;
  };
}
