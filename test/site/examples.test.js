import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { pageOf, SCRIPT, useBrowser } from '../support/tabs.js';

const host = useBrowser();
const hasPicture = ({ puzzle, find }) => find(puzzle, '[part~=tile] canvas');
const win = (tab) => tab.run(({ puzzle, followHints }) => followHints(puzzle));
const pageText = (tab) => tab.run(() => document.querySelector('slide-puzzle').innerText);

/** A blank page with the snippet that the demo's page shows. */
async function pasted(name) {
  const demo = await host.open(`/${name}.html`);
  const snippet = await demo.run(() => document.querySelector('pre').textContent);
  await demo.page.close();
  assert.ok(snippet.startsWith(SCRIPT.replace('/', '')));
  return pageOf(snippet, '');
}

describe('the examples, from their snippets', () => {
  it('a museum has each day’s picture and caption, and yesterday’s board keeps yesterday’s picture', async () => {
    const picture = { headers: { 'content-type': 'image/svg+xml' } };
    for (const day of [24, 25])
      host.site.add(
        `/pictures/2026-12-${day}.jpg`,
        readFileSync('demo/pictures/balloon.svg'),
        picture,
      );
    const page = await pasted('museum');
    const asked = () =>
      host.site.requests.filter((path) => path.endsWith('.jpg')).map((path) => path.slice(-6, -4));
    const before = await host.open(page, { now: '2026-12-24T12:00Z' });
    await before.until(hasPicture);
    await before.wander(1);
    const tab = await host.open(page);
    await tab.until(hasPicture);
    assert.deepEqual([...new Set(asked())], ['24']);
    assert.doesNotMatch(await pageText(tab), /Lighthouse/);
    await win(tab);
    assert.match(await pageText(tab), /^Lighthouse at dusk\. Drawn for this demo\.$/);
    await tab.choose('Play today’s board');
    await tab.until(hasPicture);
    await win(tab);
    assert.deepEqual(
      [asked().at(-1), (await pageText(tab)).split('.')[0]],
      ['25', 'Balloon over the hills'],
    );
    for (const [text, newest] of [
      ['Earlier boards', 24],
      ['Older', 14],
      ['Older', 4],
    ]) {
      await tab.choose(text);
      await tab.until(
        ({ puzzle, find }, day) => +find(puzzle, 'button time')?.dateTime.slice(-2) === day,
        newest,
      );
    }
    await tab.until(
      ({ puzzle, findAll }) => findAll(puzzle, 'button time').at(-1).dateTime === '2026-12-01',
    );
  });

  it('the demo’s museum has a picture and a caption on any day', async () => {
    const tab = await host.open('/museum.html', { now: '2041-03-03T12:00Z' });
    await tab.until(hasPicture);
    await win(tab);
    assert.match(await pageText(tab), /Drawn for this demo/);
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

  it('a class gets an easy mystery, with no hints and a message on the win', async () => {
    const tab = await host.open(await pasted('classroom'));
    await tab.until(hasPicture);
    assert.doesNotMatch(
      await tab.run(({ puzzle }) => puzzle.shadowRoot.textContent),
      /hint|See the goal|balloon/i,
    );
    assert.ok((await win(tab)).length <= 8);
    assert.match(await tab.text(), /A hot-air balloon! Well done.[^]*New practice puzzle/);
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
