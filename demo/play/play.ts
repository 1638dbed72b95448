// The page to play on: one row, the game, and the sheets that set it.

import { find, say } from '../dom.ts';
import { ignoreSecondTaps } from '../double-tap.ts';
import { setUpAlbum } from './album.ts';
import { configureGame, isAway, leaveLink, puzzle, setUpGame } from './game.ts';
import { loadCatalogue, tagFor, words } from './language.ts';
import { keepOffline } from './offline.ts';
import { setUpPhoto } from './photo-sheets.ts';
import { recallPhoto } from './photo.ts';
import { catchUp, preferences, watchers } from './preferences.ts';
import { drawPuzzlesSheet, setUpPuzzlesSheet } from './puzzles-sheet.ts';
import { drawSettingsSheet, setUpSettingsSheet } from './settings-sheet.ts';
import { setUpSheets } from './sheets.ts';
import type { Words } from './words.ts';

/** How long a silent database may keep the game off the screen. */
const PATIENCE_MS = 2000;

const prefersDark = matchMedia('(prefers-color-scheme: dark)');

function draw(): void {
  const { theme, language, textSize } = preferences;
  const [lang, root] = [tagFor(language), document.documentElement];
  const isDark = theme === 'dark' || (theme !== 'light' && prefersDark.matches);
  void loadCatalogue(lang);
  void recallPhoto();
  Object.assign(root, {
    lang,
    dir: /^ar\b/.test(lang) ? 'rtl' : 'ltr',
    className: `${isDark ? 'dark' : ''} ${textSize}`,
  });
  find<HTMLMetaElement>('[name=theme-color]').content = getComputedStyle(root).backgroundColor;
  document.title = words().title;
  for (const element of document.querySelectorAll<HTMLElement>('[data-word]'))
    say(element, words()[element.dataset.word as keyof Words]);
  Object.assign(find('#own-game'), { hidden: !isAway(), title: words().ownGame });
  configureGame(isDark);
  drawPuzzlesSheet();
  drawSettingsSheet();
}

async function start(): Promise<void> {
  const needed = Promise.all([
    loadCatalogue(tagFor(preferences.language)),
    preferences.showsPhoto && recallPhoto(),
  ]);
  await Promise.race([needed, new Promise((resolve) => setTimeout(resolve, PATIENCE_MS))]);
  find('main').prepend(puzzle);
}

setUpSheets();
setUpGame();
setUpPuzzlesSheet();
setUpPhoto();
setUpSettingsSheet();
setUpAlbum();
ignoreSecondTaps();
find('#own-game').onclick = () => {
  find('#chip').focus();
  leaveLink();
};
watchers.add(draw);
prefersDark.onchange = draw;
for (const type of ['storage', 'pageshow', 'focus']) addEventListener(type, catchUp);
addEventListener('online', draw);
puzzle.addEventListener('slide-puzzle-move', () => loadCatalogue(tagFor(preferences.language)));
draw();
keepOffline();
void start();
