// Runs the suites of `npm test` side by side, or those that are named. Each reports as it ends.

import '../scripts/install.mjs';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { availableParallelism } from 'node:os';

const testsIn = (...folders) =>
  folders.flatMap((folder) =>
    readdirSync(`test/${folder}`)
      .filter((name) => name.endsWith('.test.js'))
      .map((name) => `test/${folder}/${name}`),
  );

const nodeTest = ['--test', '--test-reporter=spec', '--test-concurrency=2'];

/** Each is a list of Node command lines. The longest come first. */
const SUITES = {
  e2e: [[...nodeTest, ...testsIn('e2e')]],
  elements: [
    ['node_modules/@web/test-runner/dist/bin.js', '--config', 'test/web-test-runner.config.mjs'],
  ],
  unit: [
    [
      '--import',
      './scripts/typescript.mjs',
      ...nodeTest,
      ...testsIn('engine', 'solver', 'settings', 'storage', 'game'),
    ],
  ],
  site: [[...nodeTest, ...testsIn('site')]],
  lint: [
    ['node_modules/prettier/bin/prettier.cjs', '--check', '.'],
    ['node_modules/eslint/bin/eslint.js', '.'],
    ['node_modules/typescript/bin/tsc'],
  ],
};

const waiting =
  process.argv.length > 2 ? process.argv.slice(2) : ['e2e', 'elements', 'unit', 'lint'];
const unknown = waiting.find((name) => !SUITES[name]);
if (unknown)
  throw new Error(`No suite is named "${unknown}". Choose from: ${Object.keys(SUITES)}.`);

const runFirst = (script) => execFileSync(process.execPath, [script], { stdio: 'inherit' });
// Before the build, which would mend them.
if (waiting.includes('lint')) runFirst('scripts/check-lists.mjs');
if (waiting.some((name) => name !== 'lint')) runFirst('scripts/build-if-stale.mjs');
// Installs the browser if need be, which two suites cannot do at once.
if (waiting.some((name) => ['e2e', 'elements', 'site'].includes(name))) {
  (await import('../scripts/chromium.mjs')).chromiumOptions();
}

const verdicts = [];

async function runSuite(name) {
  const begun = performance.now();
  let [output, hasPassed] = ['', true];
  for (const command of SUITES[name]) {
    const child = spawn(process.execPath, command, { stdio: ['ignore', 'pipe', 'pipe'] });
    for (const stream of [child.stdout, child.stderr])
      stream.on('data', (text) => (output += text));
    const [status] = await once(child, 'close');
    hasPassed &&= status === 0;
  }
  const seconds = Math.round((performance.now() - begun) / 1000);
  verdicts.push(`${name}: ${hasPassed ? 'passed' : 'FAILED'} in ${seconds} s`);
  console.log(`\n=== ${verdicts.at(-1)}\n${output}`);
  if (!hasPassed) process.exitCode = 1;
}

async function work() {
  while (waiting.length) await runSuite(waiting.shift());
}

await Promise.all(Array.from({ length: availableParallelism() }, work));
console.log(verdicts.join('\n'));
