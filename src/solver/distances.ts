import { manhattanDistance, moveGap, type Board } from '../engine/board.ts';
import { cellCount } from '../engine/shape.ts';
import { firstRoute } from './plan.ts';
import type { Search } from './search.ts';

/** Whether the true number of moves left is quick to find at every position. */
export const hasTrueDistances = (board: Board): boolean => cellCount(board) <= 9;

/** How far each position of a game is from the goal: in moves, or else in the tiles' distances from home. */
export function* distancesAlong(board: Board, slides: string): Search<number[]> {
  const known = new Map<string, number>();
  const distances: number[] = [];
  for (let step = 0; step <= slides.length; board = moveGap(board, slides[step++]), yield) {
    const name = `${board.tiles}`;
    if (hasTrueDistances(board) && !known.has(name))
      known.set(name, (yield* firstRoute(board)).slides.length);
    distances.push(known.get(name) ?? manhattanDistance(board));
  }
  return distances;
}
