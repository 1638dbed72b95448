import { html, nothing, type TemplateResult } from 'lit';
import { GAP, isSolved, type Tiles } from '../../engine/board.ts';
import type { Messages } from '../../messages/en.ts';
import type { Scene } from './scene.ts';
import { dialog } from './dialog.ts';

export const keyHelp = ({ game, messages }: Scene): string =>
  `${game.shelf.arrows === 'gap' ? messages.gapKeys : messages.tileKeys} ${messages.otherKeys}`;

/** The position as plain text, because a screen reader cannot browse inside an application. */
function rows(tiles: Tiles, size: number, messages: Messages): TemplateResult[] {
  const cells = tiles.map((tile) => (tile === GAP ? messages.gap : tile));
  return Array.from({ length: tiles.length / size }, (_, row) => {
    const text = messages.row(row + 1, cells.slice(row * size, (row + 1) * size).join(', '));
    return html`<p .textContent=${text}></p>`;
  });
}

export function board(scene: Scene, tiles: Tiles, tileLayer: HTMLElement): TemplateResult {
  const { game, state, settings, messages, picture, questions } = scene;
  const isFinished = tiles.length > 0 && isSolved(tiles);
  const classes = [
    isFinished && 'finished',
    picture.whole && 'pictured',
    picture.whole && !game.shelf.numbers && 'unnumbered',
  ].filter(Boolean);
  return html`<div class="stage">
    <div
      part="board"
      class=${classes.join(' ')}
      role="application"
      tabindex="0"
      dir="ltr"
      aria-label=${messages.board(state.size)}
      aria-describedby="description"
      aria-busy=${tiles.length ? nothing : 'true'}
      ?inert=${!!questions.current}
    >
      ${tileLayer} ${isFinished ? picture.whole : nothing}
    </div>
    <p
      id="description"
      hidden
      .textContent=${`${keyHelp(scene)} ${picture.whole ? settings.imageAlt : ''}`.trim()}
    ></p>
    <div class="unseen">${rows(tiles, state.size, messages)}</div>
    ${dialog(scene)}
  </div>`;
}
