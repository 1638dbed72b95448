// npm test                                  the quick suites, side by side
// npm test -- unit lint                     those suites
// npm test -- test/game/game.test.js        one file, or several
// npm test -- --watch elements              one suite or its files, again on each save

import '../scripts/install.mjs';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { relative } from 'node:path';
import { parseArgs } from 'node:util';
import { missingReleases } from './support/history.js';

const testsIn = (...folders) =>
  folders.flatMap((folder) =>
    readdirSync(`test/${folder}`)
      .filter((name) => name.endsWith('.test.js'))
      .map((name) => `test/${folder}/${name}`),
  );

const { values, positionals } = parseArgs({
  options: { watch: { type: 'boolean' } },
  allowPositionals: true,
});
const watch = values.watch ? ['--watch'] : [];

const node = [
  '--import',
  './scripts/typescript.mjs',
  '--enable-source-maps',
  '--test-reporter=spec',
  ...watch,
];
const inNode = (files) => [...node, '--test', '--test-concurrency=2', ...files];
const inRunner = (files) => [
  ...['node_modules/@web/test-runner/dist/bin.js', '--config', 'test/web-test-runner.config.mjs'],
  ...watch,
  ...files,
];

const unit = testsIn('engine', 'solver', 'settings', 'storage', 'game', 'source');
const hasDepth = (file) => readFileSync(file, 'utf8').includes('/depth.js');

/** Each has the files that it can run, and gives Node command lines for some of them. */
const SUITES = {
  e2e: { files: testsIn('e2e'), needsBuild: true },
  elements: { files: testsIn('elements'), commands: (files) => [inRunner(files)] },
  unit: { files: unit, commands: (files) => [[...node, 'test/support/together.js', ...files]] },
  site: { files: testsIn('site'), needsBuild: true },
  deep: {
    files: [...testsIn('deep'), ...[...testsIn('e2e'), ...unit].filter(hasDepth)],
    needsBuild: true,
    env: { DEEP: 'yes' },
  },
  lint: {
    files: [],
    commands: () => [
      ['node_modules/prettier/bin/prettier.cjs', '--check', '--cache', '.'],
      ['node_modules/eslint/bin/eslint.js', '.'],
      ['node_modules/typescript/bin/tsc'],
      ['node_modules/typescript/bin/tsc', '--project', 'demo/play/worker'],
    ],
  },
};

const chosen = new Map();
for (const word of positionals.length ? positionals : ['e2e', 'elements', 'unit', 'lint']) {
  const file = relative('.', word).replaceAll('\\', '/');
  const name = Object.keys(SUITES).find(
    (name) => name === word || SUITES[name].files.includes(file),
  );
  if (!name) {
    console.error(`"${word}" is no test file, and none of: ${Object.keys(SUITES).join(', ')}.`);
    process.exit(1);
  }
  chosen.set(name, name === word ? SUITES[name].files : [...(chosen.get(name) ?? []), file]);
}

const runFirst = (script) => execFileSync(process.execPath, [script], { stdio: 'inherit' });
// Before the build, which would mend them.
if (chosen.has('lint')) runFirst('scripts/check-lists.mjs');
if ([...chosen.keys()].some((name) => SUITES[name].needsBuild))
  runFirst('scripts/build-if-stale.mjs');
// Installs the browser if need be, which two suites cannot do at once.
if ([...chosen.keys()].some((name) => name !== 'unit' && name !== 'lint')) {
  (await import('../scripts/chromium.mjs')).chromiumOptions();
}

const verdicts = [];

/** Suites that run side by side each report as they end. */
async function runSuite(name) {
  const { commands = (files) => [inNode(files)], env } = SUITES[name];
  const begun = performance.now();
  let [output, hasPassed] = ['', true];
  for (const command of commands(chosen.get(name))) {
    const stdio = chosen.size > 1 ? 'pipe' : 'inherit';
    const child = spawn(process.execPath, command, { stdio, env: { ...process.env, ...env } });
    for (const stream of [child.stdout, child.stderr])
      stream?.on('data', (text) => (output += text));
    const [status] = await once(child, 'close');
    hasPassed &&= status === 0;
  }
  const seconds = Math.round((performance.now() - begun) / 1000);
  verdicts.push(`${name}: ${hasPassed ? 'passed' : 'FAILED'} in ${seconds} s`);
  if (output) console.log(`\n=== ${verdicts.at(-1)}\n${output}`);
  if (!hasPassed) process.exitCode = 1;
}

const waiting = [...chosen.keys()];

async function work() {
  while (waiting.length) await runSuite(waiting.shift());
}

// The browsers wait often enough to leave room for a third.
await Promise.all([work(), work(), work()]);
console.log(verdicts.join('\n'));
if (chosen.size > 1 && missingReleases.length) {
  console.log(
    `This clone lacks ${missingReleases.join(' and ')}, so \`npm run test:deep\` SKIPS the tests beside earlier releases.`,
    'Run `git fetch --unshallow`.',
  );
}
