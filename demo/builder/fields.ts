// The fields that need a script: colours, languages and the picture.

import type { ColourName } from '../../src/settings/colours.ts';
import { readColour } from '../../src/settings/colours.ts';
import { create, find, type } from './dom.ts';

declare const LOCALE_TAGS: string[];

const SAMPLE_ALT = 'A hot-air balloon over hills';

const COLOUR_LABELS: Record<ColourName, string> = {
  accent: 'Accent colour',
  background: 'Background',
  color: 'Text',
  'board-background': 'Tray',
  'tile-background': 'Tiles',
  'tile-color': 'Numbers',
  'hint-color': 'Hint',
};

/** A file from the author's device, which only the preview can show. */
export interface LocalPicture {
  name: string;
  url: string;
}

export function setUpColours(): void {
  const converter = document.createElement('canvas').getContext('2d') as CanvasRenderingContext2D;
  for (const [name, label] of Object.entries(COLOUR_LABELS)) {
    const text = create('input', { name, placeholder: 'Automatic' });
    const picker = create('input', { type: 'color', ariaLabel: `Pick: ${label}` });
    const problem = create('p', { id: `${name}-problem`, className: 'warning', role: 'status' });
    text.setAttribute('aria-describedby', problem.id);
    picker.oninput = () => type(text, picker.value);
    text.oninput = () => {
      // A picker takes only #rrggbb, which is how a canvas gives back any opaque colour.
      converter.fillStyle = readColour(text.value) ?? (name === 'accent' ? '#14746f' : '#999');
      if (converter.fillStyle.startsWith('#')) picker.value = converter.fillStyle;
    };
    type(text, '');
    find(name === 'accent' ? '#accent' : '#colours').append(
      create('div', { className: 'colour' }, create('label', {}, label, text), picker, problem),
    );
  }
}

export function setUpLanguages(): void {
  const nameOf = (tag: string, reader: string): string | undefined =>
    new Intl.DisplayNames(reader, { type: 'language' }).of(tag);
  const options = LOCALE_TAGS.map(
    (tag) => new Option(`${nameOf(tag, 'en')} (${nameOf(tag, tag)})`, tag),
  );
  find('[name=lang]').append(...options.sort((a, b) => a.text.localeCompare(b.text)));
}

/** Returns a function that gives the local picture, for as long as the address still names it. */
export function setUpPicture(): () => LocalPicture | null {
  const [address, description] = [find('[name=image]'), find('[name=image-alt]')];
  const chooser = find('[type=file]');
  let local: LocalPicture | null = null;
  const use = (url: string, alt: string): void => {
    chooser.value = '';
    description.value = alt;
    type(address, url);
  };
  chooser.onchange = () => {
    const file = chooser.files?.[0];
    if (!file) return;
    if (local) URL.revokeObjectURL(local.url);
    if (description.value === SAMPLE_ALT) description.value = '';
    local = { name: file.name, url: URL.createObjectURL(file) };
    type(address, encodeURIComponent(file.name));
  };
  find('#sample').onclick = () =>
    use(new URL('pictures/balloon.svg', location.href).href, SAMPLE_ALT);
  find('#no-picture').onclick = () => use('', '');
  return () => (local && address.value === encodeURIComponent(local.name) ? local : null);
}
