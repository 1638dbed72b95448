import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { sameShape, type Shape } from '../../engine/shape.ts';
import type { Scene } from '../scene.ts';
import { button, paragraph } from '../widgets/view.ts';

export const sizeLabel = ({ columns, rows }: Shape): string => `${columns} × ${rows}`;

function picker<Value>(
  name: string,
  offered: readonly Value[],
  chosen: Value | undefined,
  labelOf: (value: Value) => string,
  pick: (value: Value) => void,
): TemplateResult | typeof nothing {
  if (offered.length < 2) return nothing;
  const option = (value: Value): TemplateResult =>
    html`<label>
      <input
        type="radio"
        name=${name}
        .checked=${live(value === chosen)}
        @change=${() => pick(value)}
      />
      <span .textContent=${labelOf(value)}></span>
    </label>`;
  return html`<div class="picker" role="radiogroup" aria-label=${name}>
    ${offered.map(option)}
  </div>`;
}

/** The top row. A title fills it when there is nothing to pick, so that the height is always the same. */
export function pickers({ settled, messages, settings, isModal, dispatch }: Scene): TemplateResult {
  const { sizes, modes, mode, id } = settled;
  const size = sizes.find((shape) => sameShape(shape, id.shape));
  const hasChoice = !settings.board && sizes.length * modes.length > 1;
  return html`<div class="pickers" ?inert=${isModal}>
    ${
      hasChoice
        ? [
            picker(messages.sizePicker, sizes, size, sizeLabel, (size) =>
              dispatch('pickSize', size),
            ),
            picker(
              messages.modePicker,
              modes,
              mode,
              (mode) => messages[mode],
              (mode) => dispatch('pickMode', mode),
            ),
          ]
        : paragraph(messages.title, 'title')
    }
  </div>`;
}

/** "New practice puzzle" or "Play today’s board", if either is on offer. */
export function newBoardButton(
  { offer, messages, dispatch }: Scene,
  look: 'link' | 'accented',
): TemplateResult | null {
  const label = offer === 'practice' ? messages.newPractice : messages.playToday;
  return offer && button(label, () => dispatch('takeOffer'), { look });
}

/** Which board this is, and the counts. */
export function status(scene: Scene): TemplateResult {
  const { state, settled, messages, language, question } = scene;
  const offer = state.solved ? null : newBoardButton(scene, 'link');
  const name = state.mode === 'fixed' ? sizeLabel(settled.id.shape) : messages[state.mode];
  const count = (label: string, value: number): TemplateResult =>
    html`<p class="count">
      <span .textContent=${label}></span> <b .textContent=${`${value}`}></b>
    </p>`;
  return html`<div part="status">
    <div class="edition" ?inert=${!!question}>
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
