// Turns the form into a design, reading each value just as the element would.

import { rowsOf, type Board } from '../../src/engine/board.ts';
import { sizeName, type Shape } from '../../src/engine/shape.ts';
import { en } from '../../src/messages/en.ts';
import { COLOUR_NAMES, readColour } from '../../src/settings/colours.ts';
import { HIDEABLE } from '../../src/settings/look-readers.ts';
import { readSetting } from '../../src/settings/read.ts';
import {
  attributeOf,
  DEFAULTS,
  SETTING_NAMES,
  type SettingName,
  type Settings,
} from '../../src/settings/table.ts';
import { ownFolder, publicFolder } from './address.ts';

/** The example themes' CSS by name, and the colour scheme of each. The build fills this in. */
declare const SKINS: Record<string, { css: string; theme: string }>;

type Entry = [name: string, value: string];

export type Format = 'html' | 'shortcode' | 'iframe' | 'link' | 'file';

/** Only what differs from the defaults. */
export interface Design {
  format: Format;
  settings: Settings;
  attributes: Entry[];
  colours: Entry[];
  /** An example theme, where the format can carry CSS. */
  skin?: { name: string; css: string };
  /** Where the game's files are, with its last slash. Empty if they are beside the author's page. */
  folder: string;
  /** Why a field was left out, by the field's name. */
  problems: Map<string, string>;
}

const WITHIN_A_FOLDER = /^(?![a-z]+:|\/)./i;
const PICTURE_ONLY: SettingName[] = ['imageAlt', 'imagePosition', 'numbers'];
const GENERATED_ONLY: SettingName[] = ['sizes', 'modes', 'shuffle', 'date', 'since'];

export const rowTexts = (board: Board): string[] => rowsOf(board).map((row) => row.join(' '));

function write(name: SettingName, value: Settings[SettingName]): string {
  if (typeof value === 'boolean') return value ? 'on' : 'off';
  if (value && name === 'board') return rowTexts(value as Board).join('/');
  if (!Array.isArray(value))
    return `${typeof value === 'number' ? +value.toFixed(3) : (value ?? '')}`;
  if (name === 'sizes') return (value as Shape[]).map(sizeName).join(' ');
  if (name === 'imagePosition') return `${value.join('% ')}%`;
  return name === 'hide' && value.length === HIDEABLE.length ? 'all' : value.join(' ');
}

/** A theme's plain colours, for the formats that take nothing else. */
const colourIn = (css: string, name: string): string =>
  new RegExp(`--slide-puzzle-${name}:[^;]*(#\\w+);`).exec(css)?.[1] ?? '';

export function readDesign(form: HTMLFormElement): Design {
  const data = new FormData(form);
  const field = (name: string): string => data.getAll(name).join(' ').trim();
  const format = field('format') as Format;
  const isFramed = format === 'iframe' || format === 'link';
  const problems = new Map<string, string>();
  const complain = (name: string, cause: string): unknown =>
    problems.set(name, `${cause[0].toUpperCase()}${cause.slice(1)}.`);

  const typedFolder = readSetting('shareUrl', field('folder'));
  if (typedFolder.cause) complain('folder', typedFolder.cause(en));
  // As an address, example.com/puzzle would be a folder of the author's own page.
  const uploads = typedFolder.value
    .replace(/^([\w-]+\.)+[a-z]{2,}(\/|$)/i, 'https://$&')
    .replace(/[^/]$/, '$&/');
  // A frame is in that folder already, and reads a picture's address from there.
  if (format === 'html' && WITHIN_A_FOLDER.test(field('image')))
    data.set('image', uploads + field('image'));

  const skin = SKINS[field('skin')] as (typeof SKINS)[string] | undefined;
  const carriesCss = format === 'html' || format === 'file';
  if (skin) data.set('theme', skin.theme);

  const isFixed = field('kind') === 'fixed';
  for (const name of isFixed ? ['board'] : ['sizes', 'modes']) {
    if (!field(name)) complain(name, isFixed ? 'the board is empty' : `no ${name} are ticked`);
  }
  const unused = [
    ...(isFixed ? GENERATED_ONLY : ['board']),
    ...(field('image') ? [] : PICTURE_ONLY),
  ];
  const settings: Record<string, unknown> = { ...DEFAULTS };
  const attributes: Entry[] = [];
  for (const name of SETTING_NAMES.filter((name) => !unused.includes(name))) {
    const attribute = attributeOf(name);
    const { value, cause } = readSetting(name, field(attribute) || null);
    // A placeholder cannot know a picture's shape.
    if (name === 'aspect' && value === 'image') complain(name, 'write it as a number, such as 3/2');
    else settings[name] = value;
    if (cause) complain(attribute, cause(en));
    const text = write(name, settings[name] as Settings[SettingName]);
    if (text !== write(name, DEFAULTS[name])) attributes.push([attribute, text]);
  }
  if (isFramed && !uploads && /^(?![a-z]+:)./i.test(field('image'))) {
    complain('image', 'a frame or a link needs the picture’s whole address, from https:// on');
  }

  const colours = COLOUR_NAMES.flatMap((name): Entry[] => {
    const given = field(name) || (skin && !carriesCss ? colourIn(skin.css, name) : '');
    const colour = readColour(given);
    if (given && !colour) complain(name, 'write a hex colour such as #b5432f, or a colour’s name');
    return colour ? [[name, colour]] : [];
  });

  return {
    format,
    settings: settings as Settings,
    attributes,
    colours,
    skin: skin && carriesCss ? { name: field('skin'), css: skin.css } : undefined,
    folder: uploads || (isFramed ? ownFolder : publicFolder),
    problems,
  };
}
