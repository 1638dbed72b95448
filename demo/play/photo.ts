// The player's own photo, which stays on the device.

import { createStore, del, get, set } from 'idb-keyval';
import { LONGEST_SIDE, resize } from '../resize.ts';

export interface Photo {
  /** Names its progress. */
  readonly id: string;
  readonly type: string;
  /** Not a Blob, which Safari cannot store in a private window. */
  readonly bytes: ArrayBuffer;
}

const store = createStore('slide-puzzle-play', 'photo');

/** Rejects if the file is no picture. */
export async function photoFrom(file: File): Promise<Photo> {
  const [copy] = (await resize(file, LONGEST_SIDE)).copies;
  return { id: `${file.size}-${copy.size}`, type: copy.type, bytes: await copy.arrayBuffer() };
}

export const keptPhoto = async (): Promise<Photo | undefined> => get('photo', store);
export const keepPhoto = async (photo: Photo): Promise<void> => set('photo', photo, store);
export const dropPhoto = async (): Promise<void> => del('photo', store);
