import { cellCount, cellDistance, columnOf, neighbour, rowOf, type Shape } from './shape.ts';

/** Tiles in reading order. 0 is the gap. */
export type Tiles = readonly number[];

/** One position. */
export interface Board extends Shape {
  readonly tiles: Tiles;
}

/** The way the gap goes in one slide. A run of slides is a string of these letters. */
export type Direction = 'U' | 'R' | 'D' | 'L';

export const DIRECTIONS: readonly Direction[] = ['U', 'R', 'D', 'L'];
export const OPPOSITE: Readonly<Record<Direction, Direction>> = { U: 'D', R: 'L', D: 'U', L: 'R' };

export const GAP = 0;

export const boardOf = ({ columns, rows }: Shape, tiles: Tiles): Board => ({
  columns,
  rows,
  tiles,
});

export const goalOf = (shape: Shape): Board =>
  boardOf(shape, [...Array(cellCount(shape)).keys()].slice(1).concat(GAP));

const isInOrder = (tiles: Tiles): boolean =>
  tiles.every((tile, cell) => tile === GAP || tile === cell + 1);

export const isSolved = ({ tiles }: Board): boolean => isInOrder(tiles);

export const sameBoard = (a: Board, b: Board): boolean =>
  a.columns === b.columns && `${a.tiles}` === `${b.tiles}`;

export const gapOf = ({ tiles }: Board): number => tiles.indexOf(GAP);

export const rowsOf = ({ columns, rows, tiles }: Board): Tiles[] =>
  [...Array(rows).keys()].map((row) => tiles.slice(row * columns, (row + 1) * columns));

/** The tile that would slide if the gap went that way. */
export const tileToward = (board: Board, direction: string): number | undefined =>
  board.tiles[neighbour(gapOf(board), direction, board)];

/** The straight run of slides that takes the gap to a tile; empty if they share no row or column. */
export function slidesTo(board: Board, tile: number): string {
  const [cell, gap] = [board.tiles.indexOf(tile), gapOf(board)];
  const down = rowOf(cell, board) - rowOf(gap, board);
  const right = columnOf(cell, board) - columnOf(gap, board);
  if (cell < 0 || (down && right)) return '';
  const direction = down < 0 ? 'U' : down > 0 ? 'D' : right < 0 ? 'L' : 'R';
  return direction.repeat(Math.abs(down + right));
}

/** The position after a run of slides, or null if one meets a wall or follows the finish. */
export function play(board: Board, slides: string): Board | null {
  const tiles = [...board.tiles];
  let gap = gapOf(board);
  for (let index = 0; index < slides.length; index++) {
    const cell = neighbour(gap, slides[index], board);
    if (cell < 0 || (gap === tiles.length - 1 && isInOrder(tiles))) return null;
    tiles[gap] = tiles[cell];
    tiles[cell] = GAP;
    gap = cell;
  }
  return boardOf(board, tiles);
}

/** The position after one slide, also from a finished board. A wall leaves it as it is. */
export function moveGap(board: Board, direction: string): Board {
  const moving = tileToward(board, direction);
  if (!moving) return board;
  const swap = (tile: number): number => (tile === GAP ? moving : tile === moving ? GAP : tile);
  return boardOf(board, board.tiles.map(swap));
}

/** The tiles that a legal run of slides moves, in order. */
export function tilesMoved(board: Board, slides: string): number[] {
  return [...slides].map((direction) => {
    const tile = tileToward(board, direction) as number;
    board = moveGap(board, direction);
    return tile;
  });
}

/** The tiles' Manhattan distances from home, added up: no route is shorter. */
export const manhattanDistance = (board: Board): number =>
  board.tiles.reduce(
    (sum, tile, cell) => (tile === GAP ? sum : sum + cellDistance(cell, tile - 1, board)),
    0,
  );

/**
 * A slide is one swap and takes the gap one step, so the swaps that sort a solvable board and the
 * gap's distance from its corner are both even or both odd.
 */
export function hasGoalParity(board: Board): boolean {
  const last = board.tiles.length - 1;
  const homes = board.tiles.map((tile) => (tile === GAP ? last : tile - 1));
  let swaps = 0;
  for (let cell = 0; cell < last; cell++) {
    for (let home = homes[cell]; home !== cell; home = homes[cell], swaps++) {
      homes[cell] = homes[home];
      homes[home] = home;
    }
  }
  return (swaps + cellDistance(gapOf(board), last, board)) % 2 === 0;
}
