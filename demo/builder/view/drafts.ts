// Which draft is open, and what kind of puzzle it is.

import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { live } from 'lit/directives/live.js';
import { utcDate } from '../../../src/engine/dates.ts';
import { sceneAddress } from '../../scene-address.ts';
import type { App } from '../app.ts';
import { familyOf, isSeries, newDraft } from '../draft/draft.ts';
import { KINDS, type Kind } from '../draft/fields.ts';
import { KIND_LABELS, summaryOf } from '../draft/summary.ts';
import { button, card, type Drawn, type Form } from './controls.ts';

const changedAt = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium', timeStyle: 'short' });

const picture = (src: string): TemplateResult => html`<img src=${src} alt="" />`;
const tiles = (texts: string): TemplateResult =>
  html`<b>${[...texts].map((text) => html`<i class=${text === ' ' ? 'gap' : ''}>${text}</i>`)}</b>`;

const FACES: Record<Kind, () => unknown> = {
  numbers: () => tiles('1234 6758'),
  picture: () => picture('pictures/balloon.svg'),
  words: () => tiles('WO RDPLAY'),
  greeting: () => tiles('FORYOU♥ ♥'),
  series: () =>
    ['sunflower', 'balloon', 'lighthouse'].map((name) => picture(`pictures/${name}.svg`)),
  scenes: () => picture(sceneAddress(utcDate(Date.now()))),
};

/** A kind of another family opens another draft: the last of that family, or else a new one. */
async function choose(form: Form, what: Kind): Promise<void> {
  const { app } = form;
  if (what === 'series')
    return app.show((await app.drafts.latestSeries()) ?? app.drafts.beginSeries());
  if (familyOf(what) !== familyOf(app.editor.draft.fields.what)) {
    const last = app.lastOpened.get(familyOf(what));
    app.show((last && (await app.drafts.open(last))) || app.drafts.begin(newDraft({ what })));
  }
  if (what !== app.editor.draft.fields.what) form.set(`Choose “${KIND_LABELS[what]}”`, { what });
}

export function kinds(form: Form): TemplateResult {
  const kind = (what: Kind): TemplateResult =>
    card(
      'what',
      what,
      what === form.values.what,
      () => choose(form, what),
      html`<span class=${what} aria-hidden="true">${guard([], FACES[what])}</span
        >${KIND_LABELS[what]}`,
    );
  return html`<fieldset>
    <legend>What is it?</legend>
    <div class="kinds">${KINDS.map(kind)}</div>
  </fieldset>`;
}

async function remove(app: App, id: string, title: string): Promise<void> {
  const lines = [
    `“${title}” goes from this browser, with its pictures. Undo cannot bring it back.`,
  ];
  if (
    !(await app.ask({ title: 'Delete this draft?', lines, decline: 'Keep it', accept: 'Delete' }))
  )
    return;
  if (id === app.editor.id) app.show(app.drafts.begin(newDraft({ what: 'numbers' })));
  await app.drafts.delete(id).then(
    () => app.update({ report: [`Deleted “${title}”.`], focus: '#drafts summary' }),
    () => app.update({ fault: 'This browser would not delete that draft.' }),
  );
}

export function draftList(app: App): Drawn {
  const { drafts, editor } = app;
  // What this tab has is newer than the list, and may not be stored at all.
  const held = [...(editor.isStored ? [editor] : []), ...drafts.unkept];
  const rows = new Map(drafts.list.map(({ id, title, time }) => [id, { title, time }]));
  for (const { id, draft } of held)
    rows.set(id, { time: rows.get(id)?.time ?? Date.now(), title: summaryOf(draft).title });
  const open = async (id: string): Promise<void> => app.show((await drafts.open(id)) ?? editor);
  const row = ([id, { title, time }]: [string, { title: string; time: number }]): TemplateResult =>
    html`<li>
      <button class="open" aria-current=${id === editor.id} @click=${() => open(id)}>
        <b dir="auto">${title}</b>
        <small>${id === editor.id ? 'Open now' : changedAt.format(time)}</small>
      </button>
      <button aria-label="Delete: ${title}" @click=${() => remove(app, id, title)}>Delete</button>
    </li>`;
  const begin = (): void =>
    app.show(
      isSeries(editor.draft)
        ? drafts.beginSeries()
        : drafts.begin(newDraft({ what: editor.draft.fields.what })),
    );
  const toggle = ({ target }: Event): boolean =>
    (app.isListOpen = (target as HTMLDetailsElement).open);
  // It is always there, so that the form does not move when the first draft is stored.
  return html`<details id="drafts" ?open=${live(app.isListOpen)} @toggle=${toggle}>
    <summary>Your drafts in this browser: ${rows.size || 'none yet'}</summary>
    <ul>
      ${[...rows].map(row)}
    </ul>
    ${rows.size ? button(isSeries(editor.draft) ? 'Begin a new series' : 'Begin a new puzzle', begin, 'begin') : nothing}
  </details>`;
}
