// One HTML file with the script and the picture inside.

import type { Design } from './design.ts';
import { create } from './dom.ts';
import { localFile } from './picture.ts';
import { escape, puzzleMarkup, scriptsOf, wordsOf } from './snippets.ts';

/** As base64, this stays under the element's limit for an address. */
const LARGEST_PICTURE = 1_400_000;
const LONGEST_SIDE = 1600;

async function fetched(address: string): Promise<Blob> {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`${address} answered ${response.status}`);
  return response.blob();
}

async function dataUrlOf(picture: Blob): Promise<string> {
  if (picture.size <= LARGEST_PICTURE) {
    const reader = new FileReader();
    reader.readAsDataURL(picture);
    return new Promise((resolve) => (reader.onload = () => resolve(reader.result as string)));
  }
  const bitmap = await createImageBitmap(picture);
  const scale = Math.min(LONGEST_SIDE / Math.max(bitmap.width, bitmap.height), 1);
  const canvas = create('canvas', { width: bitmap.width * scale, height: bitmap.height * scale });
  canvas.getContext('2d')?.drawImage(bitmap, 0, 0, canvas.width, canvas.height);
  return canvas.toDataURL('image/jpeg', 0.8);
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
  const scripts = await Promise.all(
    scriptsOf(design).map(async (file) => (await fetched(file)).text()),
  );
  // Either of these would change where HTML thinks that the script ends.
  const code = scripts.join('\n').replace(/<(?=\/script|!--)/gi, '\\x3C');
  const page = `<!doctype html>
<html lang="${escape(attributes.get('lang') ?? 'en')}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>${escape(attributes.get('heading') ?? wordsOf(design).title)}</title>
<body style="font-family: system-ui, sans-serif">
${puzzleMarkup({ ...design, attributes: [...attributes] })}
<script>${code}</script>
`;
  const href = URL.createObjectURL(new Blob([page], { type: 'text/html' }));
  create('a', { href, download: 'puzzle.html' }).click();
}
