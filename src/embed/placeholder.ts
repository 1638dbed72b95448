// The CSS that holds a puzzle's place until the script arrives. This is the one sum of the card's rows.

import { offeredSizes } from '../game/choices.ts';
import {
  aspectOf,
  hasColumn,
  hasControls,
  hasMenu,
  hasNumbersSwitch,
  isBare,
  shows,
} from '../settings/layout.ts';
import { DEFAULTS, type Settings } from '../settings/table.ts';

const ROW = 44;
const HEADING = 52;
const STATUS = 52;
const DECK = 116;
const WIDEST_BOARD = 406;
/** A board fits the screen, unless that is tiny. */
const TALLEST = 'max(180px,100svh - 24px)';

/** The board's height in a space of that width. */
function boardHeight(width: string, aspect: number): string {
  const natural = aspect === 1 ? width : `(${width})/${+aspect.toFixed(4)}`;
  return `min(${natural},${TALLEST}${aspect < 1 ? `,max(${width},560px)` : ''})`;
}

/** The height of the card, under each condition. Later ones outrank earlier ones. */
function heightsOf(settings: Settings): [condition: string, height: string][] {
  const shapes = settings.board ? [settings.board] : offeredSizes(settings);
  const aspect = aspectOf(settings, settings.board ?? settings.size ?? shapes[0]);
  const heading = settings.heading ? HEADING : 0;
  if (isBare(settings)) return [['', `${boardHeight('100cqw', aspect)} + ${heading}px`]];

  const pickerCount = settings.board ? 0 : +(shapes.length > 1) + +(settings.modes.length > 1);
  const pickers = shows(settings, 'pickers') && (pickerCount || !heading) ? ROW : 0;
  const status = shows(settings, 'status') ? STATUS : pickers && 12;
  const deck = hasControls(settings) ? DECK : 0;
  const menuRows = +hasMenu(settings) + +hasNumbersSwitch(settings);
  const menu = menuRows && menuRows * ROW - (deck && 8);
  const rows = 24 + heading + pickers + status + deck + menu;
  const buttons = (['undo', 'redo', 'restart', 'hint'] as const).filter((name) =>
    shows(settings, name),
  );
  const wrapped = (pickers && pickerCount === 2 ? ROW + 4 : 0) + (buttons.length > 2 ? ROW + 6 : 0);
  const board = boardHeight(
    `min(100cqw - 24px,${Math.round(WIDEST_BOARD * Math.max(aspect, 1))}px)`,
    aspect,
  );
  const heights: [string, string][] = [
    ['', `${board} + ${rows}px`],
    ['@container (width<240px)', `${board} + ${rows + wrapped}px`],
  ];
  if (
    !hasColumn(
      settings,
      shapes.map((shape) => aspectOf(settings, shape)),
    )
  )
    return heights;

  const wide = '@container (width>=596px)';
  const beside = boardHeight(`max(${WIDEST_BOARD}px,100cqw - 210px)`, aspect);
  return [
    ...heights,
    [wide, `${beside} + ${30 + heading + (pickers && pickers + 16) + (deck && deck + 4)}px`],
    [
      `@media (height<480px){${wide}`,
      `max(${boardHeight(`min(100cqw - 320px,${TALLEST})`, aspect)},${pickers + status + deck + menu}px) + ${24 + heading}px`,
    ],
  ];
}

const heightRules = (selector: string, settings: Settings): string[] =>
  heightsOf(settings).map(([condition, height]) => {
    const rule = `${selector}:not(:defined):before{height:calc(${height})}`;
    return condition ? `${condition}{${rule}${'}'.repeat(condition.split('{').length)}` : rule;
  });

const COMMON = [
  'slide-puzzle:not(:defined,[hidden]){display:flow-root;container-type:inline-size;max-width:var(--slide-puzzle-max-width,620px);margin-inline:auto}',
  'slide-puzzle:not(:defined)>:is([slot=solved],[data-date]){display:none}',
  'slide-puzzle:not(:defined):before{content:"";float:left}',
];

/** For the puzzles that a selector matches. One rule to a line. */
export const placeholderFor = (selector: string, settings: Settings): string =>
  [...COMMON, ...heightRules(selector, settings)].join('\n');

/** For the usual card, with or without a picture. */
export const USUAL_PLACEHOLDER = [
  placeholderFor('slide-puzzle', DEFAULTS),
  ...heightRules('slide-puzzle[image]', { ...DEFAULTS, image: 'any' }),
].join('\n');
