import { html, nothing, type TemplateResult } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import { canRestart } from '../../engine/attempt.ts';
import { hasControls, shows } from '../../settings/layout.ts';
import { coach, coachSwitch } from '../coach/view.ts';
import { offerButton } from '../header/view.ts';
import { result } from '../result/view.ts';
import type { Scene } from '../scene.ts';
import { button, paragraph, sentences, type Drawn } from '../widgets/view.ts';
import { hintText, replayText } from '../wording.ts';
import type { HintPanel } from './hint-panel.ts';

const MOST_CELLS_FOR_PLAIN_HINT = 9;

/** What is true of the board for longer than one move. */
const noticeOf = ({ attempt, linkFault, problem, messages }: Scene): string =>
  sentences(
    linkFault && messages[linkFault],
    attempt?.restarted && `${messages.restarted} ${messages.redoRestores}`,
  ) || problem;

/** What the reserved strip under the buttons says. */
function strip(scene: Scene): Pick<HintPanel, 'text' | 'tone'> {
  const { attempt, hint, isSearching, messages, replay } = scene;
  if (!attempt) return { text: messages.loading, tone: 'aside' };
  if (replay) return { text: replayText(replay, messages), tone: replay.route ? 'plain' : 'busy' };
  if (isSearching) return { text: messages.searching, tone: 'busy' };
  const text = hint ? hintText(hint, attempt.board, messages) : noticeOf(scene);
  return text
    ? { text, tone: 'plain' }
    : { text: scene.lesson?.settled[0] ? messages.coachKey : messages.invitation, tone: 'aside' };
}

export function hintPanelOf(scene: Scene): Pick<HintPanel, 'label' | 'text' | 'tone' | 'disabled'> {
  const { attempt, state, settings, replay, messages } = scene;
  const label =
    state.size * state.rows > MOST_CELLS_FOR_PLAIN_HINT ? messages.routeHint : messages.hint;
  return {
    ...strip(scene),
    label: !replay && shows(settings, 'hint') ? label : '',
    disabled: !attempt,
  };
}

function playButtons({ attempt, state, settings, messages, dispatch }: Scene): Drawn[] {
  const look = state.solved ? 'quiet' : undefined;
  const control = (
    name: 'undo' | 'redo' | 'restart',
    isPossible: boolean,
    isShown = shows(settings, name),
  ): Drawn =>
    isShown
      ? button(messages[name], () => dispatch(name), { look, disabled: !isPossible })
      : nothing;
  const watch = (label: string, kind: 'game' | 'solution'): Drawn =>
    state.solved && shows(settings, 'watch')
      ? button(label, () => dispatch('watch', kind), { look })
      : nothing;
  return [
    control('undo', state.moves > 0),
    control(
      'redo',
      state.canRedo,
      !state.solved && (shows(settings, 'redo') || !!attempt?.restarted),
    ),
    control('restart', canRestart(state)),
    watch(messages.watchMine, 'game'),
    watch(messages.watch, 'solution'),
  ];
}

function replayButtons({ replay, messages, dispatch }: Scene): TemplateResult {
  const { route, step = 0, isPlaying } = replay ?? {};
  return html`${button(messages.stepBack, () => dispatch('step', -1), { disabled: !step })}
  ${button(isPlaying ? messages.pause : messages.play, () => dispatch('togglePlaying'), { look: 'main', disabled: !route })}
  ${button(messages.step, () => dispatch('step', 1), { disabled: !route || step === route.slides.length })}
  ${button(messages.stopWatching, () => dispatch('stopWatching'))}`;
}

/** All that goes under the board. The result takes the place of the strip, and Undo stays where it is. */
export function deck(scene: Scene, hintPanel: HintPanel): TemplateResult {
  const { state, settings, offer, messages, question, replay, dispatch } = scene;
  const isUnsaved = state.saving === 'unavailable' || state.saving === 'unreadable';
  const hasStrip = !!replay || (hasControls(settings) && !state.solved);
  const buttons = playButtons(scene);
  const hasSwitch =
    hasStrip && (!!scene.hint || scene.setup.hasMetCoach) && shows(settings, 'coach');
  return html`<div class="deck" ?inert=${!!question}>
    ${offer === 'today' && !shows(settings, 'status') ? html`<div class="row">${offerButton(scene)}</div>` : nothing}
    ${state.solved && !replay ? result(scene) : nothing}
    ${
      hasStrip || buttons.some((drawn) => drawn !== nothing)
        ? html`<div
            part="controls"
            class=${classMap({ row: true, unsaved: isUnsaved && hasStrip, 'with-switch': hasSwitch })}
          >
            ${replay ? replayButtons(scene) : buttons} ${hasStrip ? hintPanel : nothing}
            ${hasSwitch ? coachSwitch(scene) : nothing}
          </div>`
        : nothing
    }
    ${paragraph(sentences(!hasStrip && noticeOf(scene), isUnsaved && messages.notSaving), 'notice')}
    ${coach(scene)}
    ${
      state.saving === 'unreadable' && !question
        ? html`<div class="row">
            ${button(messages.resetSaved, () => dispatch('answer', true), { look: 'quiet' })}
          </div>`
        : nothing
    }
  </div>`;
}
