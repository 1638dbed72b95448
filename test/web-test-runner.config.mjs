import { fileURLToPath } from 'node:url';
import { esbuildPlugin } from '@web/dev-server-esbuild';
import { chromeLauncher } from '@web/test-runner-chrome';
import {
  emulateMediaPlugin,
  sendKeysPlugin,
  sendMousePlugin,
} from '@web/test-runner-commands/plugins';
import { chromiumOptions } from '../scripts/chromium.mjs';

const rootDir = fileURLToPath(new URL('..', import.meta.url));

export default {
  rootDir,
  files: `${rootDir}test/{engine,solver,storage,game,messages,elements}/**/*.test.js`,
  hostname: '127.0.0.1',
  // Background tabs get no animation frames and no focus.
  concurrency: 1,
  nodeResolve: { exportConditions: ['browser', 'production'] },
  browsers: [chromeLauncher({ launchOptions: chromiumOptions() })],
  plugins: [
    esbuildPlugin({ ts: true, target: 'es2022', tsconfig: `${rootDir}tsconfig.json` }),
    sendKeysPlugin(),
    sendMousePlugin(),
    emulateMediaPlugin(),
  ],
  // These only catch a hang. Speed is measured by the benchmarks.
  testFramework: { config: { timeout: 120_000 } },
  testsFinishTimeout: 600_000,
};
