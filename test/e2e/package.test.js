import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { before, describe, it } from 'node:test';
import { pathToFileURL } from 'node:url';
import { buildSync } from 'esbuild';
import { publint } from 'publint';
import { formatMessage } from 'publint/utils';
import { run, temporaryFolder } from '../hosts/support/folders.js';
import { copyOfCheckout, pack } from '../hosts/support/package.js';
import { readyPuzzle, useChromium, winWithHints } from '../hosts/support/visitor.js';

const pageWith = (script) => `<!doctype html><script src="${script}" defer></script>
<slide-puzzle board="1 2 3/0 5 6/4 7 8"></slide-puzzle>`;

function install(source) {
  const project = temporaryFolder({
    'package.json': '{ "type": "module" }',
    'app.js': "import 'slide-puzzle';",
    'bundled.html': pageWith('bundle.js'),
    'script.html': pageWith('node_modules/slide-puzzle/dist/slide-puzzle.js'),
  });
  run(project, ['npm', 'install', '--prefer-offline', '--no-audit', '--no-fund', source]);
  return project;
}

/** The working tree as a repository of its own, so that uncommitted changes count too. */
function gitUrl() {
  const folder = copyOfCheckout();
  const identity = ['-c', 'user.name=Test', '-c', 'user.email=test@example.com'];
  run(folder, ['git', 'init']);
  run(folder, ['git', 'add', '.']);
  run(folder, ['git', ...identity, 'commit', '--no-gpg-sign', '--message=Snapshot']);
  assert.equal(run(folder, ['git', 'ls-files', 'dist']), 'dist/README.md\n');
  return `git+${pathToFileURL(folder)}`;
}

describe('The package', () => {
  const { visitFolder } = useChromium();
  let packed;
  let project;
  before(() => {
    packed = pack();
    project = install(packed.tarball);
  });

  async function playBothEntries(folder) {
    buildSync({
      absWorkingDir: folder,
      entryPoints: ['app.js'],
      bundle: true,
      outfile: 'bundle.js',
    });
    for (const path of ['/script.html', '/bundled.html']) {
      await visitFolder(folder, path, async (page) => winWithHints(await readyPuzzle(page)));
    }
  }

  it('installs from a tarball and plays', () => playBothEntries(project));

  it('installs from a git URL, builds itself and plays', () => playBothEntries(install(gitUrl())));

  it('has an engine that works in Node', () => {
    const script = `import { dailyBoard, isSolvable, solve } from 'slide-puzzle/engine';
      const daily = dailyBoard(4, '2030-01-01');
      const solution = await solve([1, 2, 3, 0, 5, 6, 4, 7, 8]);
      console.log(JSON.stringify([daily.length, isSolvable(daily), solution]));`;
    const printed = run(project, [process.execPath, '--input-type=module', '-e', script]);
    assert.deepEqual(JSON.parse(printed), [16, true, { moves: [4, 7, 8], shortest: true }]);
  });

  it('passes publint', async () => {
    const tarball = new Uint8Array(readFileSync(packed.tarball)).buffer;
    const { messages, pkg } = await publint({ pack: { tarball }, level: 'warning' });
    assert.deepEqual(
      messages.map((message) => formatMessage(message, pkg)),
      [],
    );
  });

  it('carries its own licence and those of the bundled libraries', () => {
    const read = (name) => readFileSync(join(project, 'node_modules/slide-puzzle', name), 'utf8');
    assert.match(read('LICENSE'), /Permission is hereby granted, free of charge/);
    assert.match(read('dist/NOTICES.txt'), /BSD 3-Clause.*Google LLC.*Jake Archibald.*Apache/s);
    assert.match(read('dist/slide-puzzle.js'), /^\/\*!.*MIT.*BSD-3-Clause.*Apache-2\.0.*\*\/\n/);
  });

  it('leaves out the sources, the demo and the WordPress plugin', () => {
    const isShipped = /^(dist\/(?!site\/|.*\.zip$)|(LICENSE|README\.md|package\.json)$)/;
    assert.deepEqual(
      packed.files.filter((file) => !isShipped.test(file)),
      [],
    );
  });
});
