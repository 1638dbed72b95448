// The CSS that holds a puzzle's place until the script arrives. This is the one sum of the card's rows.

import { HEIGHTS } from '../settings/heights.ts';
import {
  aspectOf,
  hasColumn,
  hasControls,
  hasMenu,
  hasNumbersSwitch,
  isBare,
  modesOf,
  sizesOf,
  shows,
} from '../settings/layout.ts';
import { DEFAULTS, type Settings } from '../settings/table.ts';

const { edge, wideEdge, wideGap, row, buttonGap, trim, widestBoard } = HEIGHTS;
/** A board fits the screen, unless that is tiny. */
const TALLEST = `max(${HEIGHTS.smallestBoard}px,100svh - ${2 * edge}px)`;

/** The board's height in a space of that width. */
function boardHeight(width: string, aspect: number): string {
  const natural = aspect === 1 ? width : `(${width})/${+aspect.toFixed(4)}`;
  return `min(${natural},${TALLEST}${aspect < 1 ? `,max(${width},${HEIGHTS.tallBoard}px)` : ''})`;
}

/** The height of the card, under each condition. Later ones outrank earlier ones. */
function heightsOf(settings: Settings): [condition: string, height: string][] {
  const shapes = settings.board ? [settings.board] : sizesOf(settings);
  const aspect = aspectOf(settings, settings.board ?? settings.size ?? shapes[0]);
  const heading = settings.heading ? row + trim : 0;
  if (isBare(settings)) return [['', `${boardHeight('100cqw', aspect)} + ${heading}px`]];

  const pickerCount = settings.board ? 0 : +(shapes.length > 1) + +(modesOf(settings).length > 1);
  const pickers = shows(settings, 'pickers') && (pickerCount || !heading) ? row : 0;
  const status = shows(settings, 'status') ? HEIGHTS.status : pickers && edge;
  const deck = hasControls(settings) ? edge + row + buttonGap + HEIGHTS.strip : 0;
  const menuRows = +hasMenu(settings) + +hasNumbersSwitch(settings);
  const menu = menuRows && menuRows * row - (deck && trim);
  const rows = 2 * edge + heading + pickers + status + deck + menu;
  const buttons = (['undo', 'redo', 'restart', 'hint'] as const).filter((name) =>
    shows(settings, name),
  );
  const wrapped =
    (pickers && pickerCount === 2 ? row + HEIGHTS.pickerGap : 0) +
    (buttons.length > 2 ? row + buttonGap : 0);
  const board = boardHeight(
    `min(100cqw - ${2 * edge}px,${Math.round(widestBoard * Math.max(aspect, 1))}px)`,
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
  const beside = boardHeight(
    `max(${widestBoard}px,100cqw - ${HEIGHTS.column + 3 * wideEdge}px)`,
    aspect,
  );
  return [
    ...heights,
    [
      wide,
      `${beside} + ${1.5 * wideEdge + heading + (pickers && pickers + wideGap) + (deck && deck + wideGap - edge)}px`,
    ],
    [
      `@media (height<480px){${wide}`,
      `max(${boardHeight(`min(100cqw - ${HEIGHTS.besideShort}px,${TALLEST})`, aspect)},${pickers + status + deck + menu}px) + ${2 * edge + heading}px`,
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
  `slide-puzzle-set:not(:defined,[hidden]){display:block;padding-bottom:${row}px}`,
  'slide-puzzle:not(:defined):before{content:"";float:left}',
];

/** For the puzzles that a selector matches. One rule to a line. */
export const placeholderFor = (selector: string, settings: Settings): string =>
  [...COMMON, ...heightRules(selector, settings)].join('\n');

/** For the usual card, with or without a picture. */
export const USUAL_PLACEHOLDER = [
  placeholderFor('slide-puzzle', DEFAULTS),
  ...heightRules('slide-puzzle[image]', { ...DEFAULTS, image: 'any' }),
  ...heightRules('slide-puzzle-set>slide-puzzle', {
    ...DEFAULTS,
    image: 'any',
    modes: ['practice'],
  }),
].join('\n');
