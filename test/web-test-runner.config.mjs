import { chromeLauncher } from '@web/test-runner-chrome';
import { chromiumOptions } from '../scripts/chromium.mjs';
import { common } from './web-test-runner.common.mjs';

export default {
  ...common,
  files: `${common.rootDir}test/elements/*.test.js`,
  browsers: [chromeLauncher({ launchOptions: chromiumOptions() })],
};
