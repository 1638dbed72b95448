// Text is bound as `.textContent` in every view. Page translators replace text nodes, which would
// freeze an ordinary Lit text binding.

import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';

export type Drawn = TemplateResult | typeof nothing;

interface ButtonOptions {
  look?: 'main' | 'quiet' | 'disclosure';
  /** Looks and sounds disabled, but keeps the focus. The game refuses the action itself. */
  disabled?: boolean;
  expanded?: boolean;
}

// Safari gives a clicked button the focus only if it has a tabindex.
export const button = (
  label: string,
  onClick: (event: Event) => unknown,
  { look, disabled, expanded }: ButtonOptions = {},
): TemplateResult =>
  html`<button
    part="button"
    tabindex="0"
    class=${look ?? nothing}
    aria-disabled=${disabled ? 'true' : nothing}
    aria-expanded=${expanded ?? nothing}
    .textContent=${label}
    @click=${onClick}
  ></button>`;

/** Nothing, for no text. */
export const paragraph = (text: string, className?: string): Drawn =>
  text ? html`<p class=${className ?? nothing} .textContent=${text}></p>` : nothing;

export const checkbox = (label: string, checked: boolean, toggle: () => void): TemplateResult =>
  html`<label class="switch">
    <input type="checkbox" tabindex="0" .checked=${live(checked)} @change=${toggle} />
    <span .textContent=${label}></span>
  </label>`;

/** Text for the player to copy, where the browser will not take it. */
export const byHand = (label: string, text: string): TemplateResult =>
  html`<label class="by-hand">
    <span .textContent=${label}></span>
    <textarea readonly rows="4" dir="ltr" .value=${text}></textarea>
  </label>`;

/** Joins the sentences that are there. */
export const sentences = (...texts: unknown[]): string => texts.filter(Boolean).join(' ');
