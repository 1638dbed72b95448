// npm run bench                   the solver on seeded boards, then the element in Chromium
// npm run bench -- solver         one of the two alone (or: browser)
// npm run bench -- clicks start   some of the browser's alone
// npm run bench -- boards.json    the solver on the boards of one or more files

import { execSync } from 'node:child_process';
import { resolve } from 'node:path';

import { BENCHES, benchBrowser } from './browser.mjs';

const PARTS = ['solver', 'browser', ...Object.keys(BENCHES)];
const words = process.argv.slice(2);
const files = words
  .filter((word) => !PARTS.includes(word))
  .map((file) => resolve(process.env.INIT_CWD ?? '.', file));

if (!words.length || files.length || words.includes('solver')) {
  const { benchSolver } = await import('./solver.mjs');
  benchSolver(files);
}

if (!words.length || words.some((word) => word === 'browser' || word in BENCHES)) {
  execSync('node scripts/build-if-stale.mjs', { stdio: 'inherit' });
  await benchBrowser(words.filter((word) => word in BENCHES));
}
