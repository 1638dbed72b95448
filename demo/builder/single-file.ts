// One HTML file with the script and the picture inside.

import { hashText } from '../../src/engine/random.ts';
import { LONGEST_SIDE, resize } from '../resize.ts';
import type { Design } from './design.ts';
import { fetched, save } from './download.ts';
import { localFile } from './picture.ts';
import { pageOf, puzzleMarkup, scriptsOf } from './snippets.ts';

/** As base64, this stays under the element's limit for an address. */
const LARGEST_PICTURE = 1_400_000;

async function dataUrlOf(original: Blob): Promise<string> {
  let picture = original;
  for (let side = LONGEST_SIDE; picture.size > LARGEST_PICTURE; side *= 0.75)
    [picture] = (await resize(original, side)).copies;
  const reader = new FileReader();
  reader.readAsDataURL(picture);
  return new Promise((resolve) => (reader.onload = () => resolve(reader.result as string)));
}

async function embeddedPicture(address: string): Promise<string> {
  if (address.includes('{date}')) throw new Error('One file cannot hold a picture for each date.');
  try {
    return await dataUrlOf(localFile?.file ?? (await fetched(address)));
  } catch {
    throw new Error(
      'The picture could not be read from its address. Choose it from this device instead.',
    );
  }
}

/** Rejects with a sentence for the author. */
export async function downloadSingleFile(design: Design): Promise<void> {
  const attributes = new Map(design.attributes);
  const image = attributes.get('image');
  if (image) attributes.set('image', await embeddedPicture(image));
  // Some browsers give all the files on a disk one storage.
  if (!attributes.has('storage-key'))
    attributes.set('storage-key', `file ${hashText(JSON.stringify([...attributes]))}`);
  const scripts = await Promise.all(
    scriptsOf(design).map(async (file) => (await fetched(file)).text()),
  );
  // Either of these would change where HTML thinks that the script ends.
  const code = scripts.join('\n').replace(/<(?=\/script|!--)/gi, '\\x3C');
  const body = `${puzzleMarkup({ ...design, attributes: [...attributes] })}\n<script>${code}</script>`;
  save('puzzle.html', new Blob([pageOf(design, body)], { type: 'text/html' }));
}
