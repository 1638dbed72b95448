// The real set, on whichever day the author asks for.

import { dateIn, startOfDay } from '../../../src/engine/zones.ts';
import type { Design } from '../design.ts';
import { find } from '../dom.ts';
import { addressOf, pictures } from './store.ts';

const HALF_A_DAY_MS = 43_200_000;
const realNow = Date.now;
const holder = find<HTMLElement>('#series-preview');
const dayField = find('#preview-day input');
let shown = '';
let edited = -1;

function element(tag: string, attributes: Iterable<[string, string]>): HTMLElement {
  const made = document.createElement(tag);
  for (const [name, value] of attributes) made.setAttribute(name, value);
  return made;
}

export function previewSeries(
  { entries, dates, settings: { timeZone } }: Design,
  puzzle: HTMLElement,
): void {
  const today = dateIn(realNow(), timeZone);
  const [first = today] = dates.filter(Boolean).sort();
  const day = dayField.value || (first > today ? first : today);
  const isDated = dates.some(Boolean);
  find('#preview-day').hidden = !isDated;
  if (isDated) dayField.value = day;
  const noon = startOfDay(day, timeZone) + HALF_A_DAY_MS;
  // The game reads the date from the page's clock, and nothing else on this page does.
  Date.now = entries.length ? () => noon : realNow;
  const wanted = JSON.stringify([entries, day, puzzle.outerHTML]);
  if (wanted === shown) return;
  shown = wanted;
  if (!entries.length) return holder.replaceChildren();

  const set = Object.assign(document.createElement('slide-puzzle-set'), {
    className: puzzle.className,
  });
  set.append(
    element(
      'slide-puzzle',
      puzzle
        .getAttributeNames()
        .flatMap((name) => (name === 'hidden' ? [] : [[name, `${puzzle.getAttribute(name)}`]])),
    ),
    ...entries.map((entry, at) => {
      const { full, thumbnail, name } = pictures[at];
      return element('slide-puzzle-entry', [
        ...entry,
        ['image', addressOf(full)],
        ['thumbnail', addressOf(thumbnail)],
        ['storage-key', name],
      ]);
    }),
  );
  holder.replaceChildren(set);
  if (edited >= 0) set.index = edited;
}

/** The preview goes to the picture that is being worked on, and to its day if that is still to come. */
export function followRows(update: () => void, datesNow: () => string[]): void {
  const list = find<HTMLElement>('#pictures');
  const follow = ({ target }: Event): void => {
    const at = [...list.children].findIndex((row) => row.contains(target as Node));
    if (at < 0 || at === edited) return;
    [edited, shown] = [at, ''];
    const date = datesNow()[at];
    if (date > dayField.value) dayField.value = date;
    update();
  };
  for (const type of ['focusin', 'click']) list.addEventListener(type, follow);
  dayField.onchange = () => {
    edited = -1;
    update();
  };
}
