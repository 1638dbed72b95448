// The package as npm would ship it, made without touching the checkout.

import { cpSync, symlinkSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { run, temporaryFolder } from './folders.js';

export function copyOfCheckout() {
  const folder = temporaryFolder();
  const filter = (path) => !['node_modules', '.git'].includes(basename(path));
  cpSync('.', folder, { recursive: true, filter });
  return folder;
}

/** Returns the tarball's path and the names of the files in it. */
export function pack() {
  // npm 10 runs `prepare` despite --ignore-scripts, so pack a copy in which the build can run.
  const folder = copyOfCheckout();
  symlinkSync(resolve('node_modules'), join(folder, 'node_modules'));
  const options = ['--ignore-scripts', '--foreground-scripts=false', '--json'];
  const [{ filename, files }] = JSON.parse(run(folder, ['npm', 'pack', ...options]));
  return { tarball: join(folder, filename), files: files.map(({ path }) => path) };
}
