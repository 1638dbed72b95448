// The package as npm would ship it, made without touching the checkout.

import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { run, temporaryFolder } from './folders.js';

export function copyOfCheckout() {
  const folder = temporaryFolder();
  const filter = (path) => !['node_modules', '.git'].includes(basename(path));
  cpSync('.', folder, { recursive: true, filter });
  return folder;
}

/** Packs what is built, and gives the tarball's path. Tests that are run together share one. */
export function pack() {
  if (process.env.SLIDE_PUZZLE_TARBALL) return process.env.SLIDE_PUZZLE_TARBALL;
  const folder = copyOfCheckout();
  // npm 10 runs `prepare` despite --ignore-scripts, which would build again.
  const manifest = JSON.parse(readFileSync('package.json', 'utf8'));
  writeFileSync(join(folder, 'package.json'), JSON.stringify({ ...manifest, scripts: {} }));
  run(folder, ['npm', 'pack']);
  const tarball = join(folder, `${manifest.name}-${manifest.version}.tgz`);
  return (process.env.SLIDE_PUZZLE_TARBALL = tarball);
}
