import assert from 'node:assert/strict';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { run } from '../support/folders.js';
import { assertPlacesHeld } from '../support/layouts.js';
import { useBrowser } from '../support/tabs.js';
import { followHint, readyPuzzle, stateOf, winWithHints } from '../support/visitor.js';
import { createProject } from './support/project.js';
import { recipeFiles } from './support/recipes.js';

const pageWith = (body) => `---
import { ClientRouter } from 'astro:transitions';
import Puzzle from '../components/Puzzle.astro';
---
<html lang="en"><head><meta charset="utf-8" /><title>Astro</title><ClientRouter /></head><body>${body}</body></html>`;

describe('Astro', () => {
  const { visitFolder } = useBrowser();

  it('plays the recipe, keeps progress across its router, and holds the puzzle’s place', async () => {
    const project = createProject(
      {
        ...recipeFiles('Astro'),
        'src/pages/index.astro': pageWith('<a href="/next/">Next</a><Puzzle size="3" />'),
        'src/pages/next.astro': pageWith('<Puzzle id="next" size="3" heading="Next" />'),
      },
      'astro',
    );
    run(project, [process.execPath, 'node_modules/astro/astro.js', 'build'], {
      ASTRO_TELEMETRY_DISABLED: '1',
    });
    await visitFolder(join(project, 'dist'), '/', async (page) => {
      await assertPlacesHeld(page);
      await page.setJavaScriptEnabled(true);
      await page.reload();
      await followHint(await readyPuzzle(page));
      await page.click('a');
      const next = await readyPuzzle(page, '#next');
      assert.equal((await stateOf(next)).moves, 1);
      await page.waitForSelector('html:not([data-astro-transition])');
      await winWithHints(next);
    });
  });
});
