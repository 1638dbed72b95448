import { DIRECTIONS, GAP, play, type Board } from '../engine/board.ts';
import { exitsOf } from './grid.ts';
import type { Search } from './search.ts';

const STATES_PER_STEP = 1024;

/** Brings two tiles home, breadth first. A state is their cells and the gap's, six bits each. */
function* bringHome({ tiles }: Board, a: number, b: number, exits: Int32Array): Search<string> {
  const pack = (cellA: number, cellB: number, gap: number): number =>
    (cellA << 12) | (cellB << 6) | gap;
  const queue = [pack(tiles.indexOf(a), tiles.indexOf(b), tiles.indexOf(GAP))];
  /** Each state's parent in the queue, times four, plus the way that led from it. */
  const links = [0];
  const seen = new Uint8Array(1 << 18);
  let head = 0;
  for (; queue[head] >> 6 !== pack(a - 1, b - 1, 0) >> 6; head++) {
    const [cellA, cellB, gap] = [queue[head] >> 12, (queue[head] >> 6) & 63, queue[head] & 63];
    for (let way = 0; way < 4; way++) {
      const cell = exits[4 * gap + way];
      const next = pack(cellA === cell ? gap : cellA, cellB === cell ? gap : cellB, cell);
      if (cell < 0 || seen[next]) continue;
      seen[next] = 1;
      queue.push(next);
      links.push(4 * head + way);
    }
    if (head % STATES_PER_STEP === 0) yield;
  }
  let slides = '';
  for (; head; head = links[head] >> 2) slides = DIRECTIONS[links[head] & 3] + slides;
  return slides;
}

/**
 * A long route that cannot fail: row by row, then the last two rows column by column. Tiles that
 * are home stay there, so the last two of a line have to go in together.
 */
export function* solveByRows(board: Board): Search<string> {
  const { columns, rows } = board;
  const placed = new Set<number>();
  let route = '';
  for (let tile = 1; tile <= columns * (rows - 1); tile++) {
    let partner = tile % columns === columns - 1 ? tile + 1 : tile;
    if (tile > columns * (rows - 2)) partner = tile % columns ? tile + columns : tile;
    const exits = exitsOf(board).map((cell) => (placed.has(cell + 1) ? -1 : cell));
    const slides = yield* bringHome(board, tile, partner, exits);
    board = play(board, slides) as Board;
    route += slides;
    placed.add(tile).add(partner);
  }
  return route;
}
