import { html, nothing, type TemplateResult } from 'lit';
import { GAP, goalOf } from '../../engine/board.ts';
import { keyHelp } from '../board/view.ts';
import type { Panel } from '../../game/snapshot.ts';
import type { Scene } from '../scene.ts';
import { button, checkbox, paragraph } from '../widgets/view.ts';
import { earlier } from './earlier.ts';
import { privacy } from './privacy.ts';

function goal({ settled, settings, messages, picture }: Scene): TemplateResult {
  const { tiles } = goalOf(settled.id.shape);
  const { thumbnail } = picture;
  const label = `${messages.goal(tiles.length - 1)} ${thumbnail ? settings.imageAlt : ''}`;
  const cell = (tile: number): TemplateResult | typeof nothing =>
    tile === GAP ? nothing : html`<span>${tile}</span>`;
  return html`<div part="goal" role="img" aria-label=${label.trim()} dir="ltr" translate="no">
    ${thumbnail ?? tiles.map(cell)}
  </div>`;
}

function help(scene: Scene): TemplateResult {
  const { settled, settings, messages, dispatch } = scene;
  const movesTile = settled.arrows === 'tile';
  const tips = messages.helpStrategy.split('\n');
  return html`${paragraph(`${messages.helpRules} ${settings.reach === 'line' ? messages.helpLine : ''}`)}
    ${paragraph(messages.helpBoards)} ${paragraph(`${keyHelp(scene)} ${messages.helpUndo}`)}
    ${checkbox(messages.arrowsMoveTile, movesTile, () => dispatch('flip', { arrows: movesTile ? 'gap' : 'tile' }))}
    <ul>
      ${tips.map((tip) => html`<li .textContent=${tip}></li>`)}
    </ul>`;
}

const CONTENTS = { earlier, help, privacy };

/** Everything that is folded away, with the buttons that unfold it. */
export function panels(scene: Scene): TemplateResult {
  const { settled, settings, messages, picture, isModal, isGoalOpen, panel, dispatch } = scene;
  const { numbers } = settled;
  const toggle = (label: string, name: Panel): TemplateResult =>
    button(label, () => dispatch('togglePanel', name), { look: 'quiet', expanded: panel === name });
  // The picture's row is there from the start, so that its arrival moves nothing.
  return html`<div class="panels" ?inert=${isModal}>
    <div class="see-goal">
      ${button(messages.seeGoal, () => dispatch('toggleGoal'), { look: 'quiet', expanded: isGoalOpen })}
    </div>
    ${isGoalOpen ? goal(scene) : nothing}
    ${
      settings.image
        ? html`<div class="numbers">
            ${picture.whole ? checkbox(messages.showNumbers, numbers, () => dispatch('flip', { numbers: !numbers })) : nothing}
          </div>`
        : nothing
    }
    <div class="more">
      ${scene.offersEarlier ? toggle(messages.earlier, 'earlier') : nothing}
      ${toggle(messages.howToPlay, 'help')} ${toggle(messages.privacy, 'privacy')}
    </div>
    ${panel ? html`<div class="section">${CONTENTS[panel](scene)}</div>` : nothing}
  </div>`;
}
