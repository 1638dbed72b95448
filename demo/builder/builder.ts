// The builder page: every change of the form redraws the real element and the snippet.

import type { SlidePuzzle } from '../../src/elements/slide-puzzle.ts';
import { ownFolder, publicFolder } from './address.ts';
import { setUpArranger } from './arranger.ts';
import { contrastWarnings } from './contrast.ts';
import { readDesign, type Design } from './design.ts';
import { create, find, say } from './dom.ts';
import { setUpColours, setUpHiding, setUpLanguages } from './fields.ts';
import { fillForm, keepInAddress, valuesOf } from './form-state.ts';
import { dropLocalFile, localFile, setUpPicture, showPhoto } from './picture.ts';
import { withPreset } from './presets.ts';
import { downloadSingleFile } from './single-file.ts';
import { scriptsOf, SNIPPETS, styleOf } from './snippets.ts';

/** Long enough that a half-typed address is not fetched. */
const TYPING_PAUSE_MS = 400;

const form = find<HTMLFormElement>('form');
const puzzle = find<SlidePuzzle>('slide-puzzle');
const snippet = find('#snippet');
let typingTimer = 0;

/** The author's dated pictures are not on this site, so the demo's stand in for a relative pattern. */
const previewedPicture = ({ settings: { image } }: Design): string =>
  image &&
  (localFile?.url ??
    (/^[^:]*\{date\}/.test(find('[name=image]').value) ? 'pictures/museum.svg#{date}' : image));

async function showPreview(design: Design): Promise<void> {
  const image = previewedPicture(design);
  // The preview never saves, so that trying things out leaves the site's own puzzles alone.
  const attributes = new Map([
    ...design.attributes,
    ['save', 'off'],
    ['image', image],
    ['class', design.skin?.name ?? ''],
  ]);
  if (design.problems.has('board')) attributes.set('hidden', '');
  for (const name of puzzle.getAttributeNames()) {
    if (!attributes.has(name)) puzzle.removeAttribute(name);
  }
  for (const [name, value] of attributes) puzzle.setAttribute(name, value);
  puzzle.style.cssText = styleOf(design);
  showPhoto(image.includes('{date}') ? '' : image);
  await puzzle.ready;
  say(find('#contrast'), design.skin ? '' : contrastWarnings(puzzle).join('\n'));
}

function showLanguage(design: Design): void {
  const [, src] = scriptsOf(design);
  find('#locale-file').hidden = !src;
  if (!src) return;
  Object.assign(find('#locale-file a'), { href: src, textContent: src.replace('locales/', '') });
  if (!find(`script[src="${src}"]`)) document.head.append(create('script', { src }));
}

/** What the author can see here, and their readers could not. */
function outOfReach({ format, folder, settings }: Design): string {
  if (format === 'file') return '';
  const isLocal = (address: string): boolean => !publicFolder && address.startsWith(ownFolder);
  const usesFolder = format !== 'shortcode';
  return [
    localFile &&
      `Only this preview can see ${localFile.file.name}. You must upload it to your site, as ${settings.image}, or change its address under “Picture”.`,
    isLocal(settings.image) &&
      `Readers cannot reach the picture at ${location.host}. Upload one to your site, and give its address under “Picture”.`,
    usesFolder &&
      isLocal(folder) &&
      `Readers cannot reach ${location.host}. Upload embed.html, slide-puzzle.js, embed-host.js and the locales folder to your site, and name that folder above.`,
  ]
    .filter(Boolean)
    .join('\n');
}

function showForm(design: Design): void {
  const { format, problems, settings } = design;
  const kind = new FormData(form).get('kind');
  for (const id of ['generated', 'fixed']) find(`#${id}`).hidden = id !== kind;
  for (const element of form.querySelectorAll<HTMLElement>('[data-formats]')) {
    element.hidden = !element.dataset.formats?.includes(format);
  }
  for (const element of form.querySelectorAll('[id$=-problem]')) {
    say(element, problems.get(element.id.replace('-problem', '')));
  }
  say(find('#upload-note'), outOfReach(design));
  find('#hosted').hidden = !design.folder;
  find('#unhosted').hidden = !!design.folder;
  say(
    find('#share-note'),
    settings.shareUrl ? '' : 'Without it, a shared result names the frame and not your post.',
  );

  const causes = [...problems].map(([name, cause]) => `${name}: ${cause}`).join('\n');
  say(find('#copied'));
  say(find('#causes'), causes && `Mend this first.\n${causes}`);
  say(find('#no-preview'), problems.get('board'));
  snippet.value = causes ? '' : SNIPPETS[format](design);
  for (const id of ['copy', 'download']) find(`#${id}`).disabled = !!causes;
}

function update(event?: Event): void {
  // A frame cannot see its page's colour scheme in every browser, so there it has to be chosen.
  const automatic = find('[name=theme][value=auto]');
  automatic.disabled = /iframe|link/.test(`${new FormData(form).get('format')}`);
  if (automatic.disabled && automatic.checked) find('[name=theme][value=light]').checked = true;

  const design = readDesign(form);
  showForm(design);
  showLanguage(design);
  saveToAddress();
  clearTimeout(typingTimer);
  const isTyping = event?.isTrusted && event.target === find('[name=image]');
  if (isTyping) typingTimer = setTimeout(() => showPreview(design), TYPING_PAUSE_MS);
  else void showPreview(design);
}

function load(query: string): void {
  fillForm(query);
  showBoard();
  for (const colour of form.querySelectorAll('.colour [name]'))
    colour.dispatchEvent(new Event('input'));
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

const showBoard = setUpArranger();
setUpColours();
setUpHiding();
setUpLanguages();
setUpPicture();
const saveToAddress = keepInAddress();
form.addEventListener('input', update);
find('#copy').onclick = copy;
find('#download').onclick = () =>
  downloadSingleFile(readDesign(form)).catch(({ message }: Error) => say(find('#causes'), message));
for (const button of document.querySelectorAll<HTMLElement>('[data-preset]')) {
  button.onclick = () => {
    const { preset = '' } = button.dataset;
    const values = withPreset(valuesOf(), preset);
    if (values.get('image') !== find('[name=image]').value) dropLocalFile();
    find<HTMLDetailsElement>('#picture').open = preset !== 'numbers';
    // So that Back brings the design before it back.
    history.pushState(null, '');
    load(`${values}`);
  };
}
addEventListener('popstate', () => load(location.hash.slice(1)));
load(location.hash.slice(1));
