// The yardstick for proofs: IDA* on 4 × 4 with Manhattan distance and linear conflicts. Both are
// updated incrementally from tables, and the search is plain recursion that never pauses.

const SIZE = 4;
const CELLS = SIZE * SIZE;
/** A line's key has a base-5 digit for each cell: 0, or 1 + the home place of a tile of that line. */
const LINE_KEYS = 5 ** SIZE;

/** Two slides for each tile that has to leave the line so that the others can pass. */
function conflictCost(key) {
  const places = [...key.toString(5)].reverse().map(Number).filter(Boolean);
  const runs = [];
  places.forEach((place, index) => {
    runs[index] = 1 + Math.max(0, ...runs.filter((_, before) => places[before] < place));
  });
  return 2 * (places.length - Math.max(0, ...runs));
}

const conflicts = Uint8Array.from({ length: LINE_KEYS }, (_, key) => conflictCost(key));

// These three are read at 16 * tile + cell.
const distances = new Int8Array(CELLS * CELLS);
const rowDigits = new Int16Array(CELLS * CELLS);
const columnDigits = new Int16Array(CELLS * CELLS);
for (let tile = 1; tile < CELLS; tile++) {
  const [homeRow, homeColumn] = [(tile - 1) >> 2, (tile - 1) & 3];
  for (let cell = 0; cell < CELLS; cell++) {
    const [row, column, at] = [cell >> 2, cell & 3, CELLS * tile + cell];
    distances[at] = Math.abs(row - homeRow) + Math.abs(column - homeColumn);
    if (row === homeRow) rowDigits[at] = (homeColumn + 1) * 5 ** column;
    if (column === homeColumn) columnDigits[at] = (homeRow + 1) * 5 ** row;
  }
}

/** From 5 * cell on: the cell's neighbours, then -1. */
const neighbours = new Int8Array(5 * CELLS).fill(-1);
for (let cell = 0; cell < CELLS; cell++) {
  const beside = [cell - 4, cell & 3 ? cell - 1 : -1, (cell + 1) & 3 ? cell + 1 : -1, cell + 4];
  neighbours.set(
    beside.filter((other) => other >= 0 && other < CELLS),
    5 * cell,
  );
}

const board = new Int8Array(CELLS);
/** The keys of the four rows, then of the four columns. */
const lines = new Int16Array(2 * SIZE);
const counts = new Float64Array(1);

function descend(gap, previous, estimate, allowance) {
  if (estimate === 0) return true;
  for (let index = 5 * gap, cell; (cell = neighbours[index]) >= 0; index++) {
    if (cell === previous) continue;
    counts[0]++;
    const tile = board[cell];
    const from = 16 * tile + cell;
    const to = 16 * tile + gap;
    // Across its direction a slide can change only the tile's home line; along it, no order changes.
    const vertical = ((cell ^ gap) & 3) === 0;
    const homeLine = vertical ? (tile - 1) >> 2 : 4 + ((tile - 1) & 3);
    const rowChange = rowDigits[to] - rowDigits[from];
    const columnChange = columnDigits[to] - columnDigits[from];
    const key = lines[homeLine];
    const next =
      estimate +
      (distances[to] - distances[from]) +
      (conflicts[key + (vertical ? rowChange : columnChange)] - conflicts[key]);
    if (next >= allowance) continue;

    board[gap] = tile;
    lines[(tile - 1) >> 2] += rowChange;
    lines[4 + ((tile - 1) & 3)] += columnChange;
    if (descend(cell, gap, next, allowance - 1)) return true;
    board[cell] = tile;
    lines[(tile - 1) >> 2] -= rowChange;
    lines[4 + ((tile - 1) & 3)] -= columnChange;
  }
  return false;
}

/** The length of a shortest route on a 4 × 4 board, and the nodes generated to find it. */
export function solveByBaseline(tiles) {
  board.set(tiles);
  lines.fill(0);
  counts[0] = 0;
  let estimate = 0;
  tiles.forEach((tile, cell) => {
    estimate += distances[CELLS * tile + cell];
    lines[cell >> 2] += rowDigits[CELLS * tile + cell];
    lines[4 + (cell & 3)] += columnDigits[CELLS * tile + cell];
  });
  for (const key of lines) estimate += conflicts[key];
  let length = estimate;
  while (!descend(tiles.indexOf(0), -1, estimate, length)) length += 2;
  return { length, nodes: counts[0] };
}
