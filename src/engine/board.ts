/** A position in reading order. 0 is the gap. */
export type Tiles = readonly number[];

/** The way the gap goes in one slide. A run of slides is a string of these letters. */
export type Direction = 'U' | 'R' | 'D' | 'L';

export const DIRECTIONS: readonly Direction[] = ['U', 'R', 'D', 'L'];
export const OPPOSITE: Readonly<Record<Direction, Direction>> = { U: 'D', R: 'L', D: 'U', L: 'R' };

export const GAP = 0;
export const MIN_SIZE = 3;
export const MAX_SIZE = 8;

export const isSize = (size: unknown): size is number =>
  Number.isInteger(size) && (size as number) >= MIN_SIZE && (size as number) <= MAX_SIZE;

export const sizeOf = (tiles: Tiles): number => Math.sqrt(tiles.length);
export const rowOf = (cell: number, size: number): number => Math.floor(cell / size);
export const columnOf = (cell: number, size: number): number => cell % size;

export const goalOf = (size: number): number[] =>
  Array.from({ length: size * size }, (_, cell) => (cell + 1) % (size * size));

export const isSolved = (tiles: Tiles): boolean =>
  tiles.every((tile, cell) => tile === GAP || tile === cell + 1);

export const sameTiles = (a: Tiles, b: Tiles): boolean =>
  a.length === b.length && a.every((tile, cell) => tile === b[cell]);

/** The next cell in that direction, or -1 at a wall and for a letter that is no direction. */
export function neighbour(cell: number, direction: string, size: number): number {
  switch (direction) {
    case 'U':
      return cell >= size ? cell - size : -1;
    case 'D':
      return cell < size * (size - 1) ? cell + size : -1;
    case 'L':
      return cell % size > 0 ? cell - 1 : -1;
    case 'R':
      return cell % size < size - 1 ? cell + 1 : -1;
    default:
      return -1;
  }
}

/** The tile that would slide if the gap went that way. */
export const tileToward = (tiles: Tiles, direction: string): number | undefined =>
  tiles[neighbour(tiles.indexOf(GAP), direction, sizeOf(tiles))];

/** The straight run of slides that takes the gap to a tile; empty if they share no row or column. */
export function slidesTo(tiles: Tiles, tile: number): string {
  const size = sizeOf(tiles);
  const [cell, gap] = [tiles.indexOf(tile), tiles.indexOf(GAP)];
  const down = rowOf(cell, size) - rowOf(gap, size);
  const right = columnOf(cell, size) - columnOf(gap, size);
  if (cell < 0 || (down && right)) return '';
  const direction = down < 0 ? 'U' : down > 0 ? 'D' : right < 0 ? 'L' : 'R';
  return direction.repeat(Math.abs(down + right));
}

/** The position after a run of slides, or null if one meets a wall or follows the finish. */
export function play(tiles: Tiles, slides: string): number[] | null {
  const size = sizeOf(tiles);
  const played = [...tiles];
  let gap = played.indexOf(GAP);
  for (let index = 0; index < slides.length; index++) {
    const cell = neighbour(gap, slides[index], size);
    if (cell < 0 || (gap === played.length - 1 && isSolved(played))) return null;
    played[gap] = played[cell];
    played[cell] = GAP;
    gap = cell;
  }
  return played;
}

/** The position after one slide, also from a finished board. A wall leaves it as it is. */
export function moveGap(tiles: Tiles, direction: string): Tiles {
  const moving = tileToward(tiles, direction);
  return moving
    ? tiles.map((tile) => (tile === GAP ? moving : tile === moving ? GAP : tile))
    : tiles;
}

/** The tiles that a legal run of slides moves, in order. */
export function tilesMoved(tiles: Tiles, slides: string): number[] {
  return [...slides].map((direction) => {
    const tile = tileToward(tiles, direction) as number;
    tiles = moveGap(tiles, direction);
    return tile;
  });
}

const cellDistance = (a: number, b: number, size: number): number =>
  Math.abs(rowOf(a, size) - rowOf(b, size)) + Math.abs(columnOf(a, size) - columnOf(b, size));

/** The tiles' Manhattan distances from home, added up: no route is shorter. */
export const manhattanDistance = (tiles: Tiles): number =>
  tiles.reduce(
    (sum, tile, cell) => (tile === GAP ? sum : sum + cellDistance(cell, tile - 1, sizeOf(tiles))),
    0,
  );

/**
 * A slide is one swap and takes the gap one step, so the swaps that sort a solvable board and the
 * gap's distance from its corner are both even or both odd.
 */
export function hasGoalParity(tiles: Tiles): boolean {
  const last = tiles.length - 1;
  const homes = tiles.map((tile) => (tile === GAP ? last : tile - 1));
  let swaps = 0;
  for (let cell = 0; cell < last; cell++) {
    for (let home = homes[cell]; home !== cell; home = homes[cell], swaps++) {
      homes[cell] = homes[home];
      homes[home] = home;
    }
  }
  return (swaps + cellDistance(tiles.indexOf(GAP), last, sizeOf(tiles))) % 2 === 0;
}
