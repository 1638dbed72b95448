// Turns the form into a design, reading each value just as the element would.

import { attributeOf, readSetting, type Settings } from '../../src/elements/attributes.ts';
import { COLOUR_NAMES, readColour } from '../../src/embed/colours.ts';
import { sizeOf, type Tiles } from '../../src/engine/board.ts';
import { en } from '../../src/messages/en.ts';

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

export function rowsOf(tiles: Tiles): string[] {
  const size = sizeOf(tiles);
  return Array.from({ length: size }, (_, row) =>
    tiles.slice(row * size, (row + 1) * size).join(' '),
  );
}

function write(name: keyof Settings, value: Settings[keyof Settings]): string {
  if (typeof value === 'boolean') return value ? 'on' : 'off';
  if (value && name === 'board') return rowsOf(value as Tiles).join('/');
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
    const { value, refusal } = readSetting(name, field(attribute));
    const text = write(name, value);
    if (refusal) complain(attribute, refusal.cause(en));
    if (text !== write(name, readSetting(name, null).value))
      design.attributes.push([attribute, text]);
  }

  for (const name of COLOUR_NAMES.filter(field)) {
    const colour = readColour(field(name));
    if (colour) design.colours.push([name, colour]);
    else complain(name, 'write a hex colour such as #b5432f, or a colour’s name');
  }

  const folder = readSetting('shareUrl', field('folder'));
  if (folder.refusal) complain('folder', folder.refusal.cause(en));
  // As an address, example.com/puzzle would be a folder of the author's own page.
  folder.value = folder.value.replace(/^([\w-]+\.)+[a-z]{2,}(\/|$)/i, 'https://$&');
  design.folder = folder.value.replace(/[^/]$/, '$&/');
  return design;
}
