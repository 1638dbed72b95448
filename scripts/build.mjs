import { cpSync, mkdirSync, readdirSync, rmSync } from 'node:fs';
import { buildBrowserFiles, joinSet, SET_ALONE } from './build/browser-files.mjs';
import { updateLists } from './build/derived.mjs';
import { buildDeclarations, buildManifest } from './build/descriptions.mjs';
import { buildModules, buildNotices, shrink } from './build/package-files.mjs';
import { buildSite } from './build/site.mjs';
import { buildWordPressPlugin } from './build/wordpress.mjs';

const DOWNLOADS = [
  'slide-puzzle.js',
  'slide-puzzle-set.js',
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
for (const name of ['slide-puzzle.js', SET_ALONE]) await shrink(`dist/${name}`);
joinSet('dist');
buildNotices();
buildDeclarations();
buildManifest();
buildWordPressPlugin();
rmSync(`dist/${SET_ALONE}`);
for (const name of DOWNLOADS) cpSync(`dist/${name}`, `dist/site/${name}`, { recursive: true });
await buildSite('dist/site');
