import { boardOf, type Board, type Tiles } from './board.ts';
import { isDate } from './dates.ts';
import { asStart } from './faults.ts';
import { scramble } from './scramble.ts';
import { isPlayable, shapeText, sizeName, type Shape } from './shape.ts';

export type Mode = 'daily' | 'practice';

/** Which puzzle this is. Two are the same exactly when their texts are. */
export interface PuzzleId {
  readonly mode: Mode | 'fixed';
  readonly shape: Shape;
  /** A daily's UTC date. */
  readonly date?: string;
  /** A fixed board's tiles. A practice puzzle without them is whichever one the player has. */
  readonly start?: Tiles;
}

/** As in `daily.4x3.2027-01-05`, `practice.4x4` and `fixed.3x2.1-2-3-4-0-5`. */
export const idText = ({ mode, shape, date, start }: PuzzleId): string =>
  [mode, shapeText(shape), date, start?.join('-')].filter(Boolean).join('.');

/** Null unless the text names a puzzle that can be played. */
export function readId(text: string): PuzzleId | null {
  const [, mode, columns, rows, detail] =
    /^(daily|practice|fixed)\.(\d)x(\d)(?:\.(\d+(?:-\d+){2,63}))?$/.exec(text) ?? [];
  const shape = { columns: +columns, rows: +rows };
  if (!isPlayable(shape)) return null;
  if (mode === 'daily') return isDate(detail) ? { mode, shape, date: detail } : null;
  if (mode === 'practice' && !detail) return { mode, shape };
  const start = asStart(detail?.split('-').map(Number), shape)?.tiles;
  return start ? { mode: mode as PuzzleId['mode'], shape, start } : null;
}

/** The board that a puzzle starts from. Only a practice puzzle with no start uses the seed. */
export function startOf({ shape, date, start }: PuzzleId, seed = ''): Board {
  if (start) return boardOf(shape, start);
  return scramble(shape, date ? `daily ${sizeName(shape)} ${date}` : seed);
}
