// A series as data: its pictures, their names, their words and their days.

import { daysBefore } from '../../../src/engine/dates.ts';
import { extensionOf, stemOf } from '../../resize.ts';
import type { Sheet } from './sheet.ts';

export const MOST_PICTURES = 500;

export interface Words {
  alt: string;
  title: string;
  message: string;
  link: string;
  /** The point to keep, as `image-position` is written. */
  focus: string;
  /** Its own day. Without one it follows the schedule. */
  date: string;
}

export interface Listed extends Words {
  /** As the author's file was named. */
  readonly file: string;
  /** In `pictures/` and `thumbnails/`. Readers' progress goes by it, so it never changes. */
  readonly name: string;
  readonly ratio: number;
}

export interface Picture extends Listed {
  readonly full: Blob;
  readonly thumbnail: Blob;
}

export const NO_WORDS: Words = { alt: '', title: '', message: '', link: '', focus: '', date: '' };

export const listed = ({
  file,
  name,
  ratio,
  alt,
  title,
  message,
  link,
  focus,
  date,
}: Listed): Listed => ({ file, name, ratio, alt, title, message, link, focus, date });

const comparable = (file: string): string =>
  file
    .normalize()
    .toLowerCase()
    .replace(/^.*[\\/]/, '')
    .replace(/\s+/g, ' ');

/** A name that any server and disk takes, and no other picture has. */
export function nameFor(file: string, type: string, others: readonly Listed[]): string {
  const plain =
    stemOf(file)
      .normalize('NFD')
      .replace(/\p{M}/gu, '')
      .toLowerCase()
      .match(/[a-z\d]+/g)
      ?.join('-')
      .slice(0, 60) ?? 'picture';
  const taken = new Set(others.map(({ name }) => stemOf(name)));
  let stem = plain;
  for (let count = 2; taken.has(stem); count++) stem = `${plain}-${count}`;
  return `${stem}.${extensionOf(type)}`;
}

/** Each picture's day. One without its own comes `every` days after the one before it. */
export function datesOf(pictures: readonly Words[], firstDay: string, every: number): string[] {
  let next = every ? firstDay : '';
  return pictures.map((picture) => {
    const date = picture.date || next;
    if (date && every) next = daysBefore(date, -every);
    return date;
  });
}

/** Gives the pictures their rows' words, and says how that went. */
export function takeWords(pictures: readonly Listed[], { rows, problems }: Sheet): string[] {
  const taken = new Set<Listed>();
  const faults = rows.flatMap(({ file, ...words }) => {
    const named = (form: (file: string) => string): Listed[] =>
      pictures.filter((picture) => form(comparable(picture.file)) === form(comparable(file)));
    const exact = named(String);
    const [picture, rival] = exact.length ? exact : named(stemOf);
    if (!picture) return `There is no picture named ${file}, so its row was left out.`;
    if (rival) return `${file} could be either of two pictures, so its row was left out.`;
    if (taken.has(picture)) return `${file} has two rows. The first was used.`;
    taken.add(Object.assign(picture, words));
    return [];
  });
  return [
    ...(rows.length ? [`Took the words for ${taken.size} of ${pictures.length} pictures.`] : []),
    ...problems,
    ...faults,
  ];
}
