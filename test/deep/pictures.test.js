import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { contrastIn } from '../support/audit.js';
import { pageOf, tag, useBrowser } from '../support/tabs.js';

const host = useBrowser();
const BALLOON = readFileSync('demo/pictures/balloon.svg');
const pieces = ({ puzzle, findAll }) => findAll(puzzle, '[part~=tile] canvas').length;

describe('pictures on a real page', () => {
  it('fetches one from another origin without CORS once, whatever is in its address', async (context) => {
    const other = await host.otherSite(context);
    const path = `/my "best" (1) it's [x];}.svg`;
    other.add(path, BALLOON, { headers: { 'cache-control': 'no-store' } });
    const tab = await host.open(
      pageOf(tag(`image="${other.origin}${path.replaceAll('"', '&quot;')}"`)),
    );
    await tab.until(pieces);
    for (const text of ['4 × 4', 'See the goal', '3 × 3']) await tab.choose(text);
    await tab.run(({ puzzle, followHints }) => followHints(puzzle));
    assert.deepEqual([await tab.run(pieces), other.requests], [8, [path]]);
  });

  it('plays with numbers while the picture is on its way, and keeps its height when it comes', async () => {
    let release;
    host.site.add('/slow.svg', BALLOON, { held: new Promise((resolve) => (release = resolve)) });
    const tab = await host.open();
    const height = await tab.run(async ({ puzzle }) => {
      await Object.assign(puzzle, { image: '/slow.svg' }).ready;
      return puzzle.offsetHeight;
    });
    const state = await tab.play();
    assert.equal(await tab.run(pieces), 0);
    release();
    await tab.until(pieces);
    assert.deepEqual(await tab.run(({ puzzle }) => [puzzle.state, puzzle.offsetHeight]), [
      state,
      height,
    ]);
  });

  for (const [cause, image, policy] of [
    ['its server answered 404', '/missing.png'],
    ['not a picture that this browser can show', '/NOTICES.txt'],
    ['security policy blocks it', '/pictures/balloon.svg', "img-src 'none'"],
  ]) {
    it(`says "${cause}" and plays on`, async () => {
      const headers = policy && { 'content-security-policy': policy };
      const tab = await host.open(pageOf(tag(`image="${image}"`)), { headers });
      await tab.until(
        ({ puzzle, visibleText }, cause) => visibleText(puzzle).includes(cause),
        cause,
      );
      await tab.play();
      const own = host.problems.splice(0).filter((text) => /^(<slide-puzzle>|Uncaught)/.test(text));
      assert.equal(own.length, 1);
      assert.ok(own[0].includes(image) && own[0].includes(cause), own[0]);
    });
  }

  it('slides a 24-megapixel photo as small pieces', async () => {
    const tab = await host.open();
    await tab.run(async ({ puzzle }) => {
      const photo = new OffscreenCanvas(6000, 4000);
      photo.getContext('2d').fillRect(0, 0, 3000, 4000);
      puzzle.image = URL.createObjectURL(await photo.convertToBlob({ type: 'image/jpeg' }));
    });
    await tab.until(pieces);
    const pixels = await tab.run(({ puzzle, findAll }) =>
      findAll(puzzle, 'canvas').reduce((sum, { width, height }) => sum + width * height, 0),
    );
    assert.ok(pixels < 1.5e6, `${pixels} pixels`);
    await tab.play();
  });

  it('keeps number badges legible on black, white and grey', async () => {
    for (const fill of ['black', 'white', 'grey']) {
      const svg = `<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 1 1'><path d='M0 0h1v1H0' fill='${fill}'/></svg>`;
      const tab = await host.open(pageOf(tag(`image="data:image/svg+xml,${svg}"`)), {
        deviceScaleFactor: 2,
      });
      await tab.until(pieces);
      const badge = await tab.element(({ puzzle, find }) => find(puzzle, '.numeral'));
      assert.ok((await contrastIn(tab, badge)) >= 7, fill);
    }
  });
});
