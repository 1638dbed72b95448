// The series that is being made, kept on this device.

import { delMany, get, getMany, set, setMany } from 'idb-keyval';
import { drawer, warnUnkept } from '../drawer.ts';
import { listed, type Listed, type Picture } from './pictures.ts';

export const pictures: Picture[] = [];

const keyOf = ({ name }: Listed): string => `picture ${name}`;
const addresses = new Map<Blob, string>();
let restoring: Promise<void> | undefined;

export function addressOf(blob: Blob): string {
  if (!addresses.has(blob)) addresses.set(blob, URL.createObjectURL(blob));
  return addresses.get(blob) as string;
}

export const keepWords = (): Promise<void> =>
  set('series', pictures.map(listed), drawer).catch(warnUnkept);

export function add(added: Picture[]): Promise<void> {
  pictures.push(...added);
  const files = added.map((picture): [string, unknown] => [
    keyOf(picture),
    { full: picture.full, thumbnail: picture.thumbnail },
  ]);
  return setMany([...files, ['series', pictures.map(listed)]], drawer).catch(warnUnkept);
}

export function remove(from: number, count: number): void {
  const removed = pictures.splice(from, count);
  for (const blob of removed.flatMap(({ full, thumbnail }) => [full, thumbnail])) {
    URL.revokeObjectURL(addresses.get(blob) ?? '');
    addresses.delete(blob);
  }
  void keepWords();
  delMany(removed.map(keyOf), drawer).catch(warnUnkept);
}

async function read(): Promise<void> {
  const list = (await get<Listed[]>('series', drawer)) ?? [];
  const files = await getMany(list.map(keyOf), drawer);
  pictures.push(...list.flatMap((picture, at) => (files[at] ? { ...picture, ...files[at] } : [])));
}

export const restore = (): Promise<void> => (restoring ??= read().catch(warnUnkept));
