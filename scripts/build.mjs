import { mkdirSync, readdirSync, rmSync } from 'node:fs';
import {
  buildEmbedPage,
  buildScript,
  buildModules,
  buildLocales,
  buildNotices,
} from './build/bundles.mjs';
import { buildDeclarations, buildManifest } from './build/descriptions.mjs';
import { buildSite } from './build/site.mjs';
import { checkSize } from './build/size.mjs';

mkdirSync('dist', { recursive: true });
for (const name of readdirSync('dist')) {
  if (name !== 'README.md') rmSync(`dist/${name}`, { recursive: true });
}

await buildScript();
await buildModules();
await buildLocales();
await buildEmbedPage();
buildNotices();
buildDeclarations();
buildManifest();
await buildSite();
checkSize('dist/slide-puzzle.js');
