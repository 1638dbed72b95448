// The script of the release that wrote save format 1, built from this repository's history.

import { spawnSync } from 'node:child_process';
import { join, resolve } from 'node:path';
import { buildSync } from 'esbuild';
import { run, temporaryFolder } from './folders.js';

const COMMIT = 'b6dbacc';

export const NEEDS_HISTORY = {
  skip: spawnSync('git', ['cat-file', '-e', COMMIT]).status !== 0 && `needs commit ${COMMIT}`,
};

let script;

export function firstRelease() {
  if (script) return script;
  const folder = temporaryFolder();
  run('.', ['git', 'archive', '--output', join(folder, 'src.tar'), COMMIT, 'src']);
  run(folder, ['tar', '-xf', 'src.tar']);
  const entryPoints = [join(folder, 'src/index.ts')];
  const options = { entryPoints, bundle: true, write: false, nodePaths: [resolve('node_modules')] };
  const { text } = buildSync({ ...options, target: 'es2022' }).outputFiles[0];
  return (script = `\ufeff${text}`);
}
