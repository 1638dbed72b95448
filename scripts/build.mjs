import { mkdirSync, readdirSync, rmSync } from 'node:fs';
import {
  buildEmbedPage,
  buildScript,
  buildEmbedHost,
  buildPlaceholder,
  buildModules,
  buildLocales,
  buildNotices,
} from './build/bundles.mjs';
import { updateLists } from './build/derived.mjs';
import { buildDeclarations, buildManifest } from './build/descriptions.mjs';
import { buildSite } from './build/site.mjs';
import { checkSize } from './build/size.mjs';
import { buildWordPressPlugin } from './build/wordpress.mjs';

mkdirSync('dist', { recursive: true });
for (const name of readdirSync('dist')) {
  if (name !== 'README.md') rmSync(`dist/${name}`, { recursive: true });
}

await updateLists();
await buildScript();
await buildModules();
await buildLocales();
await buildEmbedPage();
await buildEmbedHost();
await buildPlaceholder();
buildNotices();
buildDeclarations();
buildManifest();
buildWordPressPlugin();
await buildSite();
checkSize('dist/slide-puzzle.js');
