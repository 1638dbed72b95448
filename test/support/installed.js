// A project that has installed the package with npm.

import { buildSync } from 'esbuild';
import { run, temporaryFolder } from './folders.js';
import { readyPuzzle, winWithHints } from './visitor.js';

const pageWith = (script) => `<!doctype html><script src="${script}" defer></script>
<slide-puzzle board="1 2 3/0 5 6/4 7 8"></slide-puzzle>`;

export function install(source) {
  const project = temporaryFolder({
    'package.json': '{ "type": "module" }',
    'app.js': "import 'slide-puzzle';",
    'bundled.html': pageWith('bundle.js'),
    'script.html': pageWith('node_modules/slide-puzzle/dist/slide-puzzle.js'),
  });
  run(project, ['npm', 'install', '--prefer-offline', '--no-audit', '--no-fund', source], {
    npm_config_allow_git: 'all',
  });
  return project;
}

export async function playBothEntries(host, folder) {
  buildSync({ absWorkingDir: folder, entryPoints: ['app.js'], bundle: true, outfile: 'bundle.js' });
  for (const path of ['/script.html', '/bundled.html']) {
    await host.visitFolder(folder, path, async (page) => winWithHints(await readyPuzzle(page)));
  }
}
