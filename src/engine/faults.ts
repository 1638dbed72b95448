import { hasGoalParity, isSize } from './board.ts';

/** Why a list of cells is no playable board. */
export type BoardFault =
  | { kind: 'shape'; cells: number }
  | { kind: 'stranger'; value: string; highest: number }
  | { kind: 'repeat'; tile: number; missing: number }
  | { kind: 'unsolvable' };

export function findFault(cells: readonly unknown[]): BoardFault | null {
  if (!isSize(Math.sqrt(cells.length))) return { kind: 'shape', cells: cells.length };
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
  return hasGoalParity(tiles) ? null : { kind: 'unsolvable' };
}
