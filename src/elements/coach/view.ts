import { html, nothing, type TemplateResult } from 'lit';
import type { Board } from '../../engine/board.ts';
import { columnOf, rowOf } from '../../engine/shape.ts';
import type { Lesson } from '../../game/lesson.ts';
import type { Messages } from '../../messages/en.ts';
import { shows } from '../../settings/layout.ts';
import type { Scene } from '../scene.ts';
import { toggle, sentences, type Drawn } from '../widgets/view.ts';

function lessonText(
  { kind, tiles: [first, second], isSideways, remark }: Lesson,
  messages: Messages,
): string {
  const texts = {
    home: messages.coachHome,
    park: isSideways ? messages.coachParkSideways : messages.coachPark,
    free: messages.coachFree,
    clear: messages.coachClear,
    bring: messages.coachBring,
    turn: messages.coachTurn,
    circle: () => messages.coachCircle,
  };
  return sentences(remark && messages[remark], texts[kind](first, second));
}

const placesText = ({ targets }: Lesson, board: Board, messages: Messages): string =>
  targets
    .map(([tile, cell]) =>
      messages.coachTarget(tile, rowOf(cell, board) + 1, columnOf(cell, board) + 1),
    )
    .join(' ');

export const spokenLesson = ({ lesson, attempt, messages }: Scene): string =>
  lesson && attempt
    ? `${lessonText(lesson, messages)} ${placesText(lesson, attempt.board, messages)}`
    : '';

export const coachSwitch = ({ settings, setup: { coach }, messages, dispatch }: Scene): Drawn =>
  shows(settings, 'coach')
    ? toggle(messages.teachMe, coach, () => dispatch('flip', { coach: !coach }))
    : nothing;

export function coach({ lesson, attempt, messages }: Scene): Drawn {
  if (!lesson || !attempt) return nothing;
  return html`<p part="coach">
    <span .textContent=${lessonText(lesson, messages)}></span>
    <span class="unseen" .textContent=${placesText(lesson, attempt.board, messages)}></span>
  </p>`;
}

/** The dashed cells, each with the number of its tile. */
export function targets({ lesson, setup: { id } }: Scene): Drawn {
  const target = ([tile, cell]: Lesson['targets'][number]): TemplateResult =>
    html`<div
      .style=${`translate: ${100 * columnOf(cell, id.shape)}% ${100 * rowOf(cell, id.shape)}%`}
    >
      <div part="target"><b .textContent=${`${tile}`}></b></div>
    </div>`;
  return lesson
    ? html`<div class="tiles targets" aria-hidden="true" translate="no">
        ${lesson.targets.map(target)}
      </div>`
    : nothing;
}
