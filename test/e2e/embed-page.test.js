import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { assertAxeClean } from '../support/audit.js';
import { pageOf, useBrowser } from '../support/tabs.js';

const host = useBrowser();

describe('embed.html', () => {
  it('takes attributes, colours and a language from its query, and saves in a frame of another origin', async (context) => {
    const { origin } = await host.otherSite(context);
    const query = 'size=4&amp;mode=Practice&amp;lang=de-AT&amp;theme=dark&amp;accent=b5432f';
    const frame = `<iframe src="${origin}/embed.html?${query}" width="500" height="700"></iframe>`;
    const page = await host.open(pageOf(frame, ''));
    const tab = await page.inFrame();
    const state = await tab.play();
    assert.deepEqual([state.size, state.mode, state.saving], [4, 'practice', 'on']);
    assert.match(await tab.text(), /Zurück/);
    assert.equal(
      await tab.run(({ puzzle }) => puzzle.style.cssText),
      '--slide-puzzle-accent: #b5432f;',
    );
    await page.page.reload();
    assert.deepEqual(await (await page.inFrame()).state(), state);
  });

  it('fills its frame, and does not move the board on a win', async () => {
    const tab = await host.open('/embed.html', { width: 900, height: 720 });
    const boxes = ({ puzzle, find }) =>
      ['.surface', '[part=board]'].map((selector) =>
        find(puzzle, selector).getBoundingClientRect().toJSON(),
      );
    const before = await tab.run(boxes);
    assert.deepEqual([before[0].width, before[0].height], [900, 720]);
    await tab.run(({ puzzle, followHints }) => followHints(puzzle));
    assert.deepEqual(await tab.run(boxes), before);
    await assertAxeClean(tab, 'embed.html', 'slide-puzzle');
  });

  it('takes only known names from the query, and their values only as text', async () => {
    const query = new URLSearchParams({
      onclick: 'window.ran = true',
      style: 'display: none',
      hidden: '',
      lang: '../other',
      accent: 'url(/fetched.png)',
      'privacy-url': 'javascript:window.ran = true',
      board: '<img src=/fetched.png>',
    });
    const tab = await host.open(`/embed.html?${query}`);
    await tab.play();
    await tab.choose('Privacy');
    const found = await tab.run(({ puzzle, find }) => [
      puzzle.getAttributeNames(),
      !!find(puzzle, 'a, img'),
      !!window.ran,
    ]);
    assert.deepEqual(found, [['board', 'privacy-url', 'lang'], false, false]);
    assert.deepEqual(
      host.site.requests.filter((path) => path !== '/favicon.ico'),
      ['/embed.html', '/slide-puzzle.js'],
    );
    const ignored = host.problems
      .splice(0)
      .map((text) => /([\w-]+)=".*was ignored/.exec(text)?.[1]);
    assert.deepEqual(ignored.sort(), ['accent', 'board', 'lang', 'privacy-url']);
  });
});
