// The finished board: as a thumbnail under the buttons, and larger when the player asks for it.

import { html, nothing, type TemplateResult } from 'lit';
import { cellCount } from '../../engine/shape.ts';
import { ROOMS } from '../../settings/heights.ts';
import { shows } from '../../settings/layout.ts';
import { face } from '../board/puzzle-tile.ts';
import type { Props } from '../props.ts';
import { sentences, type Drawn } from '../widgets/view.ts';

export const hasWideColumn = ({ form, room }: Props): boolean =>
  form === 'column' && room.width >= ROOMS.wide;

/** Whether the goal is something to look at. The order of numbers needs no reminder. */
export const hasThumbnail = ({ settings, picture }: Props): boolean =>
  shows(settings, 'goal') && (!!settings.labels || picture.isExpected);

/** A finished picture, or finished labels, show the goal themselves. */
export const isOwnGoal = (props: Props): boolean => props.state.solved && hasThumbnail(props);

/** Beside a wide board, a picture's goal is open until the player closes it. */
export const isGoalShown = (props: Props): boolean =>
  !isOwnGoal(props) && (props.isGoalOpen ?? (!!props.picture.whole && hasWideColumn(props)));

const cells = ({ setup, faces }: Props): TemplateResult[] =>
  Array.from({ length: cellCount(setup.id.shape) - 1 }, (_, cell) =>
    faces[cell]
      ? html`<span>${face(faces[cell], cell + 1)}</span>`
      : html`<span .textContent=${`${cell + 1}`}></span>`,
  );

/** It is the "See the goal" button. */
export function thumbnail(props: Props): TemplateResult {
  const { settings, picture, messages, dispatch } = props;
  const isOpen = isGoalShown(props);
  return html`<div class="reminder">
    <div class="framed" dir="ltr" translate="no">
      ${settings.labels ? html`<div class="miniature" aria-hidden="true">${cells(props)}</div>` : picture.thumbnail('button')}
      <button
        class="thumbnail"
        tabindex="0"
        aria-label=${messages.seeGoal}
        title=${messages.seeGoal}
        aria-expanded=${isOpen}
        @click=${() => dispatch('showGoal', !isOpen)}
      ></button>
    </div>
  </div>`;
}

export function goal(props: Props): Drawn {
  const { settings, setup, messages, picture, isGoalOpen } = props;
  if (!shows(settings, 'goal') || !isGoalShown(props)) return nothing;
  const label = sentences(messages.goal(cellCount(setup.id.shape) - 1), picture.describe(messages));
  return html`<div
    class="${settings.labels ? 'large-goal' : 'goal'} ${isGoalOpen ? '' : 'unasked'}"
  >
    <div part="goal" class="miniature" role="img" aria-label=${label} dir="ltr" translate="no">
      ${picture.thumbnail('goal') ?? cells(props)}
    </div>
  </div>`;
}
