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

/** A custom property takes any word, so a misspelt name would leave the tiles with no colour at all. */
const CSS_NAMES = `
  aliceblue antiquewhite aqua aquamarine azure beige bisque black blanchedalmond blue blueviolet
  brown burlywood cadetblue chartreuse chocolate coral cornflowerblue cornsilk crimson cyan
  darkblue darkcyan darkgoldenrod darkgray darkgreen darkgrey darkkhaki darkmagenta darkolivegreen
  darkorange darkorchid darkred darksalmon darkseagreen darkslateblue darkslategray darkslategrey
  darkturquoise darkviolet deeppink deepskyblue dimgray dimgrey dodgerblue firebrick floralwhite
  forestgreen fuchsia gainsboro ghostwhite gold goldenrod gray green greenyellow grey honeydew
  hotpink indianred indigo ivory khaki lavender lavenderblush lawngreen lemonchiffon lightblue
  lightcoral lightcyan lightgoldenrodyellow lightgray lightgreen lightgrey lightpink lightsalmon
  lightseagreen lightskyblue lightslategray lightslategrey lightsteelblue lightyellow lime
  limegreen linen magenta maroon mediumaquamarine mediumblue mediumorchid mediumpurple
  mediumseagreen mediumslateblue mediumspringgreen mediumturquoise mediumvioletred midnightblue
  mintcream mistyrose moccasin navajowhite navy oldlace olive olivedrab orange orangered orchid
  palegoldenrod palegreen paleturquoise palevioletred papayawhip peachpuff peru pink plum
  powderblue purple rebeccapurple red rosybrown royalblue saddlebrown salmon sandybrown seagreen
  seashell sienna silver skyblue slateblue slategray slategrey snow springgreen steelblue tan teal
  thistle tomato turquoise violet wheat white whitesmoke yellow yellowgreen currentcolor
  transparent`;

/**
 * The one grammar for a colour, in lower case: hex digits with or without `#`, or a name from CSS.
 * Anything more could load an address. JavaScript, PHP and Go all read it alike.
 */
export const COLOUR_GRAMMAR = {
  hex: '^#?([0-9a-f]{3,4}|[0-9a-f]{6}|[0-9a-f]{8})$',
  names: CSS_NAMES.trim().split(/\s+/),
};

export function readColour(text: string): string | null {
  const colour = text.trim().toLowerCase();
  const digits = colour.match(COLOUR_GRAMMAR.hex)?.[1];
  return digits ? `#${digits}` : COLOUR_GRAMMAR.names.includes(colour) ? colour : null;
}
