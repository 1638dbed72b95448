// The block's attributes, read and written as plain text.

import { COLOUR_NAMES } from '../../../src/settings/colours.ts';
import { __ } from './i18n.js';

const { htmlEntities } = window.wp;

/** Written out, because WordPress finds the text to translate by reading the script. */
const LABELS = {
  accent: __('Accent', 'slide-puzzle'),
  background: __('Background', 'slide-puzzle'),
  color: __('Text', 'slide-puzzle'),
  'board-background': __('Tray', 'slide-puzzle'),
  'tile-background': __('Tiles', 'slide-puzzle'),
  'tile-color': __('Numerals', 'slide-puzzle'),
  'hint-color': __('Hint', 'slide-puzzle'),
};

export const COLOURS = Object.fromEntries(COLOUR_NAMES.map((name) => [name, LABELS[name] ?? name]));

/** Values are stored as HTML text, because WordPress strips what looks like markup from them. */
export function settingsOf({ attributes, setAttributes }) {
  const encode = (text) => text.replace(/[&<>"'\\]/g, (mark) => `&#${mark.charCodeAt(0)};`);
  return {
    imageId: attributes.imageId,
    get: (name) => htmlEntities.decodeEntities(attributes[name] ?? ''),
    set(changes) {
      const stored = Object.entries(changes).map(([name, value]) => [
        name,
        (typeof value === 'string' ? encode(value) : value) || undefined,
      ]);
      setAttributes(Object.fromEntries(stored));
    },
  };
}
