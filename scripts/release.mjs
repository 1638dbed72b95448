// Writes release/, with everything that is published. It publishes nothing.

import { createHash } from 'node:crypto';
import { cpSync, mkdirSync, readFileSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { homepage } from './build/address.mjs';
import { changes } from './build/changelog.mjs';
import { disagreements, uncommitted } from './release/checks.mjs';
import { packInto } from './release/package.mjs';

function stopAt(problems) {
  if (!problems.length) return;
  console.error(problems.join('\n'));
  process.exit(1);
}

stopAt([...uncommitted(), ...disagreements()]);
await import('./install.mjs');
await import('./build.mjs');
// The build rewrites lists that are out of date.
stopAt(uncommitted());

const { BROWSER_FILES } = await import('./build/browser-files.mjs');
const { wordPressPlugin } = await import('./build/wordpress.mjs');
const { filesIn, zip } = await import('./build/zip.mjs');
const [{ version, text }] = changes();

rmSync('release', { recursive: true, force: true });
mkdirSync('release');
packInto('release');
const zips = {
  browser: zip('slide-puzzle', [
    ...filesIn('dist', BROWSER_FILES),
    ...filesIn('.', ['LICENSE']),
    ['README.txt', readFileSync('scripts/release/browser-readme.txt')],
  ]),
  site: zip('site', filesIn('dist/site')),
  wordpress: wordPressPlugin(),
  'wordpress-directory': wordPressPlugin({ isForDirectory: true }),
};
for (const [name, bytes] of Object.entries(zips))
  writeFileSync(`release/slide-puzzle-${name}-${version}.zip`, bytes);
const sums = filesIn('release').map(
  ([name, bytes]) => `${createHash('sha256').update(bytes).digest('hex')}  ${name}\n`,
);
writeFileSync('release/SHA256SUMS', sums.join(''));
writeFileSync('release/notes.md', `${text}\n`);
cpSync('dist/site', 'release/site', { recursive: true });

console.log(`Wrote release/ for ${version}:\n  ${readdirSync('release').join('\n  ')}`);
if (!homepage) console.log('GITHUB_REPOSITORY is not set, so these files name no address.');
