// A small board for arranging a fixed start. The game itself will not do, since a finished board rests.

import { html, nothing, type TemplateResult } from 'lit';
import { GAP, goalOf, moveGap, slidesTo, type Board } from '../../../src/engine/board.ts';
import { scramble } from '../../../src/engine/scramble.ts';
import {
  columnOf,
  rowOf,
  sameShape,
  sizeName,
  square,
  type Shape,
} from '../../../src/engine/shape.ts';
import { en } from '../../../src/messages/en.ts';
import { readSetting } from '../../../src/settings/read.ts';
import { boardText } from '../draft/fields.ts';
import { shapeOfRows } from '../output/design.ts';
import { button, note, valueOf, type Drawn, type Form } from './controls.ts';

/** A finished board is no start, but the author may be sliding away from it. */
function boardIn(text = ''): Board | null {
  const shape = shapeOfRows(text);
  const isFinished = shape && text === boardText(goalOf(shape));
  return isFinished ? goalOf(shape) : readSetting('board', text, shape).value;
}

function tiles(board: Board, arrange: (label: string, board: Board) => void): TemplateResult {
  const tile = (number: number): TemplateResult => {
    const cell = board.tiles.indexOf(number);
    const [row, column] = [rowOf(cell, board) + 1, columnOf(cell, board) + 1];
    const slides = slidesTo(board, number);
    const slide = (): unknown =>
      slides && arrange(`Slide ${number}`, [...slides].reduce(moveGap, board));
    return html`<button
      aria-label="Tile ${number}, row ${row}, column ${column}"
      .style=${`grid-area: ${row} / ${column}`}
      aria-disabled=${!slides}
      @click=${slide}
    >
      ${number}
    </button>`;
  };
  return html`<div
    id="arranger"
    role="group"
    aria-label="Arrange the start"
    .style=${`--columns: ${board.columns}; --rows: ${board.rows}`}
  >
    ${goalOf(board)
      .tiles.filter((number) => number !== GAP)
      .map(tile)}
  </div>`;
}

export function arranger(form: Form): Drawn {
  if (!form.has('board')) return nothing;
  const { app } = form;
  const board = boardIn(form.values.board);
  const arrange = (label: string, arranged: Board): void =>
    form.set(label, { board: boardText(arranged) });
  // The size may have changed since this was drawn, as the author left its field for one of these buttons.
  const shape = (): Shape => boardIn(app.editor.draft.fields.board) ?? board ?? square(3);
  const shuffle = (to = shape()): void =>
    arrange('Shuffle the board', scramble(to, `${Math.random()}`));
  const resize = (event: Event): void => {
    const { value, cause } = readSetting('size', valueOf(event));
    if (cause)
      app.update({
        fault: `The board stays as it is. Its size was not changed, because ${cause(en)}.`,
      });
    else if (value && !sameShape(value, shape())) shuffle(value);
  };
  return html`<div class="actions">
      <label
        >Size, such as 4 or 4x3
        <input
          id="fixed-size"
          size="4"
          .value=${board ? `${sizeName(board)}` : ''}
          @change=${resize}
          @blur=${(event: Event) => ((event.target as HTMLInputElement).value = `${sizeName(shape())}`)}
      /></label>
      ${button('Shuffle', () => shuffle(), 'shuffle')}
      ${button('Put in order', () => arrange('Put the board in order', goalOf(shape())), 'tidy')}
    </div>
    ${note('Slide these tiles into the start that you want, or type it below.')}
    ${board ? tiles(board, arrange) : nothing}
    ${form.text('board', 'The start, row by row, with 0 for the gap', { rows: 3 })}`;
}
