import { isDate } from '../engine/dates.ts';
import { seriesOf, type Mode, type PuzzleId } from '../engine/puzzle-id.ts';
import { sizeName, type Shape } from '../engine/shape.ts';
import { modesOf, shows, sizesOf } from '../settings/layout.ts';
import type { Settings } from '../settings/table.ts';
import type { StoredChoices } from '../storage/store.ts';

/** The settings that a player can change. */
export type Switches = Pick<Settings, 'arrows' | 'numbers' | 'coach'>;

/** What can be picked and what is chosen, once the author, the player and storage have been heard. */
export interface Setup extends Switches {
  readonly sizes: readonly Shape[];
  readonly modes: readonly Mode[];
  readonly mode: Mode;
  readonly id: PuzzleId;
  /** Whether the coach is on, or has been switched on this visit. */
  readonly hasMetCoach: boolean;
}

/**
 * Each choice is the first that is allowed among `sources`, this visit's first, and otherwise the first of all.
 * A daily with no date chosen is today's.
 */
export function setUp(settings: Settings, sources: StoredChoices[], today: string): Setup {
  const chosen = <Value>(name: string, allowed: readonly Value[]): Value =>
    sources.map((source) => source[name] as Value).find((value) => allowed.includes(value)) ??
    allowed[0];
  // A player cannot undo a remembered choice whose switch is hidden.
  const switched = (name: 'numbers' | 'coach'): boolean =>
    shows(settings, name) ? chosen(name, [settings[name], true, false]) : settings[name];
  const [sizes, modes] = [sizesOf(settings), modesOf(settings)];
  const names = sizes.map(sizeName);
  const shape = sizes[names.indexOf(chosen('size', names))];
  const mode = chosen('mode', modes);
  const { board, shuffle } = settings;
  let id: PuzzleId = board
    ? { mode: 'fixed', shape: { columns: board.columns, rows: board.rows }, start: board.tiles }
    : { mode, shape, shuffle: shuffle === 'full' ? undefined : shuffle };
  if (id.mode === 'daily') {
    const [picked, ...others] = sources.map((source) => source[seriesOf(id)]);
    // An embed in another zone may have played a date that has not begun in this one.
    const dates = [settings.date, picked, ...others.filter((date) => `${date}` <= today)];
    id = { ...id, date: dates.find(isDate) ?? today };
  }
  const coach = switched('coach');
  return {
    sizes,
    modes,
    mode,
    id,
    arrows: chosen('arrows', [settings.arrows, 'gap', 'tile']),
    numbers: switched('numbers'),
    coach,
    hasMetCoach: coach || 'coach' in sources[0],
  };
}
