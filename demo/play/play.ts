// The page to play on: one puzzle, on its public API, and the sheet that sets it.

import { find } from '../builder/dom.ts';
import { LANGUAGES, loadCatalogue, tagFor, wordsIn } from './language.ts';
import { keepOffline } from './offline.ts';
import { dropPhoto, keepPhoto, keptPhoto, photoFrom, type Photo } from './photo.ts';
import { recall, remember, type Preferences } from './preferences.ts';
import type { Words } from './words.ts';

/** How long a silent database may keep the game off the screen. */
const PATIENCE_MS = 2000;

const puzzle = document.createElement('slide-puzzle');
const sheet = find<HTMLDialogElement>('dialog');
const chooser = find('[type=file]');
const prefersDark = matchMedia('(prefers-color-scheme: dark)');
const preferences = recall();
let photo: { id: string; address: string } | undefined;

// A friend's link is to a board of numbers.
if (/slide-puzzle=/i.test(location.search)) preferences.showsPhoto = false;

const words = (): Words => wordsIn(tagFor(preferences.language));

function draw(): void {
  const { theme, language, pushesLine, hasOwnMidnight, showsPhoto } = preferences;
  const [lang, root] = [tagFor(language), document.documentElement];
  const isDark = theme === 'dark' || (theme !== 'light' && prefersDark.matches);
  const shown = showsPhoto ? photo : undefined;
  void loadCatalogue(lang);
  Object.assign(root, {
    lang,
    dir: /^ar\b/.test(lang) ? 'rtl' : 'ltr',
    className: isDark ? 'dark' : '',
  });
  find<HTMLMetaElement>('[name=theme-color]').content = getComputedStyle(root).backgroundColor;
  document.title = words().title;
  for (const element of document.querySelectorAll<HTMLElement>('[data-word]'))
    element.textContent = words()[element.dataset.word as keyof Words];
  for (const [name, value] of Object.entries(preferences))
    Object.assign(
      find(`[name=${name}]`),
      typeof value === 'boolean' ? { checked: value } : { value },
    );
  find('#photo-switch').hidden = find('#remove').hidden = !photo;
  if (photo) find<HTMLImageElement>('#photo-switch img').src = photo.address;
  Object.assign(puzzle, {
    lang,
    sizes: '3 4 5 6 7 8',
    theme: isDark ? 'dark' : 'light',
    reach: pushesLine ? 'line' : null,
    timeZone: hasOwnMidnight ? 'local' : null,
    image: shown?.address ?? null,
    storageKey: shown ? `photo ${shown.id}` : null,
    // Nobody else could see the photo.
    hide: shown ? 'share' : null,
  });
}

function change(changes: Partial<Preferences>): void {
  remember(Object.assign(preferences, changes));
  draw();
}

function hold(kept?: Photo): void {
  if (photo) URL.revokeObjectURL(photo.address);
  photo = kept && {
    id: kept.id,
    address: URL.createObjectURL(new Blob([kept.bytes], { type: kept.type })),
  };
}

const complain = (text = ''): void => void (find('#photo-problem').textContent = text);

async function usePhoto(file: File): Promise<void> {
  complain();
  const read = await photoFrom(file).catch(() => null);
  if (!read) return complain(words().unreadable.replace('{file}', () => file.name));
  hold(read);
  change({ showsPhoto: true });
  await keepPhoto(read).then(
    () => sheet.close(),
    () => complain(words().unkept),
  );
}

function removePhoto(): void {
  if (sheet.open) find('#choose').focus();
  complain();
  hold();
  change({ showsPhoto: false });
  dropPhoto().catch(() => complain(words().unremoved));
}

async function start(): Promise<void> {
  const names = LANGUAGES.map(
    (tag) => new Option(new Intl.DisplayNames(tag, { type: 'language' }).of(tag), tag),
  );
  find('[name=language]').append(...names);
  draw();
  const restored = keptPhoto()
    .then(hold, () => {})
    .then(draw);
  const needed = Promise.all([
    loadCatalogue(tagFor(preferences.language)),
    preferences.showsPhoto && restored,
  ]);
  await Promise.race([needed, new Promise((resolve) => setTimeout(resolve, PATIENCE_MS))]);
  find('main').append(puzzle);
}

find('#open').onclick = () => sheet.showModal();
find('#choose').onclick = () => chooser.click();
find('#remove').onclick = removePhoto;
sheet.addEventListener('click', ({ target }) => target === sheet && sheet.close());
sheet.onchange = ({ target }) => {
  const { name, type, checked, value, files } = target as HTMLInputElement;
  if (name) return change({ [name]: type === 'checkbox' ? checked : value });
  if (files?.[0]) void usePhoto(files[0]);
  chooser.value = '';
};
prefersDark.onchange = draw;
puzzle.addEventListener(
  'slide-puzzle-progress',
  ({ detail }) => detail.cause === 'delete' && removePhoto(),
);
keepOffline();
void start();
