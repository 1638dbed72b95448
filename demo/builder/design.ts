// Turns the form into a design, reading each value just as the element would.

import { rowsOf, type Board } from '../../src/engine/board.ts';
import { sizeName, type Shape } from '../../src/engine/shape.ts';
import { en } from '../../src/messages/en.ts';
import { COLOUR_NAMES, readColour } from '../../src/settings/colours.ts';
import { readSetting } from '../../src/settings/read.ts';
import { attributeOf, type Settings } from '../../src/settings/table.ts';

type Entry = [name: string, value: string];

/** Only what differs from the defaults. */
export interface Design {
  attributes: Entry[];
  colours: Entry[];
  /** Where the game's files are, with its last slash. Empty if the author has not said. */
  folder: string;
  /** Why a field was left out, by the field's name. */
  problems: Map<string, string>;
}

export const rowTexts = (board: Board): string[] => rowsOf(board).map((row) => row.join(' '));

function write(name: keyof Settings, value: Settings[keyof Settings]): string {
  if (typeof value === 'boolean') return value ? 'on' : 'off';
  if (value && name === 'board') return rowTexts(value as Board).join('/');
  if (name === 'sizes') return (value as Shape[]).map(sizeName).join(' ');
  return Array.isArray(value) ? value.join(' ') : `${value ?? ''}`;
}

export function readDesign(form: HTMLFormElement): Design {
  const data = new FormData(form);
  const field = (name: string): string => data.getAll(name).join(' ').trim();
  const design: Design = { attributes: [], colours: [], folder: '', problems: new Map() };
  const complain = (name: string, cause: string): unknown =>
    design.problems.set(name, `Left out of the snippet: ${cause}.`);

  const names: (keyof Settings)[] = field('kind') === 'fixed' ? ['board'] : ['sizes', 'modes'];
  for (const name of names) {
    if (!field(name)) complain(name, name === 'board' ? 'it is empty' : `no ${name} are ticked`);
  }
  names.push('image');
  if (readSetting('image', field('image')).value) names.push('imageAlt', 'numbers');
  names.push('theme', 'lang', 'reach', 'arrows', 'save');
  for (const name of names) {
    const attribute = attributeOf(name);
    const { value, cause } = readSetting(name, field(attribute));
    const text = write(name, value);
    if (cause) complain(attribute, cause(en));
    if (text !== write(name, readSetting(name, null).value))
      design.attributes.push([attribute, text]);
  }

  for (const name of COLOUR_NAMES.filter(field)) {
    const colour = readColour(field(name));
    if (colour) design.colours.push([name, colour]);
    else complain(name, 'write a hex colour such as #b5432f, or a colour’s name');
  }

  const folder = readSetting('shareUrl', field('folder'));
  if (folder.cause) complain('folder', folder.cause(en));
  // As an address, example.com/puzzle would be a folder of the author's own page.
  const address = folder.value.replace(/^([\w-]+\.)+[a-z]{2,}(\/|$)/i, 'https://$&');
  design.folder = address.replace(/[^/]$/, '$&/');
  return design;
}
