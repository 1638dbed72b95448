import { html, type TemplateResult } from 'lit';
import { boardStyles } from '../board/styles.ts';
import { board } from '../board/view.ts';
import type { HintPanel } from '../controls/hint-panel.ts';
import { controls } from '../controls/view.ts';
import { dialogStyles } from '../dialog/styles.ts';
import { readoutStyles } from '../header/styles.ts';
import { pickers, status } from '../header/view.ts';
import { panels } from '../panels/view.ts';
import { result } from '../result/view.ts';
import type { Scene } from '../scene.ts';
import { controlStyles } from '../widgets/styles.ts';
import { layoutStyles } from './styles.ts';
import { themeStyles } from './theme.ts';

export const styles = [
  themeStyles,
  layoutStyles,
  controlStyles,
  readoutStyles,
  dialogStyles,
  boardStyles,
];

/** What lasts from one render to the next. */
export interface Fixtures {
  readonly tiles: HTMLElement;
  readonly hintPanel: HintPanel;
  readonly announcer: HTMLElement;
  readonly keys: EventListenerObject;
}

export function card(
  scene: Scene,
  { tiles, hintPanel, announcer, keys }: Fixtures,
): TemplateResult {
  const { settings, language, dispatch } = scene;
  return html`<div class="surface ${settings.theme}">
    <div
      class="frame"
      lang=${language.tag}
      dir=${language.direction}
      @keydown=${keys}
      @keypress=${keys}
      @keyup=${keys}
      @hint-intent=${() => dispatch('hint')}
    >
      <div class="layout ${settings.image ? 'with-picture' : ''}">
        ${pickers(scene)} ${status(scene)} ${board(scene, tiles)} ${controls(scene, hintPanel)}
        ${result(scene)} ${panels(scene)}
      </div>
      ${announcer}
    </div>
  </div>`;
}
