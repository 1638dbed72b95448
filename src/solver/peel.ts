import {
  GAP,
  isSolved,
  manhattanDistance,
  play,
  rowOf,
  sizeOf,
  type Tiles,
} from '../engine/board.ts';
import { beamSearch } from './beam.ts';
import { solveByRows } from './rows.ts';
import type { Search } from './search.ts';
import { isOnEdge, type Aim } from './stage.ts';

const WHOLE: Aim = { edgeOnly: false, restWeight: 1, edgeBias: 0.3 };
const EDGE: Aim = { edgeOnly: true, restWeight: 0.28, edgeBias: 0.7 };
/** The other tiles sometimes lure a beam away from the edge for good. */
const BARE_EDGE: Aim = { ...EDGE, restWeight: 0 };

const LARGEST_WHOLE_SIZE = 5;
/** A larger board with no more Manhattan distance than this is near enough to be taken whole. */
const NEAR_DISTANCE = 50;

/** The board inside a finished top row and left column, numbered afresh. Slides mean the same. */
function innerBoard(tiles: Tiles, size: number): Tiles {
  return tiles
    .filter((_, cell) => !isOnEdge(cell, size))
    .map((tile) => (tile === GAP ? GAP : tile - size - rowOf(tile - 1, size)));
}

/**
 * A short route by beam searches: large boards lose their top row and left column until the rest
 * can be taken whole. `widthFor` gives the beam's width from the size that is left.
 */
export function* peel(tiles: Tiles, width: number): Search<string> {
  if (isSolved(tiles)) return '';
  const size = sizeOf(tiles);
  if (size > 3 && tiles.every((tile, cell) => tile === cell + 1 || !isOnEdge(cell, size))) {
    return yield* peel(innerBoard(tiles, size), width);
  }
  const whole = size <= LARGEST_WHOLE_SIZE || manhattanDistance(tiles) <= NEAR_DISTANCE;
  for (const aim of whole ? [WHOLE, BARE_EDGE] : [EDGE, BARE_EDGE]) {
    const slides = yield* beamSearch(tiles, aim, width);
    if (slides) return slides + (yield* peel(play(tiles, slides) as Tiles, width));
  }
  return yield* solveByRows(tiles);
}
