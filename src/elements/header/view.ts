import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { sameShape, type Shape } from '../../engine/shape.ts';
import { shows } from '../../settings/layout.ts';
import type { Scene } from '../scene.ts';
import { button, paragraph, type Drawn } from '../widgets/view.ts';

export const sizeLabel = ({ columns, rows }: Shape): string => `${columns} × ${rows}`;

const hasHeading = ({ settings, slotted }: Scene): boolean =>
  !!settings.heading || slotted.heading.length > 0;

export function heading(scene: Scene): Drawn {
  if (!hasHeading(scene)) return nothing;
  return html`<div part="heading">
    <slot name="heading"
      ><div role="heading" aria-level="2" dir="auto" .textContent=${scene.settings.heading}></div
    ></slot>
  </div>`;
}

function picker<Value>(
  name: string,
  offered: readonly Value[],
  chosen: Value | undefined,
  labelOf: (value: Value) => string,
  pick: (value: Value) => void,
): Drawn {
  if (offered.length < 2) return nothing;
  const option = (value: Value): TemplateResult =>
    html`<label>
      <input
        type="radio"
        name=${name}
        .checked=${live(value === chosen)}
        @change=${() => pick(value)}
      />
      <span dir="auto" .textContent=${labelOf(value)}></span>
    </label>`;
  return html`<div class="picker" role="radiogroup" aria-label=${name}>
    ${offered.map(option)}
  </div>`;
}

/** With nothing to pick, a title fills the row, unless the author has written a heading. */
export function pickers(scene: Scene): Drawn {
  const { setup, messages, settings, isModal, dispatch } = scene;
  const { sizes, modes, mode, id } = setup;
  const size = sizes.find((shape) => sameShape(shape, id.shape));
  const hasChoice = !settings.board && sizes.length * modes.length > 1;
  if (!shows(settings, 'pickers') || (!hasChoice && hasHeading(scene))) return nothing;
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

/** "New practice puzzle" or "Play today’s board". On a finished board it is the main action. */
export function offerButton({ offer, state, messages, dispatch }: Scene): TemplateResult {
  const label = offer === 'practice' ? messages.newPractice : messages.playToday;
  return button(label, () => dispatch('takeOffer'), { look: state.solved ? 'main' : undefined });
}

/** Which board this is, and the counts. */
export function status(scene: Scene): Drawn {
  const { state, settings, setup, offer, replay, messages, language, question } = scene;
  if (!shows(settings, 'status')) return nothing;
  const hasOffer = !replay && (offer === 'today' || (offer && !state.solved));
  // A label and its number share a line, so that a screen reader reads them together.
  const count = (label: string, value: number): TemplateResult =>
    html`<p><span .textContent=${label}></span> <b .textContent=${`${value}`}></b></p>`;
  return html`<div part="status" ?inert=${!!question}>
    ${
      state.date
        ? html`<time
            class="edition"
            datetime=${state.date}
            .textContent=${language.formatDate(state.date)}
          ></time>`
        : hasOffer
          ? nothing
          : html`<p class="edition" dir="auto" .textContent=${sizeLabel(setup.id.shape)}></p>`
    }
    ${hasOffer ? offerButton(scene) : nothing}
    <div class="counts">
      ${count(messages.moves, state.moves)} ${count(messages.hints, state.hints)}
    </div>
  </div>`;
}
