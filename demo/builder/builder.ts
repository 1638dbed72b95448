// The builder page: every change of the form redraws the real element and the snippet.

import type { SlidePuzzle } from '../../src/elements/slide-puzzle.ts';
import { setUpArranger } from './arranger.ts';
import { contrastWarnings } from './contrast.ts';
import { readDesign, type Design } from './design.ts';
import { create, find, say } from './dom.ts';
import { setUpColours, setUpLanguages, setUpPicture } from './fields.ts';
import { languageOf, SNIPPETS, styleOf } from './snippets.ts';

/** Long enough that a half-typed address is not fetched. */
const TYPING_PAUSE_MS = 400;

const form = find<HTMLFormElement>('form');
const puzzle = find<SlidePuzzle>('slide-puzzle');
const snippet = find('#snippet');
const localPicture = setUpPicture();
let typingTimer = 0;

async function showPreview(design: Design): Promise<void> {
  const local = localPicture();
  // The preview never saves, so that trying things out leaves the site's own puzzles alone.
  const attributes = new Map([...design.attributes, ['save', 'off']]);
  if (local) attributes.set('image', local.url);
  for (const name of puzzle.getAttributeNames()) {
    if (!attributes.has(name)) puzzle.removeAttribute(name);
  }
  for (const [name, value] of attributes) puzzle.setAttribute(name, value);
  puzzle.style.cssText = styleOf(design);
  await puzzle.ready;
  say(find('#contrast'), contrastWarnings(puzzle).join('\n'));
}

function showLanguage(language: string | undefined): void {
  const src = `locales/${language}.js`;
  find('#locale-file').hidden = !language;
  if (!language) return;
  Object.assign(find('#locale-file a'), { href: src, textContent: `${language}.js` });
  if (!find(`script[src="${src}"]`)) document.head.append(create('script', { src }));
}

function showForm(design: Design): void {
  const { kind, format } = Object.fromEntries(new FormData(form)) as Record<string, string>;
  const local = localPicture();
  for (const id of ['generated', 'fixed']) find(`#${id}`).hidden = id !== kind;
  for (const element of form.querySelectorAll<HTMLElement>('[data-formats]')) {
    element.hidden = !element.dataset.formats?.includes(format);
  }
  for (const element of form.querySelectorAll('[id$=-problem]')) {
    say(element, design.problems.get(element.id.replace('-problem', '')));
  }
  say(
    find('#upload-note'),
    local
      ? `Only this preview can see ${local.name}. You must upload it to your site, and put its address above.`
      : '',
  );
  say(find('#copied'));
  snippet.value = SNIPPETS[format](design);
}

function update(event?: Event): void {
  const design = readDesign(form);
  showForm(design);
  showLanguage(languageOf(design));
  clearTimeout(typingTimer);
  const isTyping = event?.isTrusted && event.target === find('[name=image]');
  if (isTyping) typingTimer = setTimeout(() => showPreview(design), TYPING_PAUSE_MS);
  else void showPreview(design);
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

setUpArranger();
setUpColours();
setUpLanguages();
form.addEventListener('input', update);
find('#copy').onclick = copy;
update();
