// Builds unless dist/ is newer than all that it is made from.
import './install.mjs';
import { execFileSync } from 'node:child_process';
import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';

const FOLDERS = ['src', 'demo', 'docs', 'integrations', 'scripts'];
/** The last file that a build writes. */
const BUILT = 'dist/site/site.css';

const modified = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
const within = (folder) =>
  readdirSync(folder, { recursive: true }).map((name) => join(folder, name));
const sources = [
  'README.md',
  'CHANGELOG.md',
  'CONTRIBUTING.md',
  'package.json',
  'package-lock.json',
  ...FOLDERS,
  ...FOLDERS.flatMap(within),
];

if (sources.some((path) => modified(path) >= modified(BUILT))) {
  execFileSync(process.execPath, ['scripts/build.mjs'], { stdio: 'inherit' });
}
