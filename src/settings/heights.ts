/**
 * The card's measures in pixels. Its CSS has each as `--_<name>`, and the placeholder adds them up,
 * so that a page can reserve the whole before the script arrives.
 */
export const HEIGHTS = {
  /** Around the card's content. */
  edge: 12,
  /** The same beside a wide board, which has half as much below. */
  wideEdge: 20,
  /** A row of controls, each large enough for a finger. */
  row: 44,
  /** Between rows of buttons, and between rows of pickers. */
  buttonGap: 6,
  pickerGap: 4,
  /** Below a heading, and trimmed from below the menu. */
  trim: 8,
  /** Above and below a wide board. */
  wideGap: 16,
  status: 52,
  /** The place under the buttons where the game speaks. */
  strip: 54,
  widestBoard: 406,
  smallestBoard: 180,
  /** A board may be this tall even where that is more than the card's width. */
  tallBoard: 560,
  /** The least room for all that goes beside the board on a short screen. */
  besideShort: 320,
  column: 150,
} as const;
