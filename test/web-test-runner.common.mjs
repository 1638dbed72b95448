import { fileURLToPath } from 'node:url';
import { LOOPBACK } from '../scripts/loopback.mjs';

const rootDir = fileURLToPath(new URL('..', import.meta.url));

/** The settings that all three browser engines share. */
export const common = {
  rootDir,
  hostname: LOOPBACK,
  // Background tabs get no animation frames and no focus.
  concurrency: 1,
  nodeResolve: { exportConditions: ['browser', 'production'] },
  // These only catch a hang. Speed is measured by the benchmarks.
  testFramework: { config: { timeout: 120_000 } },
  browserStartTimeout: 120_000,
  testsStartTimeout: 120_000,
  testsFinishTimeout: 600_000,
};
