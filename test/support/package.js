// The package as it is released, and the checkout as a repository of its own.

import { cpSync } from 'node:fs';
import { basename } from 'node:path';
import { packInto } from '../../scripts/release/package.mjs';
import { run, temporaryFolder } from './folders.js';

export function copyOfCheckout() {
  const folder = temporaryFolder();
  const filter = (path) => !['node_modules', '.git'].includes(basename(path));
  cpSync('.', folder, { recursive: true, filter });
  return folder;
}

export function commitAll(folder) {
  const identity = ['-c', 'user.name=Test', '-c', 'user.email=test@example.com'];
  run(folder, ['git', 'init']);
  run(folder, ['git', 'add', '.']);
  run(folder, ['git', ...identity, 'commit', '--no-gpg-sign', '--message=Snapshot']);
}

/** Gives the tarball's path. Tests that are run together share one. */
export const pack = () => (process.env.SLIDE_PUZZLE_TARBALL ??= packInto(temporaryFolder()));
