// A small board for arranging a fixed start. The game itself will not do: a finished board rests.

import { readSetting } from '../../src/elements/attributes.ts';
import {
  columnOf,
  GAP,
  goalOf,
  moveGap,
  rowOf,
  sizeOf,
  slidesTo,
  type Tiles,
} from '../../src/engine/board.ts';
import { scramble } from '../../src/engine/scramble.ts';
import { rowsOf } from './design.ts';
import { create, find, type } from './dom.ts';

export function setUpArranger(): void {
  const grid = find<HTMLElement>('#arranger');
  const text = find('[name=board]');
  const sizeField = find('#fixed-size');
  let shown: Tiles = [];

  function draw(tiles: Tiles): void {
    const size = sizeOf((shown = tiles));
    const focused = grid.querySelector(':focus')?.textContent;
    const buttons = tiles.flatMap((tile, cell) => {
      if (tile === GAP) return [];
      const [row, column] = [rowOf(cell, size) + 1, columnOf(cell, size) + 1];
      const button = create('button', {
        type: 'button',
        textContent: `${tile}`,
        ariaLabel: `Tile ${tile}, row ${row}, column ${column}`,
        disabled: !slidesTo(tiles, tile),
        onclick: () => arrange([...slidesTo(tiles, tile)].reduce(moveGap, tiles)),
      });
      button.style.gridArea = `${row} / ${column}`;
      return [button];
    });
    sizeField.value = `${size}`;
    grid.style.setProperty('--size', `${size}`);
    grid.replaceChildren(...buttons);
    buttons.find(({ textContent }) => textContent === focused)?.focus();
  }

  function arrange(tiles: Tiles): void {
    draw(tiles);
    type(text, rowsOf(tiles).join('\n'));
  }

  const shuffle = (): void => arrange(scramble(+sizeField.value, `${Math.random()}`));
  sizeField.onchange = find('#shuffle').onclick = shuffle;
  find('#tidy').onclick = () => arrange(goalOf(+sizeField.value));
  text.oninput = () => draw(readSetting('board', text.value).value ?? shown);
  shuffle();
}
