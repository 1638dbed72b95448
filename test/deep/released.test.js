// The files in test/released/ stand for other people's pages and programs. Never edit them to get a pass.

import assert from 'node:assert/strict';
import { cpSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { before, describe, it } from 'node:test';
import { buildSync } from 'esbuild';
import { en } from '../../src/messages/en.ts';
import { run, writeFiles } from '../support/folders.js';
import { install } from '../support/installed.js';
import { pack } from '../support/package.js';
import { pageOf, Tab, tag, useBrowser } from '../support/tabs.js';

const host = useBrowser();
const read = (path) => JSON.parse(readFileSync(path, 'utf8'));

describe('what was written against a release', () => {
  let project;
  before(() => cpSync('test/released', (project = install(pack())), { recursive: true }));

  it('still has every name', () => {
    const [element] = read('dist/custom-elements.json').modules[0].declarations;
    const present = { exports: Object.keys(read('package.json').exports) };
    for (const [kind, names] of ['', 'c97b012/'].flatMap((folder) =>
      Object.entries(read(`test/released/${folder}names.json`)),
    )) {
      present[kind] ??= element[kind].map(({ name }) => name);
      assert.deepEqual(
        names.filter((name) => !present[kind].includes(name)),
        [],
        kind,
      );
    }
  });

  it('still compiles, strictly', () => {
    const options =
      '--noEmit --strict --target es2022 --module nodenext --allowImportingTsExtensions';
    const tsc = resolve('node_modules/typescript/bin/tsc');
    assert.equal(
      run(project, [
        process.execPath,
        tsc,
        ...options.split(' '),
        'program.ts',
        'c97b012/program.ts',
      ]),
      '',
    );
  });

  it('still runs, with a complete and a partial catalogue of its own', async () => {
    buildSync({
      absWorkingDir: project,
      entryPoints: ['program.ts'],
      bundle: true,
      outfile: 'program.js',
    });
    const puzzles = ['nl', 'eo', 'de'].map((lang) => tag(`lang="${lang}" save="off"`)).join('');
    writeFiles(project, {
      'program.html': pageOf(puzzles, '<script src="program.js" defer></script>'),
    });
    await host.visitFolder(project, '/program.html', async (page) => {
      assert.deepEqual(
        await page.evaluate(() => window.outcome),
        read(join(project, 'outcome.json')),
      );
      const labels = await new Tab(page).run(({ puzzles, part }) =>
        puzzles
          .slice(0, 3)
          .map((puzzle) => [
            part(puzzle, 'board').ariaLabel,
            part(puzzle, 'controls').querySelector('button').textContent,
          ]),
      );
      assert.deepEqual(labels, [
        ['Bord van 9', 'Terug'],
        ['board 3', 'undo'],
        ['Schiebepuzzle, 3 mal 3', 'Zurück'],
      ]);
    });
  });

  it('still runs and plays, with every message name of the second release', async () => {
    const folder = join(project, 'c97b012');
    buildSync({
      absWorkingDir: folder,
      entryPoints: ['program.ts'],
      bundle: true,
      outfile: 'program.js',
    });
    await host.visitFolder(project, '/c97b012/page.html', async (page) => {
      assert.deepEqual(
        await page.evaluate(() => window.outcome),
        read(join(folder, 'outcome.json')),
      );
      const tab = new Tab(page);
      assert.equal((await tab.play()).rows, 3);
      const colours = await tab.run(({ puzzle, part }) =>
        ['heading', 'coach', 'target'].map((name) => getComputedStyle(part(puzzle, name)).color),
      );
      assert.deepEqual(colours, Array(3).fill('rgb(1, 2, 3)'));
    });
    assert.deepEqual(
      read(join(folder, 'messages.json')).filter((name) => !(name in en)),
      [],
    );
  });

  it('still plays, as its page has configured and styled it', async () => {
    await host.visitFolder(project, '/page.html', async (page) => {
      const tab = new Tab(page);
      const state = await tab.play();
      assert.deepEqual([state.size, state.mode, state.saving], [4, 'practice', 'on']);
      assert.deepEqual(await tab.reload(), state);
      assert.match(await tab.text(), /Deshacer/);
      const look = await tab.run(({ puzzles: [, puzzle], tile }) => {
        const { backgroundColor, opacity } = getComputedStyle(tile(puzzle, 8));
        return [backgroundColor, opacity, puzzle.offsetWidth, puzzle.offsetHeight];
      });
      assert.deepEqual(look, ['rgb(250, 240, 200)', '0.75', 400, 648]);
    });
  });
});
