// Text is bound as `.textContent` in every view. Page translators replace text nodes, which would
// freeze an ordinary Lit text binding.

import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';

interface ButtonOptions {
  look?: 'accented' | 'quiet' | 'link';
  /** Looks and sounds disabled, but keeps the focus. The game refuses the action itself. */
  disabled?: boolean;
  expanded?: boolean;
}

export const button = (
  label: string,
  onClick: (event: Event) => unknown,
  { look, disabled, expanded }: ButtonOptions = {},
): TemplateResult =>
  html`<button
    part="button"
    class=${look ?? nothing}
    aria-disabled=${disabled ? 'true' : nothing}
    aria-expanded=${expanded ?? nothing}
    .textContent=${label}
    @click=${onClick}
  ></button>`;

export const paragraph = (text: string, className?: string): TemplateResult =>
  html`<p class=${className ?? nothing} .textContent=${text}></p>`;

export const checkbox = (label: string, checked: boolean, toggle: () => void): TemplateResult =>
  html`<label class="switch">
    <input type="checkbox" .checked=${live(checked)} @change=${toggle} />
    <span .textContent=${label}></span>
  </label>`;
