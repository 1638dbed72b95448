import { cpSync, mkdirSync, readdirSync, rmSync } from 'node:fs';
import { buildBrowserFiles } from './build/browser-files.mjs';
import { updateLists } from './build/derived.mjs';
import { buildDeclarations, buildManifest } from './build/descriptions.mjs';
import { buildModules, buildNotices, shrink } from './build/package-files.mjs';
import { buildSite } from './build/site.mjs';
import { buildWordPressPlugin } from './build/wordpress.mjs';

const DOWNLOADS = [
  'slide-puzzle.js',
  'embed.html',
  'embed-host.js',
  'placeholder.css',
  'locales',
  'NOTICES.txt',
  'slide-puzzle-wordpress.zip',
];

mkdirSync('dist', { recursive: true });
for (const name of readdirSync('dist')) {
  // `npm start` may be serving dev/.
  if (name !== 'README.md' && name !== 'dev') rmSync(`dist/${name}`, { recursive: true });
}

await updateLists();
await Promise.all([buildBrowserFiles('dist'), buildModules()]);
await shrink('dist/slide-puzzle.js');
buildNotices();
buildDeclarations();
buildManifest();
buildWordPressPlugin();
for (const name of DOWNLOADS) cpSync(`dist/${name}`, `dist/site/${name}`, { recursive: true });
await buildSite('dist/site');
