// The CSS that holds a puzzle's place until the script arrives. This is the one sum of the card's rows.
// It reads the tag's attributes itself, so one text serves every puzzle on a page.

import { HEIGHTS } from '../settings/heights.ts';
import { aspectOf, sizesOf, WIDEST_WITH_COLUMN } from '../settings/layout.ts';
import { HIDEABLE, type Hideable } from '../settings/look-readers.ts';
import type { Settings } from '../settings/table.ts';

const { edge, wideEdge, wideGap, row, buttonGap, trim, widestBoard, smallestBoard } = HEIGHTS;

const PUZZLE = 'slide-puzzle:not(:defined)';
const IN_SET = `slide-puzzle-set>${PUZZLE}`;
const given = (name: string): string => `[${name}]:not([${name}=""])`;
const hiding = (name: Hideable): string => `[hide*=${name.replace(/s$/, '')} i]`;

/** Each fact is 1 or 0, by whether the card has that thing. */
const has = (fact: string): string => `var(--_${fact})`;
const count = (...facts: string[]): string => facts.map(has).join(' + ');
/** These come from `shapeFacts`, and may be inherited. */
const [RATIO, SIZES, ROOM] = ['ratio', 'sizes', 'room'].map((fact) => `var(--_puzzle-${fact},1)`);

const BUTTONS = ['undo', 'redo', 'restart', 'hint'] as const;
const LINKS = ['goal', 'help', 'privacy'] as const;
const PARTS = ['pickers', 'status', ...BUTTONS, ...LINKS, 'earlier', 'numbers'] as const;
const NO_DAILY = '[modes*=pract i]:not([modes*=daily i],[mode*=daily i])';
const NO_PRACTICE = '[modes*=daily i]:not([modes*=pract i],[mode*=pract i])';

/** The board's height in a space of that width. It fits the screen, unless that is tiny. */
const boardHeight = (width: string): string =>
  `min((${width})/${RATIO},var(--_screen),max(${width},${HEIGHTS.tallBoard}px))`;

/** What each attribute changes. */
const FACTS: Record<string, string[]> = {
  heading: [`${PUZZLE}${given('heading')}{--_heading:1}`],
  image: [`${PUZZLE}${given('image')}{--_image:1}`],
  board: [`${PUZZLE}${given('board')}{--_modes:0;--_earlier:0}`],
  date: [`${PUZZLE}${given('date')}{--_earlier:0}`],
  modes: [`${PUZZLE}${NO_DAILY}{--_modes:0;--_earlier:0}`, `${PUZZLE}${NO_PRACTICE}{--_modes:0}`],
  hide: [
    ...PARTS.map((name) => `${PUZZLE}${hiding(name)}{--_${name}:0}`),
    `${PUZZLE}:is([hide*=all i],${HIDEABLE.map(hiding).join('')}){--_least:80px;--_total:${boardHeight('100%')} + var(--_title)}`,
  ],
  set: [
    `slide-puzzle-set:not(:defined,[hidden]){display:block;padding-bottom:${row}px}`,
    `${IN_SET}{--_image:1;--_modes:0;--_earlier:0}`,
    `${IN_SET}:has(~[heading]){--_heading:1}`,
  ],
};

const SUMS = {
  ...Object.fromEntries(PARTS.map((name) => [name, 1])),
  modes: 1,
  heading: 0,
  image: 0,
  least: `${smallestBoard}px`,

  screen: `max(${smallestBoard}px,100svh - ${2 * edge}px)`,
  title: `${has('heading')}*${row + trim}px`,
  choice: `${has('pickers')}*max(${SIZES},${has('modes')},1 - ${has('heading')})`,
  buttons: `(${count(...BUTTONS)})`,
  links: `(${count(...LINKS)})`,
  deck: 'min(1,var(--_buttons))',
  rows: [
    `var(--_choice)*${row}px`,
    `max(${has('status')}*${HEIGHTS.status}px,var(--_choice)*${edge}px)`,
    `var(--_deck)*${edge + row + buttonGap + HEIGHTS.strip}px`,
    `max(0px,(min(1,var(--_links) + ${has('earlier')}) + ${has('image')}*${has('numbers')})*${row}px - var(--_deck)*${trim}px)`,
  ].join(' + '),
  wrapped: `${has('pickers')}*${SIZES}*${has('modes')}*${row + HEIGHTS.pickerGap}px + clamp(0,var(--_buttons) - 2,1)*${row + buttonGap}px`,
  // A container query would take away the width that a float or a flex item needs. So widths are
  // percentages of padding, and each condition is a length that is either none or huge.
  notTiny: 'max(0px,(100% - 239.99px)*1e5)',
  past: `(100% - 595.99px - (1 - ${has('status')}*${ROOM}*clamp(0,var(--_links) - 1,1))*1e4px)*1e5`,
  stacked: `${boardHeight(`min(100% - ${2 * edge}px,${widestBoard}px*max(1,${RATIO}))`)} + ${2 * edge}px + var(--_rows) + max(0px,var(--_wrapped) - var(--_notTiny))`,
  wide: `${boardHeight(`max(${widestBoard}px,100% - ${HEIGHTS.column + 3 * wideEdge}px)`)} + ${1.5 * wideEdge}px + var(--_choice)*${row + wideGap}px + var(--_deck)*${wideGap + row + buttonGap + HEIGHTS.strip}px`,
  total:
    'var(--_title) + max(var(--_stacked) - max(0px,var(--_past)),var(--_wide) + min(0px,var(--_past)))',
};

const SHORT = `max(${boardHeight(`min(100% - ${HEIGHTS.besideShort}px,var(--_screen))`)},var(--_rows)) + ${2 * edge}px`;
const WIDEST = 'var(--slide-puzzle-max-width,620px)';

const COMMON = [
  `slide-puzzle:not(:defined,[hidden]){display:flow-root;max-width:${WIDEST};margin-inline:auto}`,
  `${PUZZLE}>:is([slot=solved],[data-date]){display:none}`,
  `${PUZZLE}{${Object.entries(SUMS)
    .map(([name, sum]) => `--_${name}:${sum}`)
    .join(';')}}`,
  `@media (height<480px){${PUZZLE}{--_wide:${SHORT}}}`,
  // Snippets from earlier releases give this a height, and may share the page.
  `${PUZZLE}:before{content:"";float:left;max-height:0;padding-top:calc(var(--_total))}`,
  `${PUZZLE}:after{content:"";display:grid;grid:0/minmax(var(--_least),${WIDEST})}`,
];

/** For puzzles with those attributes, where `set` stands for being in one. One rule to a line. */
export const placeholderFor = (attributes = Object.keys(FACTS)): string =>
  [...COMMON, ...attributes.flatMap((name) => FACTS[name] ?? [])].join('\n');

/** What a selector cannot work out. The WordPress plugin and the Hugo shortcode set these too. */
export function shapeFacts(settings: Settings): string {
  const shapes = settings.board ? [settings.board] : sizesOf(settings);
  const ratio = aspectOf(settings, settings.board ?? settings.size ?? shapes[0]);
  const hasRoom = shapes.every((shape) => aspectOf(settings, shape) <= WIDEST_WITH_COLUMN);
  return `--_puzzle-ratio:${+ratio.toFixed(4)};--_puzzle-sizes:${+(shapes.length > 1)};--_puzzle-room:${+hasRoom}`;
}
