import { html, LitElement, nothing, type TemplateResult } from 'lit';
import { intent } from '../tags.ts';
import { button } from '../widgets/view.ts';

/**
 * The hint button and the text under it. Like a tile, it draws into the game's shadow root.
 * @internal
 */
export class HintPanel extends LitElement {
  static override properties = Object.fromEntries(
    ['label', 'text', 'tone', 'disabled'].map((name) => [name, { attribute: false }]),
  );

  /** Empty for no button. */
  declare label: string;
  declare text: string;
  declare tone: 'aside' | 'plain' | 'busy';
  declare disabled: boolean;

  protected override createRenderRoot(): HTMLElement {
    return this;
  }

  protected override render(): TemplateResult {
    const ask = (): boolean => this.dispatchEvent(intent('hint-intent'));
    return html`${this.label ? button(this.label, ask, { look: 'tinted', icon: 'hint', disabled: this.disabled }) : nothing}
      <p part="hint-panel" class=${this.tone} .textContent=${this.text}></p>`;
  }
}
