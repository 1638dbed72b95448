// Second opinions on the rules. Nothing here imports the code that it is used to check.

export const goal = (columns, rows = columns) =>
  [...Array(columns * rows).keys()].slice(1).concat(0);

const sideOf = (tiles) => Math.sqrt(tiles.length);

/** Every shape that the game has. */
export const SHAPES = [2, 3, 4, 5, 6, 7, 8]
  .flatMap((columns, _, sides) => sides.map((rows) => ({ columns, rows })))
  .filter(({ columns, rows }) => columns * rows >= 6);

/** The textbook test: count inversions, and on even widths add the gap's rows from the bottom. */
export function solvableByInversions(tiles, columns = sideOf(tiles)) {
  const numbers = tiles.filter(Boolean);
  let inversions = 0;
  numbers.forEach((tile, index) => {
    for (let later = index + 1; later < numbers.length; later++) {
      if (numbers[later] < tile) inversions++;
    }
  });
  const rowsBelowGap = tiles.length / columns - 1 - Math.floor(tiles.indexOf(0) / columns);
  return (inversions + (columns % 2 ? 0 : rowsBelowGap)) % 2 === 0;
}

const apart = (a, b, columns) =>
  Math.abs((a % columns) - (b % columns)) +
  Math.abs(Math.floor(a / columns) - Math.floor(b / columns));

export const distanceSum = (tiles, columns = sideOf(tiles)) =>
  tiles.reduce((sum, tile, cell) => sum + (tile ? apart(cell, tile - 1, columns) : 0), 0);

/** The tiles that share an edge with the gap, in reading order. */
export function besideGap(tiles, columns = sideOf(tiles)) {
  const gap = tiles.indexOf(0);
  return tiles.filter((_, cell) => apart(cell, gap, columns) === 1);
}

export const swapWithGap = (tiles, tile) => tiles.map((t) => (t === tile ? 0 : t || tile));

/** The position after some slides, by the letters' meaning alone. It throws on an illegal one. */
export function replay(tiles, slides, columns = sideOf(tiles)) {
  for (const letter of slides) {
    const tile = tiles[tiles.indexOf(0) + { U: -columns, D: columns, L: -1, R: 1 }[letter]];
    if (!besideGap(tiles, columns).includes(tile))
      throw new Error(`${letter} is no slide on ${tiles}`);
    if (!distanceSum(tiles, columns)) throw new Error('The slides go on after the finish');
    tiles = swapWithGap(tiles, tile);
  }
  return tiles;
}

/** The length of a shortest route, by plain iterative deepening. */
export function distanceOf(start, columns = sideOf(start)) {
  const tiles = [...start];
  const around = tiles.map((_, cell) =>
    [...tiles.keys()].filter((next) => apart(cell, next, columns) === 1),
  );
  function finishes(gap, from, away, slides) {
    if (away === 0 || away > slides) return away === 0;
    return around[gap].some((cell) => {
      if (cell === from) return false;
      const tile = tiles[cell];
      const change = apart(gap, tile - 1, columns) - apart(cell, tile - 1, columns);
      tiles[gap] = tile;
      const found = finishes(cell, gap, away + change, slides - 1);
      tiles[cell] = tile;
      return found;
    });
  }
  let slides = distanceSum(start, columns);
  while (!finishes(start.indexOf(0), -1, distanceSum(start, columns), slides)) slides += 2;
  return slides;
}

const tables = new Map();

/** Every solvable board of up to nine cells, as its digits, with its distance found breadth first. */
export function allDistances(columns, rows) {
  if (tables.has(`${columns} ${rows}`)) return tables.get(`${columns} ${rows}`);
  const distances = new Map([[goal(columns, rows).join(''), 0]]);
  const cells = [...Array(columns * rows).keys()];
  const around = cells.map((cell) => cells.filter((next) => apart(cell, next, columns) === 1));
  for (const [digits, distance] of distances) {
    for (const cell of around[digits.indexOf('0')]) {
      const next = digits.replace(digits[cell], '_').replace('0', digits[cell]).replace('_', '0');
      if (!distances.has(next)) distances.set(next, distance + 1);
    }
  }
  tables.set(`${columns} ${rows}`, distances);
  return distances;
}
