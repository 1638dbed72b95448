// Dailies depend on every step here, so what a seed gives may never change.

import {
  boardOf,
  DIRECTIONS,
  GAP,
  goalOf,
  manhattanDistance,
  moveGap,
  OPPOSITE,
  type Board,
  type Direction,
} from './board.ts';
import { seededRandom } from './random.ts';
import { cellCount, isSquare, neighbour, type Shape } from './shape.ts';

function canFinishWithin(board: Board, moves: number, back?: Direction): boolean {
  const distance = manhattanDistance(board);
  if (distance === 0 || distance > moves) return distance === 0;
  return DIRECTIONS.some((direction) => {
    const next = direction === back ? board : moveGap(board, direction);
    return next !== board && canFinishWithin(next, moves - 1, OPPOSITE[direction]);
  });
}

function isWellMixed(board: Board): boolean {
  const cells = cellCount(board);
  if (cells > 9) return manhattanDistance(board) >= (isSquare(board) ? 1.5 : 1) * cells;
  const fewestMoves = cells === 9 ? 12 : 10;
  return !canFinishWithin(board, fewestMoves - 1);
}

/** A well-mixed board, reached from the goal by random legal slides. */
export function scramble(shape: Shape, seed: string): Board {
  const random = seededRandom(seed);
  const tiles = [...goalOf(shape).tiles];
  // A tile needs about side⁴ steps of the gap to wander anywhere. Refused steps vary the parity.
  const steps = 4 * Math.max(shape.columns, shape.rows) ** 4;
  let gap = tiles.length - 1;
  let previous = -1;
  do {
    for (let step = 0; step < steps; step++) {
      const cell = neighbour(gap, DIRECTIONS[random(4)], shape);
      if (cell < 0 || cell === previous) continue;
      tiles[gap] = tiles[cell];
      tiles[cell] = GAP;
      previous = gap;
      gap = cell;
    }
  } while (!isWellMixed(boardOf(shape, tiles)));
  return boardOf(shape, tiles);
}

/** The least and the most moves from the goal. */
const DISTANCES = { light: [5, 8], medium: [12, 18] };

export type Shuffle = keyof typeof DISTANCES;

/** A board near the goal. The walk that makes it is a route, so no shorter one must exist. */
export function scrambleGently(shape: Shape, seed: string, shuffle: Shuffle): Board {
  const random = seededRandom(seed);
  const [least, most] = DISTANCES[shuffle];
  for (;;) {
    let board = goalOf(shape);
    let back: Direction | undefined;
    for (let steps = least + random(most - least + 1); steps > 0;) {
      const direction = DIRECTIONS[random(4)];
      const next = direction === back ? board : moveGap(board, direction);
      if (next !== board) [board, back, steps] = [next, OPPOSITE[direction], steps - 1];
    }
    if (!canFinishWithin(board, least - 1)) return board;
  }
}
