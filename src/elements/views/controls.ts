import { html, nothing, type TemplateResult } from 'lit';
import { canRedo, isTouched } from '../../engine/attempt.ts';
import { slidesTo, type Direction, type Tiles } from '../../engine/board.ts';
import type { Hint } from '../../game/state.ts';
import type { Messages, Way } from '../../messages/en.ts';
import type { HintPanel } from '../hint-panel.ts';
import { button, paragraph } from './basics.ts';
import type { Scene } from './scene.ts';

/** A tile goes the opposite way to the gap. */
const TILE_WAYS: Record<Direction, Way> = { U: 'down', R: 'left', D: 'up', L: 'right' };

export function hintText({ tile, shortest }: Hint, tiles: Tiles, messages: Messages): string {
  const way = TILE_WAYS[slidesTo(tiles, tile) as Direction];
  return `${messages.hintSlide(tile, way)} ${shortest ? messages.hintShortest : messages.hintUnproved}`;
}

/** What the reserved strip under the buttons says. */
function strip(scene: Scene): Pick<HintPanel, 'text' | 'tone'> {
  const { game, state, messages, problem, replay } = scene;
  const { mark, isSearching } = game.guide;
  if (!game.attempt) return { text: messages.loading, tone: 'quiet' };
  if (replay.isOpen)
    return { text: replay.caption(messages), tone: replay.tiles ? 'plain' : 'busy' };
  if (state.solved) return { text: messages.solved(state.moves, state.hints), tone: 'proud' };
  if (isSearching) return { text: messages.searching, tone: 'busy' };
  if (mark) return { text: hintText(mark, state.tiles, messages), tone: 'plain' };
  return problem ? { text: problem, tone: 'plain' } : { text: messages.invitation, tone: 'quiet' };
}

export function controls(scene: Scene, hintPanel: HintPanel): TemplateResult {
  const { game, state, messages, questions } = scene;
  const { attempt } = game;
  const isUnsaved = state.saving === 'unavailable' || state.saving === 'unreadable';
  Object.assign(hintPanel, strip(scene), {
    label: state.size === 3 ? messages.hint : messages.routeHint,
    disabled: !attempt || state.solved,
  });
  return html`<div
    part="controls"
    class="row ${isUnsaved ? 'unsaved' : ''}"
    ?inert=${!!questions.current}
  >
    ${button(messages.undo, () => game.undo(), { disabled: !state.moves })}
    ${button(messages.redo, () => game.redo(), { disabled: !attempt || !canRedo(attempt) })}
    ${button(messages.restart, () => game.restart(), { disabled: !isTouched(state) })} ${hintPanel}
    ${isUnsaved ? paragraph(messages.notSaving, 'notice') : nothing}
  </div>`;
}
