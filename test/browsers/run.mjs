// Runs the element tests in Firefox and WebKit, and the reload and two-tab tests in Firefox.
// Name one to run it alone.

import { spawnSync } from 'node:child_process';
import { findProgram, installDebianPackages } from '../../scripts/system-packages.mjs';

const ENGINES = {
  firefox: { needs: { 'firefox-esr': ['firefox-esr', 'firefox'] }, wrapper: [] },
  webkit: {
    needs: { 'webkit2gtk-driver': ['WebKitWebDriver'], xvfb: ['xvfb-run'], xauth: ['xauth'] },
    wrapper: ['xvfb-run', '--auto-servernum', '--server-args=-screen 0 1280x1024x24 -nolisten tcp'],
  },
};

const [chosen, ...options] = process.argv.slice(2);
if (chosen && !ENGINES[chosen]) throw new Error(`"${chosen}" is neither firefox nor webkit.`);

for (const name of chosen ? [chosen] : Object.keys(ENGINES)) {
  const { needs, wrapper } = ENGINES[name];
  const missing = Object.keys(needs).filter(
    (debianPackage) => !findProgram(...needs[debianPackage]),
  );
  if (missing.length)
    installDebianPackages(
      [...missing, 'fonts-liberation'],
      `The ${name} tests need more programs.`,
    );
  const [program, ...rest] = [
    ...wrapper,
    'npx',
    'wtr',
    '--config',
    'test/browsers/web-test-runner.config.mjs',
    ...options,
  ];
  console.log(`\nElement tests in ${name}`);
  const { status } = spawnSync(program, rest, {
    stdio: 'inherit',
    env: { ...process.env, ENGINE: name },
  });
  if (status !== 0) process.exitCode = 1;
  if (name !== 'firefox' || options.length) continue;
  const pageTests = [
    '--test',
    '--test-reporter=spec',
    '--test-concurrency=2',
    'test/e2e/reload.test.js',
    'test/e2e/tabs.test.js',
  ];
  const environment = { stdio: 'inherit', env: { ...process.env, ENGINE: name } };
  if (spawnSync(process.execPath, pageTests, environment).status !== 0) process.exitCode = 1;
}
