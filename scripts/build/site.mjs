import { cpSync } from 'node:fs';
import { build } from 'esbuild';
import { browserScript, placeholderCss } from './bundles.mjs';

const DOWNLOADS = [
  'slide-puzzle.js',
  'embed.html',
  'locales',
  'NOTICES.txt',
  'slide-puzzle-wordpress.zip',
];

/** Makes dist/site: the demo with the built files beside it, for any static host. */
export async function buildSite() {
  cpSync('demo', 'dist/site', { recursive: true, filter: (path) => !/\.ts$|builder$/.test(path) });
  for (const name of DOWNLOADS) cpSync(`dist/${name}`, `dist/site/${name}`, { recursive: true });
  await build({
    ...browserScript,
    entryPoints: { builder: 'demo/builder/builder.ts', site: 'demo/site.css' },
    outdir: 'dist/site',
    allowOverwrite: true,
    define: { ...browserScript.define, PLACEHOLDER_CSS: JSON.stringify(placeholderCss()) },
  });
}
