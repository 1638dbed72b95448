// The questions for a puzzle of one's own: what the tiles say, how hard it is, and what the win brings.

import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { sizeLabel } from '../../../src/elements/wording.ts';
import { cellCount, shapeText } from '../../../src/engine/shape.ts';
import { painter } from '../../../src/scenes/painter.ts';
import { readSetting } from '../../../src/settings/read.ts';
import { labelsByCell, type Labels } from '../../../src/settings/labels.ts';
import type { Layout } from '../draft/word-layout.ts';
import { startOf, unitOf, wordsOf } from '../output/purpose.ts';
import { counted } from '../wording.ts';
import { button, card, note, type Drawn, type Form } from './controls.ts';

const SCENES_OFFERED = 6;
const UNITS = { letters: 'A letter', words: 'A word', items: 'An item of a list' };
const SHAPES = { '3x2': '3 × 2', '3x3': '3 × 3', '4x3': '4 × 3', '3x4': '3 × 4', '4x4': '4 × 4' };

function words(form: Form): Drawn {
  if (!form.has('text')) return nothing;
  const [layouts, chosen] = wordsOf(form.values);
  const offer = (layout: Layout): TemplateResult => {
    const { shape, blanks, labels } = layout;
    const cells = labelsByCell(readSetting('labels', labels).value as Labels);
    const choose = (): void => form.set(`Choose ${sizeLabel(shape)}`, { layout: shapeText(shape) });
    return card(
      'layout',
      shapeText(shape),
      layout === chosen,
      choose,
      html`<span aria-hidden="true"
          ><b .style=${`--columns: ${shape.columns}`}
            >${cells.map((cell) => html`<i>${cell}</i>`)}</b
          ></span
        >${sizeLabel(shape)}
        <small>${blanks ? counted(blanks, 'blank tile') : 'No blank tile'}</small>`,
    );
  };
  const count = readSetting('labels', chosen?.labels).value?.list.length;
  const isHeldBack = chosen && count === cellCount(chosen.shape);
  return html`${form.text('text', 'The words on the tiles: a word, a sentence or a list', { rows: 2, hint: 'For example: LOVE YOU MUM' })}
    <p class="note">Each tile has:</p>
    ${form.radios('unit', 'Each tile has', UNITS, { chosen: unitOf(form.values) })}
    <div class="kinds layouts" role="radiogroup" aria-label="Shape">${layouts.map(offer)}</div>
    ${isHeldBack ? note('One of them falls in the gap, so it appears only at the win.') : nothing}`;
}

/** A fixed board's picture follows from its start, so choosing a picture is choosing a start. */
function scenes(form: Form): Drawn {
  if (form.values.face !== 'scene') return nothing;
  const chosen = +(form.values.seed ?? 0);
  const first = chosen - (chosen % SCENES_OFFERED);
  const offer = (seed: number): TemplateResult => {
    const { tiles } = startOf(form.app.editor.id, { ...form.values, seed: `${seed}` });
    const { address, description } = painter.sceneOf(`${tiles}`);
    const choose = (): void => form.set('Choose a picture', { seed: `${seed}` });
    return card(
      'seed',
      `${seed}`,
      seed === chosen,
      choose,
      html`<span><img src=${address} alt=${description} /></span>`,
    );
  };
  const offers = (): TemplateResult[] =>
    Array.from({ length: SCENES_OFFERED }, (_, place) => offer(first + place));
  const more = (): void => form.set('Show other pictures', { seed: `${first + SCENES_OFFERED}` });
  return html`${levels(form)} ${note('Each level has pictures of its own.')}
    <div class="kinds scenes" role="radiogroup" aria-label="Picture">
      ${guard([form.app.editor.id, form.values.level, chosen], offers)}
    </div>
    <div class="actions">${button('Other pictures', more, 'more-scenes')}</div>`;
}

const levels = (form: Form): Drawn =>
  form.radios('level', 'How hard it is', { light: 'Easy', medium: 'Medium', full: 'Hard' });

export function tiles(form: Form): Drawn {
  if (!form.has('text') && !form.has('face')) return nothing;
  return html`<fieldset>
    <legend>What is on the tiles?</legend>
    ${form.radios('face', 'What is on the tiles', { words: 'My words', scene: 'A drawn picture' })}
    ${words(form)} ${scenes(form)}
  </fieldset>`;
}

export function difficulty(form: Form): Drawn {
  const { what, face, seed } = form.values;
  if (!hasPurpose(form) || face === 'scene') return nothing;
  const mix = (): void => form.set('Mix the tiles again', { seed: `${+(seed ?? 0) + 1}` });
  return html`<fieldset>
    <legend>How hard?</legend>
    ${form.radios('kind', 'Boards', { one: 'One puzzle', generated: 'Mixed anew every day', ...(what === 'picture' && { fixed: 'A start that I arrange' }) })}
    ${levels(form)} ${form.radios('shape', 'Size', SHAPES)}
    ${form.has('level') ? html`<div class="actions">${button('Mix again', mix, 'mix')}</div>` : nothing}
    ${form.values.kind === 'generated' || form.has('board') ? note('The rest is under More settings, in Boards.') : nothing}
  </fieldset>`;
}

export const ownWords = (form: Form): Drawn[] => [
  form.text('heading', 'A title'),
  form.text('solved-text', 'A message for the win', { rows: 2 }),
  form.text('solved-url', 'A link for the win', { hint: 'https://example.com/next' }),
  form.text('solved-label', 'The link’s text', { hint: 'Continue at example.com' }),
];

/** Whether the puzzle is made for the sake of its words, which are then in plain view. */
export const hasPurpose = ({ values }: Form): boolean =>
  /^(picture|words|greeting)$/.test(`${values.what}`);
