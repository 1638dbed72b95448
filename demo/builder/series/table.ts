// One row for each picture: its focal point, its words, its day and its place.

import { readSetting } from '../../../src/settings/read.ts';
import { pointOf, positionText } from '../crop.ts';
import { create, find, say } from '../dom.ts';
import { askAboutScheme } from '../scheme.ts';
import type { Picture, Words } from './pictures.ts';
import { addressOf, keepWords, pictures, remove } from './store.ts';

const LABELS = {
  title: 'Title',
  alt: 'Description',
  message: 'Message for the win',
  link: 'Link for the win',
};
const ARROWS: Record<string, number[]> = {
  ArrowLeft: [-10, 0],
  ArrowRight: [10, 0],
  ArrowUp: [0, -10],
  ArrowDown: [0, 10],
};

const list = find<HTMLElement>('#pictures');
const rows = new WeakMap<Picture, HTMLElement>();

export const announceChange = (): boolean =>
  list.dispatchEvent(new Event('input', { bubbles: true }));

function focalPoint(picture: Picture): HTMLElement {
  const image = create('img', { src: addressOf(picture.thumbnail), alt: '', loading: 'lazy' });
  const mark = create('i', {});
  const button = create('button', { type: 'button', className: 'focus' }, image, mark);
  const point = (): readonly number[] => readSetting('imagePosition', picture.focus).value;
  function draw(): void {
    const [across, down] = point();
    Object.assign(mark.style, { left: `${across}%`, top: `${down}%` });
    button.ariaLabel = `The part of ${picture.file} to keep: ${across}% across, ${down}% down. Arrow keys move it.`;
  }
  function moveTo([across, down]: readonly number[]): void {
    picture.focus = positionText([across, down]);
    draw();
    announceChange();
  }
  image.style.aspectRatio = `${picture.ratio}`;
  image.onclick = (click) => moveTo(pointOf(click, image));
  button.onkeydown = (event) => {
    const step = ARROWS[event.key];
    if (!step) return;
    event.preventDefault();
    moveTo(point().map((percent, axis) => Math.min(Math.max(percent + step[axis], 0), 100)));
  };
  draw();
  return button;
}

function shift(picture: Picture, by: number): void {
  const at = pictures.indexOf(picture);
  const other = pictures[at + by];
  if (!other) return;
  // The days stay where they are.
  [picture.date, other.date] = [other.date, picture.date];
  [pictures[at], pictures[at + by]] = [other, picture];
  // The other row moves, so that this one keeps the focus.
  rows.get(picture)?.[by < 0 ? 'after' : 'before'](rows.get(other) as Node);
  rows.get(picture)?.scrollIntoView({ block: 'nearest' });
  say(find('#series-report'), `${picture.file} is now number ${at + by + 1}.`);
  announceChange();
}

function discard(picture: Picture): void {
  const hasWords = Object.keys(LABELS).some((name) => picture[name as keyof Words]);
  if (hasWords && !confirm(`Remove ${picture.file} and its words?`)) return;
  const row = rows.get(picture) as HTMLElement;
  (
    (row.nextElementSibling ?? row.previousElementSibling)?.querySelector('button') ??
    find('#series-files')
  ).focus();
  remove(pictures.indexOf(picture), 1);
  announceChange();
}

function rowOf(picture: Picture): HTMLElement {
  const field = (name: keyof Words, label: string): HTMLInputElement => {
    const input = create('input', {
      placeholder: label,
      title: label,
      ariaLabel: `${label}: ${picture.file}`,
    });
    input.dataset.word = name;
    input.oninput = () => (picture[name] = input.value);
    return input;
  };
  const action = (sign: string, label: string, onclick: () => void): HTMLElement =>
    create(
      'button',
      { type: 'button', title: label, ariaLabel: `${label}: ${picture.file}`, onclick },
      sign,
    );
  const top = create(
    'div',
    { className: 'row-top' },
    create('b', {}, picture.file),
    Object.assign(field('date', 'Day'), { type: 'date' }),
    action('↑', 'Move up', () => shift(picture, -1)),
    action('↓', 'Move down', () => shift(picture, 1)),
    action('×', 'Remove', () => discard(picture)),
  );
  const words = Object.entries(LABELS).map(([name, label]) => field(name as keyof Words, label));
  const row = create(
    'li',
    {},
    focalPoint(picture),
    top,
    ...words,
    create('p', { className: 'warning' }),
  );
  rows.set(picture, row);
  return row;
}

export function drawTable(dates: string[]): void {
  const wanted = pictures.map((picture) => rows.get(picture) ?? rowOf(picture));
  for (const row of [...list.children]) if (!wanted.includes(row as HTMLElement)) row.remove();
  const isDated = dates.some(Boolean);
  wanted.forEach((row, at) => {
    if (!row.isConnected) list.append(row);
    for (const input of row.querySelectorAll('input')) {
      const name = input.dataset.word as keyof Words;
      const value = name === 'date' ? dates[at] : pictures[at][name];
      if (input.value !== value && !input.matches(':focus')) input.value = value;
      if (name === 'date') input.hidden = !isDated;
      if (name === 'link') askAboutScheme(input, row.lastElementChild as Element);
    }
  });
}

list.addEventListener('input', () => void keepWords());
