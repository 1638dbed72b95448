// embed-host.js, on a page with more than one frame.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { gzipSync } from 'node:zlib';
import { pageOf, Tab, useBrowser } from '../support/tabs.js';

const host = useBrowser();
const HOST_SCRIPT = '<script src="/embed-host.js" async></script>';
const [DAILY, , QUIZ] = JSON.parse(
  readFileSync('test/fixtures/links-version-1.json', 'utf8'),
).links;

const frame = (query = '', more = '') =>
  `<iframe src="/embed.html?${query}" width="620" height="200" ${more}></iframe>${HOST_SCRIPT}`;

const openWithLink = (body, link) =>
  host.open(`${host.site.add('/post.html', pageOf(body, ''))}?slide-puzzle=${link}`);

async function framesOf({ page }) {
  const frames = await Promise.all((await page.$$('iframe')).map((each) => each.contentFrame()));
  return frames.map((each) => new Tab(page, each));
}

const untilStart = (tab, start) =>
  tab.until(({ puzzle }, start) => puzzle.state.start.join(' ') === start, start);
const untilFitted = (tab) => tab.until(() => innerHeight === 620);

describe('embed-host.js', () => {
  it('is small', () => assert.ok(gzipSync(readFileSync('dist/embed-host.js')).length < 1500));

  it('tells a video’s frame at /embed nothing, and does not wait for it for ever', async () => {
    host.site.add(
      '/embed',
      '<script>heard = []; onmessage = ({ data }) => heard.push(data)</script>',
      { headers: { 'content-type': 'text/html' } },
    );
    const page = await openWithLink(`<iframe src="/embed?v=1"></iframe>${frame()}`, DAILY.link);
    const [video, puzzle] = await framesOf(page);
    await untilStart(puzzle, DAILY.start);
    assert.deepEqual(await video.peek(() => window.heard), []);
  });

  it('fits a frame of another site that loaded before it', async (context) => {
    const { origin } = await host.otherSite(context);
    const page = await host.open(
      pageOf(`<iframe src="${origin}/embed.html" width="620"></iframe>`, ''),
    );
    const tab = await page.inFrame();
    await tab.state();
    await page.page.addScriptTag({ url: '/embed-host.js' });
    await untilFitted(tab);
  });

  it('gives a link to the first frame that has its board, brings that into view, and troubles no other', async () => {
    const quiz = 'storage-key=quiz';
    const body = `${frame()}<p style="height: 9000px"></p>${frame(quiz, 'loading="lazy"')}${frame(quiz)}`;
    const page = await openWithLink(body, QUIZ.link);
    const [before, taker, after] = await framesOf(page);
    await untilStart(taker, QUIZ.start);
    await page.peek(({ until }) =>
      until(
        () =>
          document.querySelectorAll('iframe')[1].getBoundingClientRect().bottom <= innerHeight + 1,
      ),
    );
    for (const other of [before, after]) {
      assert.equal((await other.state()).date, '2026-12-25');
      assert.doesNotMatch(await other.text(), /link/);
    }
  });

  it('has one frame say that a link is not offered, the one with its key', async () => {
    const page = await openWithLink(frame() + frame('storage-key=quiz&sizes=3'), QUIZ.link);
    const [other, keyed] = await framesOf(page);
    await keyed.until(({ puzzle, visibleText }) => /link/.test(visibleText(puzzle)));
    assert.doesNotMatch(await other.text(), /link/);
  });

  it('takes a link again on a reload only if the player has not acted', async () => {
    const page = await openWithLink(frame(), DAILY.link);
    await untilStart(await page.inFrame(), DAILY.start);
    await page.page.reload();
    const tab = await page.inFrame();
    await untilStart(tab, DAILY.start);
    await tab.wander(1);
    await tab.choose('4 × 4');
    await tab.written();
    await page.page.evaluateOnNewDocument(() =>
      addEventListener('message', ({ data }) => (window.hasLink ||= !!data.detail?.link)),
    );
    await page.page.reload();
    const again = await page.inFrame();
    await again.until(() => window.hasLink);
    assert.equal((await again.state()).size, 4);
  });

  it('fires each event once, however often it is loaded', async () => {
    const page = await host.open(pageOf(frame() + frame(), ''));
    const tab = await page.inFrame();
    await untilFitted(tab);
    await page.peek(({ record }) => void (window.heard = record(document, ['move', 'hint'])));
    await tab.wander(1);
    await tab.run(({ puzzle }) => puzzle.hint());
    await page.peek(({ until }) => until(() => window.heard.length > 1));
    assert.deepEqual(await page.peek(() => window.heard.map(([name]) => name)), ['move', 'hint']);
  });

  it('gives each frame its page’s colour scheme, so that the corners stay clear', async () => {
    const page = await host.open(
      pageOf(frame('theme=light') + frame(), '<style>html { color-scheme: dark }</style>'),
    );
    for (const tab of await framesOf(page)) await untilFitted(tab);
    assert.deepEqual(
      await page.peek(() =>
        [...document.querySelectorAll('iframe')].map((each) => getComputedStyle(each).colorScheme),
      ),
      ['light dark', 'normal'],
    );
  });
});
