// A spreadsheet as the builder reads it, for the author to put right before it is taken.

import { html, nothing, type TemplateResult } from 'lit';
import type { App } from '../app.ts';
import type { Edit } from '../draft/draft.ts';
import { inDateOrder } from '../draft/schedule.ts';
import { changePictures, reorder } from '../draft/series-edits.ts';
import { readDate, type Order } from '../intake/sheet-dates.ts';
import { outcomeOf, withRole, type Role, type Sheet } from '../intake/sheet.ts';
import { counted, longDate } from '../wording.ts';
import { button, valueOf, warning } from './controls.ts';
import { WORD_LABELS } from './rows.ts';

const ROWS_SHOWN = 3;
const PROBLEMS_SHOWN = 8;
const LABELS = { '': 'Not used', file: 'File', ...WORD_LABELS, date: 'Day' };

function column(app: App, sheet: Sheet, at: number): TemplateResult {
  const [role, heading] = [sheet.roles[at], sheet.headings[at] || `Column ${at + 1}`];
  const choose = (event: Event): void =>
    app.update({ sheet: withRole(sheet, at, (valueOf(event) as Role) || null) });
  const option = ([value, label]: string[]): TemplateResult =>
    html`<option value=${value} .selected=${value === (role ?? '')}>${label}</option>`;
  const cells = sheet.rows.flatMap((row) => row[at] || []).slice(0, ROWS_SHOWN);
  return html`<li class=${role ? '' : 'unused'}>
    <label
      ><b>${heading}</b
      ><select @change=${choose}>
        ${Object.entries(LABELS).map(option)}
      </select></label
    >
    ${cells.map((cell) => html`<span dir="auto">${cell}</span>`)}
  </li>`;
}

function dateQuestion(app: App, sheet: Sheet, orders: Order[]): TemplateResult {
  const cells = sheet.rows.map((row) => row[sheet.roles.indexOf('date')] ?? '');
  const waysOf = (cell: string): number =>
    new Set(orders.map((order) => readDate(cell, order))).size;
  const [example] = cells.sort((a, b) => waysOf(b) - waysOf(a));
  const choice = (order: Order): TemplateResult => {
    const date = readDate(example, order);
    const choose = (): void => app.update({ sheet: { ...sheet, order } });
    return html`<label>
      <input
        type="radio"
        name="order"
        value=${order}
        .checked=${order === sheet.order}
        @change=${choose}
      />
      ${{ dmy: 'Day', mdy: 'Month', ymd: 'Year' }[order]} first:
      ${date ? longDate(date) : 'no date'}
    </label>`;
  };
  return html`<p id="order-question"><b>Which day is ${example}?</b></p>
    <div class="choices" role="radiogroup" aria-labelledby="order-question">
      ${orders.map(choice)}
    </div>`;
}

export function sheetView(app: App, sheet: Sheet): TemplateResult {
  const { pictures } = app.editor.draft;
  const { changes, problems, orders } = outcomeOf(sheet, pictures);
  const [isInDoubt, hasDays] = [orders.length > 1, sheet.roles.includes('date')];
  const more = problems.length - PROBLEMS_SHOWN;
  const close = (): void => app.update({ sheet: null, focus: '[name=files]' });
  const takeWords: Edit = (draft, release) => {
    const worded = changePictures(changes)(draft, release);
    if (hasDays) return inDateOrder(worded);
    return sheet.setsOrder ? reorder([...changes.keys()])(worded, release) : worded;
  };
  const canTake = changes.size > 0 && (!isInDoubt || !!sheet.order);
  const take = (): void => {
    if (!canTake) return;
    void app.edit(`Take the words for ${counted(changes.size)}`, takeWords);
    app.update({ report: [`Took the words for ${counted(changes.size)}.`, ...app.report] });
    close();
  };
  const flip = (): void => app.update({ sheet: { ...sheet, setsOrder: !sheet.setsOrder } });
  return html`<div id="sheet">
    <h2 tabindex="-1">Is each column what we took it for?</h2>
    <ul>
      ${sheet.roles.map((_, at) => column(app, sheet, at))}
    </ul>
    ${isInDoubt ? dateQuestion(app, sheet, orders) : nothing}
    <p role="status">It has a row for ${changes.size} of your ${counted(pictures.length)}.</p>
    ${warning([...problems.slice(0, PROBLEMS_SHOWN), ...(more > 0 ? [`And ${more} more.`] : [])].join('\n'))}
    <label class="tick" ?hidden=${hasDays}>
      <input type="checkbox" id="sets-order" .checked=${!!sheet.setsOrder} @change=${flip} />
      Put the pictures in the order of these rows
    </label>
    <div class="actions">
      <button id="take-sheet" class="primary" aria-disabled=${!canTake} @click=${take}>
        Take these words
      </button>
      ${button('Leave them', close)}
    </div>
  </div>`;
}
