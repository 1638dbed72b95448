import { basename } from 'node:path';
import { fileURLToPath } from 'node:url';
import { transform } from 'esbuild';
import { minifiedCss, target } from '../scripts/build/esbuild.mjs';
import { LOOPBACK } from '../scripts/loopback.mjs';

const rootDir = fileURLToPath(new URL('..', import.meta.url));

/** Serves each file of the source as a module, with a map so that a failure names its line. */
const source = {
  name: 'source',
  resolveMimeType: ({ path }) => (/^\/src\/.*\.(ts|css)$/.test(path) ? 'js' : undefined),
  async transform({ path, body }) {
    if (!path.startsWith('/src/')) return;
    if (path.endsWith('.css'))
      return `export default ${JSON.stringify(await minifiedCss(rootDir + path))}`;
    const options = { loader: 'ts', target, sourcemap: 'inline', sourcefile: basename(path) };
    return (await transform(body, options)).code;
  },
};

/** The settings that all three browser engines share. */
export const common = {
  rootDir,
  hostname: LOOPBACK,
  plugins: [source],
  // Background tabs get no animation frames and no focus.
  concurrency: 1,
  nodeResolve: { exportConditions: ['browser', 'production'] },
  // These only catch a hang. Speed is measured by the benchmarks.
  testFramework: { config: { timeout: 120_000 } },
  browserStartTimeout: 120_000,
  testsStartTimeout: 120_000,
  testsFinishTimeout: 600_000,
};
