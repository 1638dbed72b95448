// series.json, by which the builder opens its own zip again.

import { strFromU8, unzipSync } from 'fflate';
import { isDate } from '../../../src/engine/dates.ts';
import { listed, MOST_PICTURES, NO_WORDS, type Listed, type Picture } from './pictures.ts';

export const MANIFEST = 'series.json';
const VERSION = 1;
const LARGEST_FILE = 20_000_000;

/** Each picture keeps the day that it was published with, whatever is later added or removed. */
export const writeManifest = (form: string, pictures: Listed[], dates: string[]): string =>
  JSON.stringify(
    {
      version: VERSION,
      form,
      pictures: pictures.map((picture, at) => listed({ ...picture, date: dates[at] })),
    },
    null,
    2,
  );

const isListed = (picture: Record<string, unknown>): boolean =>
  [...Object.keys(NO_WORDS), 'file'].every((name) => typeof picture?.[name] === 'string') &&
  /^[a-z\d-]+\.(jpg|png|webp)$/.test(`${picture.name}`) &&
  (!picture.date || isDate(picture.date)) &&
  Number(picture.ratio) > 0;

/** The series in a zip, or the cause. It may have been unpacked and zipped again, inside a folder. */
export function openZip(
  zip: Uint8Array,
): { form: string; pictures: Picture[]; problems: string[] } | string {
  try {
    const files = unzipSync(zip, { filter: ({ originalSize }) => originalSize < LARGEST_FILE });
    const path = Object.keys(files).find((name) => name.split('/').at(-1) === MANIFEST);
    if (!path) return `it has no ${MANIFEST}, so it is not a series from this builder`;
    const { version, form, pictures: list } = JSON.parse(strFromU8(files[path]));
    if (version > VERSION) return 'it comes from a later version of the builder';
    if (list.length > MOST_PICTURES) return `a series takes ${MOST_PICTURES} pictures`;
    if (!list.every(isListed)) return `its ${MANIFEST} is damaged`;
    const problems: string[] = [];
    const pictures = list.flatMap((picture: Listed): Picture[] => {
      const type = `image/${picture.name.replace(/.*\./, '').replace('jpg', 'jpeg')}`;
      const [full, thumbnail] = ['pictures', 'thumbnails'].map((folder) => {
        const bytes = files[path.replace(/[^/]+$/, `${folder}/${picture.name}`)];
        return bytes && new Blob([bytes as BlobPart], { type });
      });
      if (!full) problems.push(`The zip has lost pictures/${picture.name}, so that was left out.`);
      return full ? [{ ...listed(picture), full, thumbnail: thumbnail ?? full }] : [];
    });
    return { form: `${form}`, pictures, problems };
  } catch {
    return 'it is damaged, or is not a zip';
  }
}
