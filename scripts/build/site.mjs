import { cpSync } from 'node:fs';
import { build } from 'esbuild';
import { browserScript, placeholderCss } from './bundles.mjs';
import { buildPages } from './pages.mjs';

const DOWNLOADS = [
  'slide-puzzle.js',
  'embed.html',
  'locales',
  'NOTICES.txt',
  'slide-puzzle-wordpress.zip',
];

/** Makes dist/site: the demo with the built files beside it, for any static host. */
export async function buildSite() {
  cpSync('demo/pictures', 'dist/site/pictures', { recursive: true });
  buildPages();
  for (const name of DOWNLOADS) cpSync(`dist/${name}`, `dist/site/${name}`, { recursive: true });
  await build({
    ...browserScript,
    entryPoints: { builder: 'demo/builder/builder.ts', site: 'demo/site.css' },
    outdir: 'dist/site',
    define: { ...browserScript.define, PLACEHOLDER_CSS: JSON.stringify(placeholderCss()) },
  });
}
