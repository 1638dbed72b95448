import { GAP, type Board } from '../engine/board.ts';
import { seededRandom } from '../engine/random.ts';
import { columnOf, rowOf, type Shape } from '../engine/shape.ts';
import { cellsOf } from './grid.ts';
import type { Search } from './search.ts';

/** What a beam search is after, and how it judges a position on the way. Tuned on seeded boards. */
export interface Aim {
  /** Whether only the edge has to get home. */
  readonly edgeOnly: boolean;
  /** How much the other tiles count. Nudging them on the way shortens the later stages. */
  readonly restWeight: number;
  /** The extra weight of tiles that belong top or left, which the gap has to leave for good. */
  readonly edgeBias: number;
}

/** An aim as look-up tables for one shape. */
export interface Stage extends Shape {
  /** At `64 * tile + cell`: what the tile adds to a position's score there. */
  readonly costs: Int32Array;
  /** At `64 * tile + cell`: random bits, combined by XOR into a hash. Zero for the rest. */
  readonly keys: Int32Array;
  /** At `64 * axis + tile`: its home row (axis 0) or column (axis 1). -1 for the rest. */
  readonly homeLines: Int32Array;
  /** The hashes of the first position and of the goal, without the gap. */
  readonly startHash: number;
  readonly goalHash: number;
}

/** Scores are whole numbers, so that they can be ranked by counting. */
const POINTS_PER_STEP = 8;
/** The cost of two tiles that are in their home row or column, but in the wrong order. */
export const CONFLICT_POINTS = 56;
/** A power above 1 makes far tiles urgent, so that no straggler is left for the end. */
const POWER = 1.6;

/**
 * How many edges come off before a cell's own. A square's edge is its top row and left column. A
 * rectangle's is the shorter of the two, so that what is left grows more square.
 */
function layerOf(cell: number, shape: Shape): number {
  const wider = shape.columns - shape.rows;
  return Math.min(
    rowOf(cell, shape) + Math.max(wider, 0),
    columnOf(cell, shape) + Math.max(-wider, 0),
  );
}

export const isOnEdge = (cell: number, shape: Shape): boolean => layerOf(cell, shape) === 0;

export function* prepareStage(board: Board, aim: Aim): Search<Stage> {
  const { columns, rows, tiles } = board;
  const random = seededRandom('');
  const costs = new Int32Array(64 * 64);
  const keys = new Int32Array(64 * 64);
  const homeLines = new Int32Array(2 * 64).fill(-1);
  let startHash = 0;
  let goalHash = 0;
  for (const [start, tile] of tiles.entries()) {
    const [row, column] = [rowOf(tile - 1, board), columnOf(tile - 1, board)];
    const wanted = tile === GAP || !aim.edgeOnly || isOnEdge(tile - 1, board);
    const bias = 1 + aim.edgeBias * (1 - layerOf(tile - 1, board) / (Math.max(columns, rows) - 1));
    const weight = POINTS_PER_STEP * bias * (wanted ? 1 : aim.restWeight);
    for (const cell of cellsOf(board)) {
      const down = Math.abs(rowOf(cell, board) - row);
      const across = Math.abs(columnOf(cell, board) - column);
      // A tile hauled a long way goes quickest on a diagonal: three slides a step instead of five.
      const distance = aim.edgeOnly ? Math.hypot(down, across) : down + across;
      costs[64 * tile + cell] = Math.round(weight * distance ** POWER);
      if (wanted) keys[64 * tile + cell] = random(2 ** 32);
    }
    if (wanted && tile !== GAP) {
      homeLines[tile] = row;
      homeLines[64 + tile] = column;
      startHash ^= keys[64 * tile + start];
      goalHash ^= keys[64 * tile + tile - 1];
    }
    yield;
  }
  return { columns, rows, costs, keys, homeLines, startHash, goalHash };
}
