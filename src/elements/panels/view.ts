import { html, nothing, type TemplateResult } from 'lit';
import { GAP, goalOf } from '../../engine/board.ts';
import type { Panel } from '../../game/panels.ts';
import { hasControls, hasMenu, hasNumbersSwitch, shows } from '../../settings/layout.ts';
import { keyHelp } from '../board/view.ts';
import { coachSwitch } from '../coach/view.ts';
import type { Scene } from '../scene.ts';
import { button, toggle, paragraph, sentences, type Drawn } from '../widgets/view.ts';
import { earlier } from './earlier.ts';
import { privacy } from './privacy.ts';

function goal({ setup, settings, messages, picture }: Scene): TemplateResult {
  const { tiles } = goalOf(setup.id.shape);
  const { thumbnail } = picture;
  const label = sentences(messages.goal(tiles.length - 1), thumbnail && settings.imageAlt);
  const cell = (tile: number): Drawn =>
    tile === GAP ? nothing : html`<span .textContent=${`${tile}`}></span>`;
  return html`<div class="goal">
    <div part="goal" role="img" aria-label=${label} dir="ltr" translate="no">
      ${thumbnail ?? tiles.map(cell)}
    </div>
  </div>`;
}

function help(scene: Scene): TemplateResult {
  const { setup, settings, messages, dispatch } = scene;
  const movesTile = setup.arrows === 'tile';
  const tips = messages.helpStrategy.split('\n');
  return html`${paragraph(sentences(messages.helpRules, settings.reach === 'line' && messages.helpLine))}
    ${paragraph(messages.helpBoards)}
    ${shows(settings, 'coach') ? paragraph(messages.helpCoach) : nothing} ${coachSwitch(scene)}
    <ul>
      ${tips.map((tip) => html`<li .textContent=${tip}></li>`)}
    </ul>
    <div class="keys">
      ${paragraph(sentences(keyHelp(scene), messages.otherKeys, shows(settings, 'undo') && messages.helpUndo))}
      ${toggle(messages.arrowsMoveTile, movesTile, () => dispatch('flip', { arrows: movesTile ? 'gap' : 'tile' }))}
    </div>`;
}

/** The row is there from the start, so that the picture's arrival moves nothing. */
function numbersSwitch({ setup: { numbers }, messages, picture, dispatch }: Scene): TemplateResult {
  return html`<div class="numbers">
    ${picture.whole ? toggle(messages.showNumbers, numbers, () => dispatch('flip', { numbers: !numbers })) : nothing}
  </div>`;
}

const LABELS = { earlier: 'earlier', help: 'howToPlay', privacy: 'privacy' } as const;

const disclosure = ({ messages, panel, dispatch }: Scene, name: Panel): Drawn =>
  button(messages[LABELS[name]], () => dispatch('togglePanel', name), {
    look: 'disclosure',
    expanded: panel === name,
  });

/** What "More" unfolds. Where there is only one, it stands in More's place. */
const foldedAway = ({ settings, hasEarlier }: Scene): Panel[] =>
  (['earlier', 'privacy'] as const).filter(
    (name) => shows(settings, name) && (name === 'privacy' || hasEarlier),
  );

/** The buttons that open what is folded away. */
export function menu(scene: Scene): Drawn {
  const { settings, messages, isModal, isGoalOpen, isMoreOpen, dispatch } = scene;
  if (!hasMenu(settings) && !hasNumbersSwitch(settings)) return nothing;
  const [only, second] = foldedAway(scene);
  const seeGoal = button(messages.seeGoal, () => dispatch('toggleGoal'), {
    look: 'disclosure',
    expanded: isGoalOpen,
  });
  const last = second
    ? button(messages.more, () => dispatch('toggleMore'), {
        look: 'disclosure',
        expanded: isMoreOpen,
      })
    : only && disclosure(scene, only);
  return html`<div class="menu ${hasControls(settings) ? '' : 'alone'}" ?inert=${isModal}>
    ${hasNumbersSwitch(settings) && !scene.state.solved ? numbersSwitch(scene) : nothing}
    ${shows(settings, 'goal') ? [seeGoal, isGoalOpen ? goal(scene) : nothing] : nothing}
    <div class="links">
      ${shows(settings, 'help') ? disclosure(scene, 'help') : nothing} ${last ?? nothing}
    </div>
  </div>`;
}

export function more(scene: Scene): Drawn {
  const names = foldedAway(scene);
  return scene.isMoreOpen && names.length > 1
    ? html`<div class="more" ?inert=${scene.isModal}>
        ${names.map((name) => disclosure(scene, name))}
      </div>`
    : nothing;
}

const CONTENTS = { earlier, help, privacy };

export const panel = (scene: Scene): Drawn =>
  scene.panel && shows(scene.settings, scene.panel)
    ? html`<div class="panel" ?inert=${scene.isModal}>${CONTENTS[scene.panel](scene)}</div>`
    : nothing;
