import {
  GAP,
  isSolved,
  manhattanDistance,
  play,
  rowOf,
  sizeOf,
  type Tiles,
} from '../engine/board.ts';
import { reachesGoal } from '../engine/route.ts';
import { beamSearch } from './beam.ts';
import { solveByRows } from './rows.ts';
import type { Search } from './search.ts';
import { isOnEdge, type Aim } from './stage.ts';

const WHOLE: Aim = { edgeOnly: false, restWeight: 1, edgeBias: 0.3 };
const EDGE: Aim = { edgeOnly: true, restWeight: 0.28, edgeBias: 0.7 };
/** The other tiles sometimes lure a beam away from the edge for good. */
const BARE_EDGE: Aim = { ...EDGE, restWeight: 0 };

const LARGEST_WHOLE_SIZE = 5;
/** A larger board with no more Manhattan distance than this is tried whole as well. */
const NEAR_DISTANCE = 70;
/** A beam that has made this many slides for each cell of the board is given up. */
const LOST_AT_SLIDES_PER_CELL = 9;

/** The board inside a finished top row and left column, numbered afresh. Slides mean the same. */
function innerBoard(tiles: Tiles, size: number): Tiles {
  return tiles
    .filter((_, cell) => !isOnEdge(cell, size))
    .map((tile) => (tile === GAP ? GAP : tile - size - rowOf(tile - 1, size)));
}

/**
 * A short route by beam searches: large boards lose their top row and left column until the rest
 * can be taken whole. If the beams find nothing, the row-by-row solver finishes.
 */
export function* peel(tiles: Tiles, width: number): Search<string> {
  if (isSolved(tiles)) return '';
  const size = sizeOf(tiles);
  if (tiles.every((tile, cell) => tile === cell + 1 || !isOnEdge(cell, size))) {
    return yield* peel(innerBoard(tiles, size), width);
  }
  const small = size <= LARGEST_WHOLE_SIZE;
  const lostAt = LOST_AT_SLIDES_PER_CELL * tiles.length;
  const opening =
    (yield* beamSearch(tiles, small ? WHOLE : EDGE, width, lostAt)) ??
    (yield* beamSearch(tiles, BARE_EDGE, width, lostAt));
  if (!opening) return yield* solveByRows(tiles);
  const staged = opening + (yield* peel(play(tiles, opening) as Tiles, width));
  if (small || manhattanDistance(tiles) > NEAR_DISTANCE) return staged;
  const direct = yield* beamSearch(tiles, WHOLE, width, staged.length - 1);
  return direct && reachesGoal(tiles, direct) ? direct : staged;
}
