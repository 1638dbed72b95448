import { html, nothing, type TemplateResult } from 'lit';
import { canRestart } from '../../engine/attempt.ts';
import { slidesTo, type Board, type Direction } from '../../engine/board.ts';
import type { Frame } from '../../game/replay.ts';
import type { Hint } from '../../game/state.ts';
import type { Messages, Way } from '../../messages/en.ts';
import type { Scene } from '../scene.ts';
import { button, paragraph } from '../widgets/view.ts';
import type { HintPanel } from './hint-panel.ts';

/** A tile goes the opposite way to the gap. */
const TILE_WAYS: Record<Direction, Way> = { U: 'down', R: 'left', D: 'up', L: 'right' };
const MOST_CELLS_FOR_PLAIN_HINT = 9;

export function hintText({ tile, shortest }: Hint, board: Board, messages: Messages): string {
  const way = TILE_WAYS[slidesTo(board, tile) as Direction];
  return `${messages.hintSlide(tile, way)} ${shortest ? messages.hintShortest : messages.hintUnproved}`;
}

export function replayText({ route, step }: Frame, messages: Messages): string {
  if (!route) return messages.searching;
  const kind = route.shortest ? messages.solutionShortest : messages.solutionUnproved;
  return `${kind} ${messages.solutionStep(step, route.slides.length)}`;
}

/** What the reserved strip under the buttons says. */
function strip(scene: Scene): Pick<HintPanel, 'text' | 'tone'> {
  const { attempt, state, hint, isSearching, messages, problem, replay } = scene;
  if (!attempt) return { text: messages.loading, tone: 'quiet' };
  if (replay) return { text: replayText(replay, messages), tone: replay.route ? 'plain' : 'busy' };
  if (isSearching) return { text: messages.searching, tone: 'busy' };
  if (hint) return { text: hintText(hint, attempt.board, messages), tone: 'plain' };
  if (scene.linkFault) return { text: messages[scene.linkFault], tone: 'plain' };
  if (attempt.restarted)
    return { text: `${messages.restarted} ${messages.redoRestores}`, tone: 'plain' };
  const result = state.solved ? messages.solved(state.moves, state.hints) : '';
  if (problem) return { text: `${result} ${problem}`.trim(), tone: 'plain' };
  return result ? { text: result, tone: 'proud' } : { text: messages.invitation, tone: 'quiet' };
}

export function controls(scene: Scene, hintPanel: HintPanel): TemplateResult {
  const { attempt, state, messages, question, replay, dispatch } = scene;
  const isUnsaved = state.saving === 'unavailable' || state.saving === 'unreadable';
  const control = (name: 'undo' | 'redo' | 'restart', isPossible: boolean): TemplateResult =>
    button(messages[name], () => replay || dispatch(name), { disabled: !isPossible || !!replay });
  Object.assign(hintPanel, strip(scene), {
    label: state.size * state.rows > MOST_CELLS_FOR_PLAIN_HINT ? messages.routeHint : messages.hint,
    disabled: !attempt || state.solved,
  });
  return html`<div part="controls" class="row ${isUnsaved ? 'unsaved' : ''}" ?inert=${!!question}>
    ${control('undo', state.moves > 0)} ${control('redo', state.canRedo)}
    ${control('restart', canRestart(state))} ${hintPanel}
    ${isUnsaved ? paragraph(messages.notSaving, 'notice') : nothing}
    ${state.saving === 'unreadable' && !question ? button(messages.resetSaved, () => dispatch('answer', true), { look: 'link' }) : nothing}
  </div>`;
}
