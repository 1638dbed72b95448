/** The children's tag names. `define` changes one that the page already uses. */
export const tags = { tile: 'puzzle-tile', hintPanel: 'hint-panel' };

/** A child element's request to the game. It does not leave the shadow root. */
export const intent = <Detail>(type: string, detail?: Detail): CustomEvent<Detail> =>
  new CustomEvent(type, { detail, bubbles: true });
