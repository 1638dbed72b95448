// Second opinions on the rules. Nothing here imports the code that it is used to check.

export const goal = (size) => [...Array(size * size - 1).keys()].map((n) => n + 1).concat(0);

/** The textbook test: count inversions, and on even widths add the gap's rows from the bottom. */
export function solvableByInversions(tiles) {
  const size = Math.sqrt(tiles.length);
  const numbers = tiles.filter(Boolean);
  let inversions = 0;
  numbers.forEach((tile, index) => {
    for (let later = index + 1; later < numbers.length; later++) {
      if (numbers[later] < tile) inversions++;
    }
  });
  const rowsBelowGap = size - 1 - Math.floor(tiles.indexOf(0) / size);
  return (inversions + (size % 2 ? 0 : rowsBelowGap)) % 2 === 0;
}

const apart = (a, b, size) =>
  Math.abs((a % size) - (b % size)) + Math.abs(Math.floor(a / size) - Math.floor(b / size));

export const distanceSum = (tiles) =>
  tiles.reduce(
    (sum, tile, cell) => sum + (tile ? apart(cell, tile - 1, Math.sqrt(tiles.length)) : 0),
    0,
  );

/** The tiles that share an edge with the gap, in reading order. */
export function besideGap(tiles) {
  const gap = tiles.indexOf(0);
  return tiles.filter((_, cell) => apart(cell, gap, Math.sqrt(tiles.length)) === 1);
}

export const swapWithGap = (tiles, tile) => tiles.map((t) => (t === tile ? 0 : t || tile));

let distances;

/** Every solvable 3 × 3 board, as its digits, with its distance found breadth first. */
export function distancesOn3x3() {
  if (!distances) {
    distances = new Map([['123456780', 0]]);
    for (const [digits, distance] of distances) {
      const tiles = [...digits].map(Number);
      for (const tile of besideGap(tiles)) {
        const next = swapWithGap(tiles, tile).join('');
        if (!distances.has(next)) distances.set(next, distance + 1);
      }
    }
  }
  return distances;
}
