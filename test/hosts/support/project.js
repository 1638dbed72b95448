// A reader's project: their files, the packed package, and the host's own tools.

import { cpSync, mkdirSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { run, temporaryFolder } from '../../support/folders.js';
import { pack } from '../../support/package.js';

const TOOLS = resolve('test/hosts/node_modules');

export const tool = (name) => join(TOOLS, '.bin', name);

/** Links what is already installed, which is far quicker than `npm install` for each host. A tool that must be inside the project is copied. */
export function createProject(files, copied) {
  const folder = temporaryFolder({ 'package.json': '{ "type": "module" }', ...files });
  const modules = join(folder, 'node_modules');
  const unpacked = join(modules, 'slide-puzzle');
  mkdirSync(unpacked, { recursive: true });
  run(unpacked, ['tar', '-xzf', pack(), '--strip-components=1']);

  const { dependencies } = JSON.parse(readFileSync(join(unpacked, 'package.json'), 'utf8'));
  for (const name of Object.keys(dependencies)) {
    symlinkSync(resolve('node_modules', name), join(modules, name));
  }
  for (const name of readdirSync(TOOLS).filter((entry) => !entry.startsWith('.'))) {
    if (name === copied) cpSync(join(TOOLS, name), join(modules, name), { recursive: true });
    else symlinkSync(join(TOOLS, name), join(modules, name));
  }
  return folder;
}

/** Returns the folder of the built site. */
export function buildWithVite(project) {
  run(project, [tool('vite'), 'build']);
  return join(project, 'dist');
}
