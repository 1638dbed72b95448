// The real element, made from the same tags as the snippet.

import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { AS_OF } from '../../../src/bridge.ts';
import { create, find } from '../../dom.ts';
import type { App } from '../app.ts';
import { isSeries } from '../draft/draft.ts';
import { datesOf } from '../draft/schedule.ts';
import { scriptsOf, tagsOf } from '../output/snippets.ts';
import { withStandIns } from '../output/stand-in.ts';
import { contrastWarnings } from './contrast.ts';
import { note, valueOf, warning, type Drawn } from './controls.ts';
import { isTypedDate } from './rows.ts';

let shown = { markup: '', element: create('div', {}) as Element };

/** It is made afresh only if its tags differ, so that other changes leave the author's play alone. */
function elementOf(app: App, day: string, index: number): Element {
  const { design } = app;
  const local = withStandIns(design, app.addressOf);
  // It never saves, so that trying things out leaves the site's own puzzles alone.
  const tags = tagsOf({ ...local, attributes: [['save', 'off'], ...local.attributes] });
  const markup = `${tags} ${day} ${index}`;
  if (markup === shown.markup) return shown.element;
  const src = scriptsOf(design).find((file) => file.startsWith('locales/'));
  if (src && !find(`script[src="${src}"]`)) document.head.append(create('script', { src }));
  const element = create('div', { innerHTML: tags }).children[0];
  if (isSeries(design.draft)) Object.assign(element, { [AS_OF]: day }, index >= 0 && { index });
  shown = { markup, element };
  const puzzle =
    element.querySelector('slide-puzzle') ?? (element as HTMLElementTagNameMap['slide-puzzle']);
  requestAnimationFrame(() => {
    if (puzzle.isConnected)
      app.update({ contrast: design.skin ? '' : contrastWarnings(puzzle).join('\n') });
  });
  return element;
}

function contentOf(app: App): TemplateResult {
  const { design, previewed, editor } = app;
  const { draft, problems } = design;
  const index = draft.pictures.findIndex(({ digest }) => digest === previewed.digest);
  const [first] = datesOf(draft);
  const day =
    previewed.day ?? [app.today, first ?? '', draft.pictures[index]?.date ?? ''].sort()[2];
  const turnTo = (event: Event): unknown =>
    isTypedDate(valueOf(event)) && app.update({ previewed: { day: valueOf(event) } });
  const dayField: Drawn = first
    ? html`<label id="preview-day"
        >As it will be on <input type="date" .value=${day} @input=${turnTo}
      /></label>`
    : nothing;
  const cause = problems.get('text') ?? problems.get('board') ?? problems.get('files');
  if (problems.has('text') && !draft.fields.text)
    return note('Your puzzle appears here as you type.');
  if (cause) return warning(cause);
  return html`${guard([design, day, index, editor.filesRead], () => elementOf(app, day, index))}
  ${dayField} ${note('At a phone’s width. What you pick or play in here is not a setting.')}`;
}

export const preview = (app: App): TemplateResult =>
  html`<div class="preview ${app.isPreviewOpen ? 'open' : ''}">${contentOf(app)}</div>`;
