import assert from 'node:assert/strict';
import { before, describe, it } from 'node:test';
import { attempt } from '../support/folders.js';
import { buildWithVite, createProject } from './support/project.js';
import { recipeFiles } from './support/recipes.js';
import { useBrowser } from '../support/tabs.js';
import { readyPuzzle, undoLabelOf, winWithHints } from '../support/visitor.js';

describe('The npm entries', () => {
  const { visitFolder } = useBrowser();
  let project;
  before(() => (project = createProject(recipeFiles('A bundler'))));

  it('play once Vite has bundled them, in Spanish', () =>
    visitFolder(buildWithVite(project), '/', async (page) => {
      const puzzle = await readyPuzzle(page);
      assert.equal(await undoLabelOf(puzzle), 'Deshacer');
      await winWithHints(puzzle);
    }));

  for (const entry of ['', '/react', '/vue', '/locales/es', '/engine']) {
    it(`import quietly in Node: slide-puzzle${entry}`, () => {
      const script = `import 'slide-puzzle${entry}'; console.log('imported');`;
      const { output } = attempt(project, [process.execPath, '--input-type=module', '-e', script]);
      assert.equal(output, 'imported\n');
    });
  }
});
