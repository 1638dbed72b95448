import type { BoardFault } from '../engine/faults.ts';

/** The English causes for a bad board, apart from the catalogue because the engine entry uses them too. */
export const boardFaults = {
  boardShape: (cells: number): string =>
    `${cells} cells do not make a board with sides from 2 to 8 and at least 6 cells`,
  boardStranger: (value: string, highest: number): string =>
    `“${value}” is not a tile; use 1 to ${highest}, and 0 for the gap`,
  boardRepeat: (tile: number, missing: number): string =>
    `${tile} appears twice and ${missing} is missing`,
  boardUnsolvable: 'it cannot be solved; swapping any two tiles would mend it',
};

export function describeFault(fault: BoardFault, messages: typeof boardFaults): string {
  switch (fault.kind) {
    case 'shape':
      return messages.boardShape(fault.cells);
    case 'stranger':
      return messages.boardStranger(fault.value, fault.highest);
    case 'repeat':
      return messages.boardRepeat(fault.tile, fault.missing);
    case 'unsolvable':
      return messages.boardUnsolvable;
  }
}
