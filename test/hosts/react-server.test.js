import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { run, writeFiles } from '../support/folders.js';
import { expectMoves, TSCONFIG } from './support/framework.js';
import { buildWithVite, createProject, tool } from './support/project.js';
import { recipeFiles } from './support/recipes.js';
import { useBrowser } from '../support/tabs.js';
import { followHint, propertyOf, readyPuzzle } from '../support/visitor.js';

const APP = {
  'tsconfig.json': JSON.stringify(TSCONFIG),
  'server.tsx': `import { renderToString } from 'react-dom/server';
    import { Puzzle } from './Puzzle';
    console.log(renderToString(<Puzzle />));`,
  'client.tsx': `import { hydrateRoot } from 'react-dom/client';
    import { Puzzle } from './Puzzle';
    hydrateRoot(document.querySelector('main')!, <Puzzle />);`,
};

describe('React on a server', () => {
  const { visitFolder } = useBrowser();

  it('compiles, renders in Node, hydrates and hears events', async () => {
    const project = createProject({ ...APP, ...recipeFiles('React on a server') });
    run(project, [tool('tsc'), '--skipLibCheck']);
    run(project, [tool('vite'), 'build', '--ssr', 'server.tsx', '--outDir', 'server']);
    const rendered = run(project, [process.execPath, 'server/server.js']).trim();
    assert.match(rendered, /^<slide-puzzle sizes="3 4 5">/);

    const script = '<script type="module" src="/client.tsx"></script>';
    writeFiles(project, { 'index.html': `<!doctype html><main>${rendered}</main>${script}` });
    await visitFolder(buildWithVite(project), '/', async (page) => {
      const puzzle = await readyPuzzle(page);
      assert.deepEqual(await propertyOf(puzzle, 'sizes'), [3, 4, 5]);
      await followHint(puzzle);
      await expectMoves(page, 1);
      await page.reload();
      await expectMoves(page, 1);
    });
  });
});
