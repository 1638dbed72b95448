import { cpSync } from 'node:fs';
import { build } from 'esbuild';
import { browserScript, localeTags } from './bundles.mjs';
import { buildMuseumPicture } from './museum.mjs';
import { buildPages, SKINS } from './pages.mjs';

const DOWNLOADS = [
  'slide-puzzle.js',
  'embed.html',
  'embed-host.js',
  'locales',
  'NOTICES.txt',
  'slide-puzzle-wordpress.zip',
];

async function titles() {
  const found = { en: (await import('../../src/messages/en.ts')).en.title };
  for (const tag of localeTags())
    found[tag] = (await import(`../../src/messages/locales/${tag}.ts`)).messages.title;
  return found;
}

/** Makes dist/site: the demo with the built files beside it, for any static host. */
export async function buildSite() {
  cpSync('demo/pictures', 'dist/site/pictures', { recursive: true });
  buildMuseumPicture();
  buildPages();
  for (const name of DOWNLOADS) cpSync(`dist/${name}`, `dist/site/${name}`, { recursive: true });
  await build({
    ...browserScript,
    entryPoints: {
      builder: 'demo/builder/builder.ts',
      pages: 'demo/site.ts',
      site: 'demo/site.css',
    },
    outdir: 'dist/site',
    define: {
      ...browserScript.define,
      SKINS: JSON.stringify(SKINS),
      TITLES: JSON.stringify(await titles()),
    },
  });
}
