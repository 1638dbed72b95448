import { GAP, goalOf, isSolved, manhattanDistance, play, type Board } from '../engine/board.ts';
import { reachesGoal } from '../engine/route.ts';
import { cellCount } from '../engine/shape.ts';
import { beamSearch } from './beam.ts';
import { coachedSlides } from './coach.ts';
import type { Search } from './search.ts';
import { isOnEdge, type Aim } from './stage.ts';

const WHOLE: Aim = { edgeOnly: false, restWeight: 1, edgeBias: 0.3 };
const EDGE: Aim = { edgeOnly: true, restWeight: 0.28, edgeBias: 0.7 };
/** The other tiles sometimes lure a beam away from the edge for good. */
const BARE_EDGE: Aim = { ...EDGE, restWeight: 0 };

const MOST_CELLS_WHOLE = 25;
/** A larger board with no more Manhattan distance than this is tried whole as well. */
const NEAR_DISTANCE = 70;
/** A beam that has made this many slides, times the longer side squared, is given up. */
const LOST_AT_SLIDES = 9;

/** The board inside a finished edge, numbered afresh. Slides mean the same. */
function innerBoard(board: Board): Board {
  const { columns, rows } = board;
  const inside = ({ tiles }: Board): number[] => tiles.filter((_, cell) => !isOnEdge(cell, board));
  const homes = inside(goalOf(board));
  return {
    columns: columns >= rows ? columns - 1 : columns,
    rows: rows >= columns ? rows - 1 : rows,
    tiles: inside(board).map((tile) => (tile === GAP ? GAP : homes.indexOf(tile) + 1)),
  };
}

/**
 * A short route by beam searches: large boards lose their edge until the rest can be taken whole.
 * If the beams find nothing, the coach's method finishes.
 */
export function* peel(board: Board, width: number): Search<string> {
  if (isSolved(board)) return '';
  if (board.tiles.every((tile, cell) => tile === cell + 1 || !isOnEdge(cell, board))) {
    return yield* peel(innerBoard(board), width);
  }
  const small = cellCount(board) <= MOST_CELLS_WHOLE;
  const lostAt = LOST_AT_SLIDES * Math.max(board.columns, board.rows) ** 2;
  const opening =
    (yield* beamSearch(board, small ? WHOLE : EDGE, width, lostAt)) ??
    (yield* beamSearch(board, BARE_EDGE, width, lostAt));
  if (!opening) return yield* coachedSlides(board);
  const staged = opening + (yield* peel(play(board, opening) as Board, width));
  if (small || manhattanDistance(board) > NEAR_DISTANCE) return staged;
  const direct = yield* beamSearch(board, WHOLE, width, staged.length - 1);
  return direct && reachesGoal(board, direct) ? direct : staged;
}
