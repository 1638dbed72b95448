// The chip, and its sheet: the mode, the size and the tiles.

import { painter } from '../../src/scenes/painter.ts';
import { create, find, say } from '../dom.ts';
import { choose, puzzle, today } from './game.ts';
import { words } from './language.ts';
import { askForPhoto, complain } from './photo-sheets.ts';
import { photo } from './photo.ts';
import { preferences, SIZES } from './preferences.ts';
import { openSheet } from './sheets.ts';

const GENTLE = 'gentle';

const sheet = find<HTMLDialogElement>('#puzzles');

const labelOf = (size: string): string => (size === GENTLE ? words().gentle : `${size} × ${size}`);

function sizeOption(value: string): HTMLElement {
  const [columns, rows] = value === GENTLE ? [3, 2] : [+value, +value];
  const grid = create('i', { className: 'grid' });
  grid.style.cssText = `--columns: ${columns}; --rows: ${rows}`;
  const radio = create('input', { type: 'radio', name: 'size', value });
  const tick = create('i', { className: 'tick', hidden: true });
  tick.append(create('span', { className: 'unseen' }));
  return create('label', {}, radio, grid, create('bdi', {}), tick);
}

async function tickSolved(): Promise<void> {
  const date = today();
  const solved = (await puzzle.listProgress())
    .filter((board) => board.solved && board.date === date)
    .map(({ size, rows, shuffle }) => `${size}x${rows} ${shuffle}`);
  for (const label of find('#sizes').children) {
    const { value } = label.firstElementChild as HTMLInputElement;
    const tick = label.lastElementChild as HTMLElement;
    tick.hidden = !solved.includes(value === GENTLE ? '3x2 light' : `${value}x${value} full`);
    say(tick.children[0], `, ${words().solvedToday}`);
  }
  find('#ticks-key').hidden = !find('#sizes .tick:not([hidden])');
}

/** A daily's picture follows from its date, and a practice board's from its start. */
async function showScene(): Promise<void> {
  await puzzle.ready;
  const { date, start } = puzzle.state;
  // A photo has other boards, so this can show only what today's would be.
  const seed = puzzle.image ? today() : (date ?? `${start}`);
  const isOfBoard = seed !== today();
  say(find('#scene-name'), isOfBoard ? words().drawn : words().scene);
  find<HTMLImageElement>('#scene').src = painter.sceneOf(seed).address;
}

export function drawPuzzlesSheet(): void {
  const { isGentle, showsPhoto, showsScenes } = preferences;
  const chosen = {
    mode: puzzle.mode,
    size: isGentle ? GENTLE : `${puzzle.size}`,
    tiles: showsPhoto && photo ? 'photo' : showsScenes ? 'scene' : 'numbers',
  };
  say(find('#chip'), `${words()[chosen.mode]} · ${labelOf(chosen.size)}`);
  if (!sheet.open) return;
  for (const radio of sheet.querySelectorAll<HTMLInputElement>('[type=radio]')) {
    radio.checked = chosen[radio.name as keyof typeof chosen] === radio.value;
    if (radio.name === 'size')
      say(radio.parentElement?.children[2] as Element, labelOf(radio.value));
  }
  find('#photo-actions').hidden = chosen.tiles !== 'photo';
  find('#photo').classList.toggle('filled', !!photo);
  find('#photo').style.background = photo
    ? `url(${photo.address}) ${photo.position}% ${photo.position}% / cover`
    : '';
  void tickSolved();
  void showScene();
}

function pick({ name, value }: HTMLInputElement): void {
  if (name === 'mode') choose({ mode: value });
  if (name === 'size')
    choose(value === GENTLE ? { isGentle: true } : { isGentle: false, size: value });
  if (name !== 'tiles') return;
  if (value !== 'photo') choose({ showsPhoto: false, showsScenes: value === 'scene' });
  else if (photo) choose({ showsPhoto: true });
  else askForPhoto();
  drawPuzzlesSheet();
}

export function setUpPuzzlesSheet(): void {
  find('#sizes').append(...[GENTLE, ...SIZES].map(sizeOption));
  sheet.onchange = ({ target }) => pick(target as HTMLInputElement);
  find('#chip').onclick = async () => {
    complain();
    await openSheet(sheet);
    drawPuzzlesSheet();
  };
}
