import { html, nothing, type TemplateResult } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import { GAP, isSolved, rowsOf, type Board } from '../../engine/board.ts';
import type { Messages } from '../../messages/en.ts';
import { dialog } from '../dialog/view.ts';
import type { Scene } from '../scene.ts';
import { paragraph } from '../widgets/view.ts';

export const keyHelp = ({ settled, messages }: Scene): string =>
  `${settled.arrows === 'gap' ? messages.gapKeys : messages.tileKeys} ${messages.otherKeys}`;

/** The position as plain text, because a screen reader cannot browse inside an application. */
const rowTexts = (board: Board, messages: Messages): string[] =>
  rowsOf(board).map((tiles, row) =>
    messages.row(row + 1, tiles.map((tile) => (tile === GAP ? messages.gap : tile)).join(', ')),
  );

export function board(scene: Scene, tileLayer: HTMLElement): TemplateResult {
  const { attempt, replay, state, settings, settled, messages, picture, question } = scene;
  const shown = (replay?.route ? replay : attempt)?.board;
  const finished = !!shown && isSolved(shown);
  const pictured = !!picture.whole;
  return html`<div class="stage">
    <div
      part="board"
      class=${classMap({ finished, pictured, unnumbered: pictured && !settled.numbers })}
      role="application"
      tabindex="0"
      dir="ltr"
      aria-label=${messages.board(state.size, state.rows)}
      aria-describedby="description"
      aria-busy=${shown ? nothing : 'true'}
      ?inert=${!!question}
    >
      ${tileLayer} ${finished ? picture.whole : nothing}
    </div>
    <p
      id="description"
      hidden
      .textContent=${`${keyHelp(scene)} ${pictured ? settings.imageAlt : ''}`.trim()}
    ></p>
    <div class="unseen">${shown && rowTexts(shown, messages).map((text) => paragraph(text))}</div>
    ${dialog(scene)}
  </div>`;
}
