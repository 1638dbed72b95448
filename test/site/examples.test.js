import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { pageOf, useBrowser, win } from '../support/tabs.js';

const host = useBrowser();
const hasPicture = ({ puzzle, find }) => find(puzzle, '[part~=tile] canvas');

/** A blank page with the snippet that the demo's page shows. */
async function pasted(name) {
  const demo = await host.open(`/${name}.html`);
  const snippet = await demo.run(() => document.querySelector('pre').textContent);
  await demo.page.close();
  assert.match(snippet, /^<script src="\/slide-puzzle(-set)?\.js" defer>/);
  return pageOf(snippet, '');
}

describe('the examples, from their snippets', () => {
  it('a museum has each week’s picture and caption, and the earlier ones', async () => {
    const tab = await host.open(await pasted('museum'), { now: '2026-12-20T23:30Z' });
    await tab.until(hasPicture);
    await win(tab);
    assert.match(await tab.text(), /Over the hills[^]*on a still morning/);
    await tab.choose('Next picture');
    await tab.until(({ puzzle }) => puzzle.state.date === '2026-12-07');
  });

  it('the demo gives each example the whole width of its page', async () => {
    for (const name of ['greeting', 'lesson', 'clue', 'museum', 'sidebar', 'own-game']) {
      const tab = await host.open(`/${name}.html`, { width: 1280 });
      const offCentre = await tab.run(({ puzzle }) => {
        const { left, right } = puzzle.getBoundingClientRect();
        return Math.round(left + right - document.documentElement.clientWidth);
      });
      assert.deepEqual([name, offCentre], [name, 0]);
    }
  });

  it('the demo’s museum has that Monday’s picture and caption on any later day', async () => {
    const tab = await host.open('/museum.html', { now: '2041-03-03T12:00Z' });
    await tab.until(hasPicture);
    await win(tab);
    assert.match(await tab.text(), /Feb 25, 2041[^]*Drawn for this demo/);
  });

  it('a sidebar is the bare board at 200 px', async () => {
    const tab = await host.open(await pasted('sidebar'));
    await tab.until(hasPicture);
    await (await tab.element(({ puzzle, part }) => part(puzzle, 'tile-movable'))).click();
    const found = await tab.run(({ puzzle }) => [
      puzzle.offsetWidth,
      puzzle.offsetHeight,
      puzzle.state.moves,
    ]);
    assert.deepEqual(found, [200, 267, 1]);
  });

  for (const [name, ending] of Object.entries({
    greeting: /♥[^]*Look behind the piano/,
    lesson: /The black cat sleeps[^]*Next puzzle/,
    clue: /under the lighthouse steps/,
  }))
    it(`a ${name} keeps its ending for the win, in a post at any depth`, async () => {
      const tab = await host.open(host.site.add('/2027/01/post.html', await pasted(name)));
      if (name === 'clue') await tab.until(hasPicture);
      assert.doesNotMatch(await tab.text(), /♥|piano|sleeps|steps|Daily|Practice/i);
      await win(tab);
      assert.match(await tab.text(), ending);
    });

  it('a developer’s own buttons work, and their progress outlasts a reload with no database', async () => {
    const tab = await host.open(await pasted('own-game'));
    await tab.until(() => document.querySelector('output').value);
    await tab.wander(3);
    await tab.page.click('#back');
    const state = await tab.state();
    await tab.until(() => JSON.parse(sessionStorage.progress).boards[0].moves === 2);
    await tab.reload();
    await tab.until(() => document.querySelector('output').value === 'Moves: 2');
    assert.deepEqual([await tab.state(), await tab.run(() => indexedDB.databases())], [state, []]);
  });
});
