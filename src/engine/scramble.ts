import {
  DIRECTIONS,
  GAP,
  goalOf,
  manhattanDistance,
  moveGap,
  neighbour,
  OPPOSITE,
  sizeOf,
  type Direction,
  type Tiles,
} from './board.ts';
import { seededRandom } from './random.ts';

const FEWEST_MOVES_ON_3X3 = 12;

function canFinishWithin(tiles: Tiles, moves: number, back?: Direction): boolean {
  const distance = manhattanDistance(tiles);
  if (distance === 0 || distance > moves) return distance === 0;
  return DIRECTIONS.some((direction) => {
    const next = direction === back ? tiles : moveGap(tiles, direction);
    return next !== tiles && canFinishWithin(next, moves - 1, OPPOSITE[direction]);
  });
}

const isWellMixed = (tiles: Tiles): boolean =>
  sizeOf(tiles) === 3
    ? !canFinishWithin(tiles, FEWEST_MOVES_ON_3X3 - 1)
    : manhattanDistance(tiles) >= 1.5 * tiles.length;

/** A well-mixed board, reached from the goal by random legal slides. Dailies depend on each step. */
export function scramble(size: number, seed: string): number[] {
  const random = seededRandom(seed);
  const tiles = goalOf(size);
  let gap = tiles.length - 1;
  let previous = -1;
  do {
    // A tile needs about size⁴ steps of the gap to wander anywhere. Refused steps vary the parity.
    for (let step = 0; step < 4 * size ** 4; step++) {
      const cell = neighbour(gap, DIRECTIONS[random(4)], size);
      if (cell < 0 || cell === previous) continue;
      tiles[gap] = tiles[cell];
      tiles[cell] = GAP;
      previous = gap;
      gap = cell;
    }
  } while (!isWellMixed(tiles));
  return tiles;
}
