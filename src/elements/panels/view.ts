import { html, nothing, type TemplateResult } from 'lit';
import type { Panel } from '../../game/snapshot.ts';
import { hasControls, hasMenu, hasNumbersSwitch, shows } from '../../settings/layout.ts';
import { keyHelp } from '../board/view.ts';
import { coachSwitch } from '../coach/view.ts';
import type { Props } from '../props.ts';
import { button, toggle, paragraph, sentences, type Drawn } from '../widgets/view.ts';
import { goal, hasThumbnail, isGoalShown, isOwnGoal } from './goal.ts';
import { privacy } from './privacy.ts';

function help(props: Props): TemplateResult {
  const { setup, settings, messages, dispatch } = props;
  const movesTile = setup.arrows === 'tile';
  const tips = messages.helpStrategy.split('\n');
  return html`${paragraph(sentences(messages.helpRules, settings.reach === 'line' && messages.helpLine))}
    ${paragraph(messages.helpBoards)}
    ${shows(settings, 'coach') ? paragraph(messages.helpCoach) : nothing} ${coachSwitch(props)}
    <ul>
      ${tips.map((tip) => html`<li .textContent=${tip}></li>`)}
    </ul>
    <div class="keys">
      ${paragraph(sentences(keyHelp(props), messages.otherKeys, shows(settings, 'undo') && messages.helpUndo))}
      ${toggle(messages.arrowsMoveTile, movesTile, () => dispatch('flip', { arrows: movesTile ? 'gap' : 'tile' }))}
    </div>`;
}

export function numbersSwitch({ setup, settings, messages, picture, dispatch }: Props): Drawn {
  const { numbers } = setup;
  if (!picture.isExpected || !hasNumbersSwitch(settings)) return nothing;
  return toggle(messages.showNumbers, numbers, () => dispatch('flip', { numbers: !numbers }));
}

const LABELS = { earlier: 'earlier', help: 'howToPlay', privacy: 'privacy' } as const;

/** The row of links. If all the buttons under the board are hidden, the switch for numbers goes here. */
export function menu(props: Props, isThumbnailShown: boolean): Drawn {
  const { settings, state, review, panel, messages, isModal, dispatch } = props;
  const hasSwitch = hasNumbersSwitch(settings) && !hasControls(settings);
  if (review || (!hasMenu(settings) && !hasSwitch)) return nothing;
  const link = (name: Panel): Drawn =>
    shows(settings, name)
      ? button(messages[LABELS[name]], () => dispatch('togglePanel', name), {
          look: 'disclosure',
          expanded: panel === name,
        })
      : nothing;
  const [help, privacy, isOpen] = [link('help'), link('privacy'), isGoalShown(props)];
  const seeGoal = button(messages.seeGoal, () => dispatch('showGoal', !isOpen), {
    look: 'disclosure see',
    expanded: isOpen,
  });
  const isAlone = help === nothing && privacy === nothing && !shows(settings, 'goal');
  const hasEarlier = props.hasCalendar && (isAlone || !shows(settings, 'status'));
  const hasSeeGoal = shows(settings, 'goal') && !isThumbnailShown && !isOwnGoal(props);
  // On a card with a thumbnail, the "See the goal" link comes and goes. It stands in the middle
  // there, so that the other links do not move.
  const [first, middle] = hasThumbnail(props) ? [nothing, seeGoal] : [seeGoal, nothing];
  return html`<div class="menu" ?inert=${isModal}>
    ${hasSwitch && !state.solved ? html`<div class="numbers">${numbersSwitch(props)}</div>` : nothing}
    <div part="links" ?hidden=${!hasMenu(settings)}>
      ${hasSeeGoal ? first : nothing} ${hasEarlier ? link('earlier') : nothing} ${help}
      ${hasSeeGoal ? middle : nothing} ${privacy}
    </div>
    ${goal(props)}
  </div>`;
}

export function panel(props: Props): Drawn {
  const { panel: name, settings, review, isModal } = props;
  if (!name || name === 'earlier' || review || !shows(settings, name)) return nothing;
  return html`<div class="panel" ?inert=${isModal}>${{ help, privacy }[name](props)}</div>`;
}
