import { html, nothing, type TemplateResult } from 'lit';
import { button, paragraph } from './basics.ts';
import type { Scene } from './scene.ts';

export const sizeLabel = (size: number): string => `${size} × ${size}`;

function picker<Value>(
  name: string,
  offered: Value[],
  chosen: Value,
  labelOf: (value: Value) => string,
  pick: (value: Value) => void,
): TemplateResult | typeof nothing {
  if (offered.length < 2) return nothing;
  const option = (value: Value): TemplateResult =>
    html`<label>
      <input type="radio" name=${name} .checked=${value === chosen} @change=${() => pick(value)} />
      <span .textContent=${labelOf(value)}></span>
    </label>`;
  return html`<div class="picker" role="radiogroup" aria-label=${name}>
    ${offered.map(option)}
  </div>`;
}

/** The top row. A title fills it when there is nothing to pick, so that the height is always the same. */
export function pickers({ game, messages, settings, questions }: Scene): TemplateResult {
  const { sizes, size, modes, mode } = game.shelf;
  const hasChoice = !settings.board && sizes.length * modes.length > 1;
  return html`<div class="pickers" ?inert=${questions.isModal}>
    ${
      hasChoice
        ? [
            picker(messages.sizePicker, sizes, size, sizeLabel, (size) => game.pick({ size })),
            picker(
              messages.modePicker,
              modes,
              mode,
              (mode) => messages[mode],
              (mode) => game.pick({ mode }),
            ),
          ]
        : paragraph(messages.title, 'title')
    }
  </div>`;
}

/** "New practice puzzle" or "Play today’s board", if either is on offer. */
export function newBoardButton(
  { game, state, messages, questions }: Scene,
  look: 'link' | 'accented',
): TemplateResult | null {
  const isPractice = state.mode === 'practice';
  if (!isPractice && !game.isOutdated) return null;
  const mustAsk = !state.solved && (!isPractice || state.moves > 0);
  const replace = (): void => game.newPuzzle();
  return button(
    isPractice ? messages.newPractice : messages.playToday,
    mustAsk ? () => questions.ask('replace', replace) : replace,
    { look },
  );
}

/** Which board this is, and the counts. */
export function status(scene: Scene): TemplateResult {
  const { state, messages, language, questions } = scene;
  const offer = state.solved ? null : newBoardButton(scene, 'link');
  const name = state.mode === 'fixed' ? sizeLabel(state.size) : messages[state.mode];
  const count = (label: string, value: number): TemplateResult =>
    html`<p class="count">
      <span .textContent=${label}></span> <b .textContent=${`${value}`}></b>
    </p>`;
  return html`<div part="status">
    <div class="edition" ?inert=${!!questions.current}>
      ${offer ? nothing : paragraph(name, 'kicker')}
      ${
        state.date
          ? html`<time
              datetime=${state.date}
              .textContent=${language.formatDate(state.date)}
            ></time>`
          : nothing
      }
      ${offer}
    </div>
    ${count(messages.moves, state.moves)} ${count(messages.hints, state.hints)}
  </div>`;
}
