// The builder page: every change of the form redraws the real element and the snippet.

import type { SlidePuzzle } from '../../src/elements/slide-puzzle.ts';
import { setUpArranger } from './arranger.ts';
import { contrastWarnings } from './contrast.ts';
import { readDesign, type Design } from './design.ts';
import { create, find, say } from './dom.ts';
import { downloadZip } from './download.ts';
import { setUpColours, setUpHiding, setUpLanguages } from './fields.ts';
import { fillForm, keepInAddress, queryWriter, shownValues } from './form-state.ts';
import { showNotes } from './notes.ts';
import { localFile, restorePhoto, SAMPLE, setUpPicture, showPhoto, tryAddress } from './picture.ts';
import { setUpIntake } from './series/intake.ts';
import { followRows, previewSeries } from './series/preview.ts';
import { pictures, restore } from './series/store.ts';
import { drawTable } from './series/table.ts';
import { downloadSingleFile } from './single-file.ts';
import { scriptsOf, SNIPPETS, styleOf } from './snippets.ts';

/** Long enough that a half-typed address is not fetched. */
const TYPING_PAUSE_MS = 400;

const form = find<HTMLFormElement>('form');
const puzzle = find<SlidePuzzle>('slide-puzzle');
const snippet = find('#snippet');
let typingTimer = 0;
let hasRestoredSeries = false;

/** The author's dated pictures are not on this site, so the sample stands in for a relative pattern. */
const previewedPicture = ({ settings: { image } }: Design): string =>
  image && (localFile?.url ?? (/^[^:]*\{date\}/.test(find('[name=image]').value) ? SAMPLE : image));

async function showPreview(design: Design): Promise<void> {
  const image = previewedPicture(design);
  // The preview never saves, so that trying things out leaves the site's own puzzles alone.
  const attributes = new Map([
    ...design.attributes,
    ['save', 'off'],
    ['image', image],
    ['class', design.skin?.name ?? ''],
  ]);
  if (design.problems.has('board') || design.format === 'series') attributes.set('hidden', '');
  for (const name of puzzle.getAttributeNames())
    if (!attributes.has(name)) puzzle.removeAttribute(name);
  for (const [name, value] of attributes) puzzle.setAttribute(name, value);
  puzzle.style.cssText = styleOf(design);
  showPhoto(image.includes('{date}') ? '' : image);
  previewSeries(design, puzzle);
  await puzzle.ready;
  say(find('#contrast'), design.skin ? '' : contrastWarnings(puzzle).join('\n'));
}

function showSeries({ dates }: Design): void {
  drawTable(dates);
  find('#redate').hidden = !pictures.some(({ date }) => date);
  find('#first-day').style.visibility = +find('[name=every]').value ? '' : 'hidden';
  if (hasRestoredSeries) return;
  hasRestoredSeries = true;
  void restore().then(() => update());
}

function update(event?: Event): void {
  find('#has-pictures').hidden = !pictures.length;
  const design = readDesign(shownValues());
  const [, src] = scriptsOf(design);
  if (src && !find(`script[src="${src}"]`)) document.head.append(create('script', { src }));
  if (design.format === 'series') showSeries(design);
  showNotes(design);
  find('#copy').classList.toggle('primary', design.format !== 'series');
  say(find('#copied'));
  snippet.value = design.problems.size ? '' : SNIPPETS[design.format](design);
  for (const button of form.querySelectorAll<HTMLButtonElement>('#take button'))
    button.disabled = design.problems.size > 0;
  saveToAddress();
  clearTimeout(typingTimer);
  const isTyping =
    event?.isTrusted && (event.target as Element).matches('[name=image], #pictures input');
  if (!isTyping) return void showPreview(design);
  typingTimer = setTimeout(() => {
    tryAddress();
    update();
  }, TYPING_PAUSE_MS);
}

async function load(query: string): Promise<void> {
  fillForm(query);
  showBoard();
  for (const colour of form.querySelectorAll('.colour [name]'))
    colour.dispatchEvent(new Event('input'));
  await restorePhoto();
  update();
}

async function copy(): Promise<void> {
  snippet.select();
  try {
    await navigator.clipboard.writeText(snippet.value);
    say(find('#copied'), 'Copied.');
  } catch {
    say(find('#copied'), 'It is selected: copy it with Ctrl+C or ⌘C.');
  }
}

function download(): void {
  const design = readDesign(shownValues());
  const work =
    design.format === 'file'
      ? downloadSingleFile(design)
      : downloadZip(design, readDesign(shownValues(), true), queryOf());
  work.catch(({ message }: Error) => say(find('#causes'), message));
}

const showBoard = setUpArranger();
setUpColours();
setUpHiding();
setUpLanguages();
setUpPicture(update);
setUpIntake(load);
followRows(update, () => readDesign(shownValues()).dates);
find('#zones').append(
  ...['local', ...Intl.supportedValuesOf('timeZone')].map((zone) => new Option(zone)),
);
find('[name=time-zone]').setAttribute('list', 'zones');
const queryOf = queryWriter();
const saveToAddress = keepInAddress(queryOf);
form.addEventListener('input', update);
find('#copy').onclick = copy;
for (const button of form.querySelectorAll<HTMLElement>('.download')) button.onclick = download;
addEventListener('popstate', () => void load(location.hash.slice(1)));
void load(location.hash.slice(1));
