// Folders outside the checkout, and programs run in them.

import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';

const LONGEST_RUN_MS = 300_000;

const folders = [];
process.once('exit', () => {
  for (const folder of folders) rmSync(folder, { recursive: true, force: true });
});

/** A new folder holding these files. It is removed when the process ends. */
export function temporaryFolder(files = {}) {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'slide-puzzle-')));
  folders.push(folder);
  writeFiles(folder, files);
  return folder;
}

export function writeFiles(folder, files) {
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
}

/** Runs a program that may fail. */
export function attempt(folder, [program, ...args], env = {}) {
  // On Windows npm is a batch file, which only a shell can run.
  const shell = process.platform === 'win32' && program === 'npm';
  const { status, stdout, stderr, error } = spawnSync(
    program,
    shell ? args.map((arg) => `"${arg}"`) : args,
    {
      shell,
      cwd: folder,
      env: { ...process.env, ...env },
      encoding: 'utf8',
      timeout: LONGEST_RUN_MS,
    },
  );
  if (error) throw error;
  return { status, stdout, output: stdout + stderr };
}

/** Runs a program that must succeed, and returns its standard output. */
export function run(folder, command, env) {
  const { status, stdout, output } = attempt(folder, command, env);
  assert.equal(status, 0, `${command.join(' ')} failed:\n${output}`);
  return stdout;
}
