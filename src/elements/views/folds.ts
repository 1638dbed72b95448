import { html, nothing, type TemplateResult } from 'lit';
import { GAP, goalOf } from '../../engine/board.ts';
import type { Phrase } from '../../messages/en.ts';
import { button, checkbox, paragraph } from './basics.ts';
import { keyHelp } from './board.ts';
import type { Folds, Scene } from './scene.ts';

function goal({ state, settings, messages, picture }: Scene): TemplateResult {
  const { thumbnail } = picture;
  const label = `${messages.goal(state.size ** 2 - 1)} ${thumbnail ? settings.imageAlt : ''}`;
  const cell = (tile: number): TemplateResult | typeof nothing =>
    tile === GAP ? nothing : html`<span>${tile}</span>`;
  return html`<div part="goal" role="img" aria-label=${label.trim()} dir="ltr" translate="no">
    ${thumbnail ?? goalOf(state.size).map(cell)}
  </div>`;
}

function help(scene: Scene): TemplateResult {
  const { game, settings, messages } = scene;
  const movesTile = game.shelf.arrows === 'tile';
  const tips = messages.helpStrategy.split('\n');
  return html`${paragraph(`${messages.helpRules} ${settings.reach === 'line' ? messages.helpLine : ''}`)}
    ${paragraph(messages.helpBoards)} ${paragraph(`${keyHelp(scene)} ${messages.helpUndo}`)}
    ${checkbox(messages.arrowsMoveTile, movesTile, () => game.pick({ arrows: movesTile ? 'gap' : 'tile' }))}
    <ul>
      ${tips.map((tip) => html`<li .textContent=${tip}></li>`)}
    </ul>`;
}

async function deleteProgress({ game, fold, say }: Scene): Promise<void> {
  const isDeleted = await game.shelf.erase();
  const deletion: Phrase = (messages) => (isDeleted ? messages.deleted : messages.deleteFailed);
  fold({ deletion });
  say(deletion);
}

function privacy(scene: Scene): TemplateResult {
  const { settings, messages, questions, folds } = scene;
  const ask = (): void => questions.ask('delete', () => void deleteProgress(scene));
  return html`${paragraph(settings.save ? messages.privacySaved : messages.privacyUnsaved)}
  ${
    settings.privacyUrl
      ? html`<a href=${settings.privacyUrl} .textContent=${messages.privacyLink}></a>`
      : nothing
  }
  ${
    settings.save
      ? [
          paragraph(messages.deleteScope),
          button(messages.deleteProgress, ask),
          folds.deletion && paragraph(folds.deletion(messages)),
        ]
      : nothing
  }`;
}

/** Everything that is folded away, with the buttons that unfold it. */
export function folded(scene: Scene): TemplateResult {
  const { game, settings, messages, picture, questions, folds, fold } = scene;
  const { numbers } = game.shelf;
  const toggle = (label: string, section: Folds['section']): TemplateResult => {
    const expanded = folds.section === section;
    const change = { section: expanded ? undefined : section, deletion: undefined };
    return button(label, () => fold(change), { look: 'quiet', expanded });
  };
  // The picture's row is there from the start, so that its arrival moves nothing.
  return html`<div class="folds" ?inert=${questions.isModal}>
    <div class="see-goal">
      ${button(messages.seeGoal, () => fold({ goal: !folds.goal }), { look: 'quiet', expanded: !!folds.goal })}
    </div>
    ${folds.goal ? goal(scene) : nothing}
    ${
      settings.image
        ? html`<div class="numbers">
            ${picture.whole ? checkbox(messages.showNumbers, numbers, () => game.pick({ numbers: !numbers })) : nothing}
          </div>`
        : nothing
    }
    <div class="more">
      ${toggle(messages.howToPlay, 'help')} ${toggle(messages.privacy, 'privacy')}
    </div>
    ${folds.section ? html`<div class="section">${(folds.section === 'help' ? help : privacy)(scene)}</div>` : nothing}
  </div>`;
}
