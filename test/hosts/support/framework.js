// What must hold in every framework. Each app has the same controls around the recipe's component.

import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { before, it } from 'node:test';
import { attempt, writeFiles } from '../../support/folders.js';
import { buildWithVite, createProject, tool } from './project.js';
import { recipeFiles } from './recipes.js';
import { useBrowser } from '../../support/tabs.js';
import {
  followHint,
  propertyOf,
  readyPuzzle,
  stateOf,
  winWithHints,
} from '../../support/visitor.js';

export const TSCONFIG = {
  compilerOptions: {
    target: 'es2022',
    module: 'esnext',
    moduleResolution: 'bundler',
    jsx: 'react-jsx',
    types: [],
    strict: true,
    noEmit: true,
  },
  vueCompilerOptions: { strictTemplates: true },
};

function appFiles(framework) {
  const folder = `test/hosts/apps/${framework.toLowerCase()}`;
  const entries = readdirSync(folder).map((name) => [name, readFileSync(`${folder}/${name}`)]);
  return Object.fromEntries(entries);
}

/** The app shows `shown` moves once the framework has heard the event and drawn again. */
export const expectMoves = (page, shown) =>
  page.waitForFunction(
    (text) => document.querySelector('output')?.textContent === text,
    {},
    `${shown} moves`,
  );

export const createApp = (framework, tsconfig) =>
  createProject({
    'tsconfig.json': JSON.stringify(tsconfig),
    ...appFiles(framework),
    ...recipeFiles(framework),
  });

export async function playApp(page) {
  const first = await readyPuzzle(page);
  assert.deepEqual(await propertyOf(first, 'sizes'), [3, 4, 5]);
  await followHint(first);
  await expectMoves(page, 1);

  await page.click('#resize');
  await expectMoves(page, 0);
  assert.equal((await stateOf(first)).size, 4);
  await page.click('#resize');
  await expectMoves(page, 1);

  await page.click('#toggle');
  await page.waitForSelector('slide-puzzle', { hidden: true });
  await page.click('#toggle');
  const second = await readyPuzzle(page);
  assert.equal(await propertyOf(first, 'isConnected'), false);
  await expectMoves(page, 1);
  await winWithHints(second);
  await expectMoves(page, (await stateOf(second)).moves);
}

/**
 * @param framework The recipe's heading, and the name of its folder in apps/.
 * @param checker The program that checks types.
 * @param mistakes Source files that must not compile, by name, each with the expected complaint.
 */
export function testFramework(framework, checker, mistakes) {
  const { visitFolder } = useBrowser();
  let project;
  before(() => (project = createApp(framework, TSCONFIG)));

  it('mounts, hears events, changes properties, unmounts and mounts again', () =>
    visitFolder(buildWithVite(project), '/', playApp));

  it('compiles the recipe and every prop, and refuses each wrong type', () => {
    for (const [name, [source]] of Object.entries(mistakes))
      writeFiles(project, { [name]: source });
    const { output } = attempt(project, [tool(checker), '--pretty', 'false']);
    const errors = output.trim().split(/\n(?=\S)/);
    const fileOf = (error) => error.split('(')[0];
    assert.deepEqual(errors.map(fileOf).sort(), Object.keys(mistakes).sort(), output);
    for (const error of errors) assert.match(error, mistakes[fileOf(error)][1]);
  });
}
