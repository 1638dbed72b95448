// npm run bench                   the solver on seeded boards, then the element in Chromium
// npm run bench -- solver         one of the two alone (or: browser)
// npm run bench -- boards.json    the solver on the boards of one or more files

import { execSync } from 'node:child_process';
import { resolve } from 'node:path';
import { buildSync } from 'esbuild';

const PARTS = ['solver', 'browser'];
const words = process.argv.slice(2);
const files = words
  .filter((word) => !PARTS.includes(word))
  .map((file) => resolve(process.env.INIT_CWD ?? '.', file));

if (!words.length || files.length || words.includes('solver')) {
  // Node 20 cannot import TypeScript.
  const options = { bundle: true, format: 'esm', platform: 'node', write: false };
  const [{ text }] = buildSync({ ...options, entryPoints: ['bench/solver.mjs'] }).outputFiles;
  const { benchSolver } = await import(`data:text/javascript,${encodeURIComponent(text)}`);
  benchSolver(files);
}

if (!words.length || words.includes('browser')) {
  execSync('npm run --silent build', { stdio: 'inherit' });
  const { benchBrowser } = await import('./browser.mjs');
  await benchBrowser();
}
