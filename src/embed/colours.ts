/** The colours that an iframe's query or a shortcode can set, as `--slide-puzzle-<name>`. */
export const COLOUR_NAMES = [
  'accent',
  'background',
  'color',
  'board-background',
  'tile-background',
  'tile-color',
  'hint-color',
] as const;

export type ColourName = (typeof COLOUR_NAMES)[number];

/** A hex colour, with or without `#`, or a colour's name. Anything more could load an address. */
export function readColour(text: string): string | null {
  const colour = text.trim().replace(/^[\da-f]+$/i, '#$&');
  return /^#?\w+$/.test(colour) && CSS.supports('color', colour) ? colour : null;
}
