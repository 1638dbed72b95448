// One zip with all that a snippet needs.

import { strToU8, zipSync } from 'fflate';
import type { Design } from './design.ts';
import { create } from './dom.ts';
import { localFile } from './picture.ts';
import { MANIFEST, writeManifest } from './series/manifest.ts';
import { pictures } from './series/store.ts';
import { pageOf, puzzleMarkup, scriptsOf, SNIPPETS } from './snippets.ts';

export async function fetched(address: string): Promise<Blob> {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`${address} answered ${response.status}`);
  return response.blob();
}

export function save(download: string, blob: Blob): void {
  create('a', { href: URL.createObjectURL(blob), download }).click();
}

/** `besideItsFiles` is the same design with no folder, as the zip's own page needs it. */
export async function downloadZip(
  design: Design,
  besideItsFiles: Design,
  form: string,
): Promise<void> {
  const { format } = design;
  const files = new Map<string, Blob | string>([
    [format === 'link' ? 'link.txt' : 'snippet.html', SNIPPETS[format](design)],
  ]);
  const frameFiles =
    { iframe: ['embed.html', 'embed-host.js'], link: ['embed.html'] }[format as string] ?? [];
  for (const name of [...scriptsOf(design), ...frameFiles, 'NOTICES.txt'])
    files.set(name, await fetched(name));
  if (!frameFiles.length)
    files.set('index.html', pageOf(design, puzzleMarkup(besideItsFiles, scriptsOf(design))));
  if (format === 'series') {
    files.set(MANIFEST, writeManifest(form, pictures, design.dates));
    for (const { name, full, thumbnail } of pictures)
      files.set(`pictures/${name}`, full).set(`thumbnails/${name}`, thumbnail);
  } else if (localFile && design.settings.image) {
    const isRenamed = besideItsFiles.settings.image !== encodeURIComponent(localFile.file.name);
    files.set(isRenamed ? `to-upload/${localFile.file.name}` : localFile.file.name, localFile.file);
  }
  const bytes: Record<string, Uint8Array> = {};
  for (const [name, content] of files)
    bytes[name] =
      typeof content === 'string' ? strToU8(content) : new Uint8Array(await content.arrayBuffer());
  // Pictures are compressed already, and are nearly all of it.
  save(
    format === 'series' ? 'series.zip' : 'puzzle.zip',
    new Blob([zipSync(bytes, { level: 0 }) as BlobPart], { type: 'application/zip' }),
  );
}
