// The block's attributes, read and written as plain text.

const { htmlEntities, i18n } = window.wp;
const { __ } = i18n;

export const COLOURS = {
  accent: __('Accent', 'slide-puzzle'),
  background: __('Background', 'slide-puzzle'),
  color: __('Text', 'slide-puzzle'),
  'board-background': __('Tray', 'slide-puzzle'),
  'tile-background': __('Tiles', 'slide-puzzle'),
  'tile-color': __('Numerals', 'slide-puzzle'),
  'hint-color': __('Hint', 'slide-puzzle'),
};

export const isPlainColour = (colour) => /^#?\w+$/.test(colour);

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
