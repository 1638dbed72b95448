// The form's controls. Each shows one field of the draft, and makes one step of its history.

import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { App } from '../app.ts';
import { setFields, type Fields } from '../draft/draft.ts';
import { valuesOf } from '../draft/fields.ts';
import { givenFile, type Given } from '../intake/given.ts';
import { lacksScheme } from '../output/location.ts';

export type Drawn = TemplateResult | typeof nothing;

export const valueOf = ({ target }: Event): string => (target as HTMLInputElement).value;

export const note = (text: string): TemplateResult => html`<p class="note">${text}</p>`;

export const warning = (text = '', id?: string): TemplateResult =>
  html`<p id=${id ?? nothing} class="warning" role="status" .textContent=${text}></p>`;

export const button = (
  label: string,
  act: () => unknown,
  id?: string,
  look?: string,
): TemplateResult =>
  html`<button id=${id ?? nothing} class=${look ?? nothing} @click=${act}>${label}</button>`;

export const section = (title: string, ...parts: unknown[]): TemplateResult =>
  html`<details>
    <summary>${title}</summary>
    ${parts}
  </details>`;

/** A radio button whose label is a drawing. */
export const card = (
  name: string,
  value: string,
  isChosen: boolean,
  choose: () => void,
  face: unknown,
): TemplateResult =>
  html`<label class=${isChosen ? 'chosen' : ''}>
    <input type="radio" name=${name} value=${value} .checked=${live(isChosen)} @change=${choose} />
    ${face}
  </label>`;

interface Chooser {
  readonly name: string;
  readonly accept?: string;
  readonly isFolder?: boolean;
  readonly label?: string;
}

/** A button that is a file input underneath. */
export function chooser(
  text: string,
  { name, accept, isFolder, label }: Chooser,
  onChoose: (files: Given[]) => void,
): TemplateResult {
  const choose = ({ target }: Event): void => {
    const input = target as HTMLInputElement;
    const files = [...(input.files ?? [])].map((file) => givenFile(file));
    input.value = '';
    if (files.length) onChoose(files);
  };
  return html`<label class="button chooser"
    >${text}<input
      type="file"
      name=${name}
      accept=${accept ?? nothing}
      aria-label=${label ?? nothing}
      ?multiple=${!accept}
      ?webkitdirectory=${isFolder}
      @change=${choose}
  /></label>`;
}

export const addScheme = (address: string, mend: (address: string) => void): Drawn =>
  lacksScheme(address) ? button('Add https://', () => mend(`https://${address.trim()}`)) : nothing;

interface TextOptions {
  readonly hint?: string;
  readonly rows?: number;
  readonly list?: string;
  /** To say in place of the design's problem with it. */
  readonly problem?: string;
}

/** The controls for one drawing of the page. One whose field does not apply is left out. */
export class Form {
  readonly app: App;
  readonly values: Fields;

  constructor(app: App) {
    this.app = app;
    this.values = valuesOf(app.editor.draft.fields);
  }

  has(name: string): boolean {
    return name in this.values;
  }

  listOf(name: string): string[] {
    return this.values[name]?.split(' ').filter(Boolean) ?? [];
  }

  set(label: string, fields: Fields): void {
    void this.app.edit(label, setFields(fields));
  }

  type(name: string, label: string, value: string): void {
    this.app.type(name, `Change “${label}”`, setFields({ [name]: value }));
  }

  text(name: string, label: string, { hint, rows, list, problem }: TextOptions = {}): Drawn {
    const value = this.values[name];
    if (value === undefined) return nothing;
    const type = (event: Event): void => this.type(name, label, valueOf(event));
    // The bar says that the words are missing. Their field need not scold before anything is typed.
    const cause = name === 'text' && !value ? '' : problem || this.app.design.problems.get(name);
    const isAddress = /^(image|folder)$|-url$/.test(name);
    const field = rows
      ? html`<textarea
          name=${name}
          rows=${rows}
          dir="auto"
          placeholder=${hint ?? ''}
          aria-describedby="${name}-problem"
          .value=${live(value)}
          @input=${type}
        ></textarea>`
      : html`<input
          name=${name}
          dir="auto"
          autocomplete="off"
          inputmode=${isAddress ? 'url' : 'text'}
          list=${list ?? nothing}
          placeholder=${hint ?? ''}
          aria-describedby="${name}-problem"
          .value=${live(value)}
          @input=${type}
        />`;
    const mend = (whole: string): void => {
      this.set('Add https://', { [name]: whole });
      this.app.update({ focus: `[name=${name}]` });
    };
    return html`<label>${label} ${field}</label>${warning(cause, `${name}-problem`)}
      ${isAddress && cause ? addScheme(value, mend) : nothing}`;
  }

  /** `options` has each value's label. */
  radios(
    name: string,
    label: string,
    options: Record<string, string>,
    { look = 'choices', chosen = this.values[name] } = {},
  ): Drawn {
    if (!this.has(name)) return nothing;
    const choose = (value: string): void =>
      this.set(`Choose “${options[value]}”`, { [name]: value });
    const option = ([value, text]: string[]): TemplateResult => {
      const isChosen = value === chosen;
      return html`<label class=${isChosen ? 'chosen' : ''}
        ><input
          type="radio"
          name=${name}
          value=${value}
          .checked=${live(isChosen)}
          @change=${() => choose(value)}
        />${text}</label
      >`;
    };
    return html`<div class=${look} role="radiogroup" aria-label=${label}>
      ${Object.entries(options).map(option)}
    </div>`;
  }

  /** A box that puts one item into a field's list, or takes it out. A field with one item is a switch. */
  tick(name: string, value: string, label: string, isLocked = false): Drawn {
    if (!this.has(name)) return nothing;
    const items = this.listOf(name);
    const isTicked = items.includes(value);
    const changed = isTicked ? items.filter((item) => item !== value) : [...items, value];
    const flip = (): void =>
      this.set(`${isTicked ? 'Untick' : 'Tick'} “${label}”`, { [name]: changed.join(' ') });
    return html`<label class="tick"
      ><input
        type="checkbox"
        name=${name}
        value=${value}
        aria-disabled=${isLocked}
        .checked=${live(isTicked || isLocked)}
        @click=${(click: Event) => isLocked && click.preventDefault()}
        @change=${flip}
      />${label}</label
    >`;
  }

  ticks(name: string, label: string, options: Record<string, string> | string[][]): Drawn {
    if (!this.has(name)) return nothing;
    const entries = Array.isArray(options) ? options : Object.entries(options);
    return html`<div class="choices" role="group" aria-label=${label}>
      ${entries.map(([value, text]) => this.tick(name, value, text))}
    </div>`;
  }
}
