import { boardOf, hasGoalParity, isSolved, type Board, type Tiles } from './board.ts';
import { cellCount, isPlayable, type Shape } from './shape.ts';

/** Why a list of cells is no playable board. */
export type BoardFault =
  | { kind: 'shape'; cells: number }
  | { kind: 'stranger'; value: string; highest: number }
  | { kind: 'repeat'; tile: number; missing: number }
  | { kind: 'unsolvable' };

export function findFault(cells: readonly unknown[], shape: Shape): BoardFault | null {
  if (!isPlayable(shape) || cells.length !== cellCount(shape)) {
    return { kind: 'shape', cells: cells.length };
  }
  const tiles = [...cells] as number[];
  const numbers = [...tiles.keys()];
  for (const tile of tiles) {
    if (!numbers.includes(tile)) {
      const value = typeof tile === 'object' ? typeof tile : String(tile).slice(0, 12);
      return { kind: 'stranger', value, highest: tiles.length - 1 };
    }
  }
  const missing = numbers.findIndex((tile) => !tiles.includes(tile));
  if (missing >= 0) {
    const [tile] = tiles.filter((tile, cell) => tiles.indexOf(tile) !== cell);
    return { kind: 'repeat', tile, missing };
  }
  return hasGoalParity(boardOf(shape, tiles)) ? null : { kind: 'unsolvable' };
}

/** The board that untrusted cells make, if a game can start from it. */
export function asStart(cells: unknown, shape: Shape): Board | null {
  if (!Array.isArray(cells) || findFault(cells, shape)) return null;
  const board = boardOf(shape, [...cells] as Tiles);
  return isSolved(board) ? null : board;
}
