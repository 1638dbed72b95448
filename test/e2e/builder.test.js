import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { pageOf, useBrowser } from '../support/tabs.js';

const host = useBrowser();
const AWKWARD = `Bob's "kite" <b> & [more]`;

async function openBuilder() {
  const tab = await host.open('/builder.html', { width: 1200 });
  const { page } = tab;
  await tab.state();
  return Object.assign(tab, {
    tick: (name, value) => page.click(`[name=${name}][value="${value}"]`),
    async write(name, text) {
      await page.$eval(`[name=${name}]`, (field) => (field.focus(), field.select()));
      await page.keyboard.press('Backspace');
      await page.keyboard.sendCharacter(text);
    },
    says: (id) => page.$eval(`#${id}`, ({ textContent }) => textContent),
    async snippet(format) {
      await page.bringToFront();
      await page.click(`[name=format][value=${format}]`);
      return page.$eval('#snippet', ({ value }) => value);
    },
  });
}

async function customised() {
  const builder = await openBuilder();
  await builder.tick('sizes', 3);
  await builder.tick('modes', 'daily');
  await builder.tick('theme', 'dark');
  await builder.page.click('#sample');
  await builder.write('image-alt', AWKWARD);
  await builder.write('accent', 'b5432f');
  await builder.page.select('[name=lang]', 'de');
  return builder;
}

async function assertCustomised(tab) {
  await tab.until(
    ({ puzzle, find, control }) => find(puzzle, 'canvas') && control(puzzle, 'Zurück'),
  );
  const found = await tab.run(({ puzzle }) => [
    puzzle.sizes,
    puzzle.modes,
    puzzle.theme,
    puzzle.imageAlt,
    puzzle.style.cssText,
  ]);
  assert.deepEqual(found, [[4], ['practice'], 'dark', AWKWARD, '--slide-puzzle-accent: #b5432f;']);
  await tab.play();
}

describe('the builder', () => {
  it('writes nothing that is a default', async () => {
    const builder = await openBuilder();
    const [style, ...lines] = (await builder.snippet('html')).split('\n');
    assert.match(style, /^<style>slide-puzzle:not\(:defined\).*<\/style>$/);
    assert.deepEqual(lines, [
      '<script src="slide-puzzle.js" defer></script>',
      '<slide-puzzle>This puzzle needs JavaScript.</slide-puzzle>',
    ]);
    assert.equal(await builder.snippet('shortcode'), '[slide-puzzle]');
    assert.ok(
      (await builder.snippet('iframe')).startsWith(`<iframe src="${host.site.origin}/embed.html" `),
    );
  });

  it('changes the real element, and its HTML plays the same in a blank page', async () => {
    const builder = await customised();
    await assertCustomised(builder);
    assert.deepEqual(await builder.run(() => indexedDB.databases()), []);
    await assertCustomised(await host.open(pageOf(await builder.snippet('html'), '')));
    assert.equal(
      await builder.snippet('shortcode'),
      `[slide-puzzle sizes="4" modes="practice" image="${host.site.origin}/pictures/balloon.svg" ` +
        'image-alt="Bob&#39;s &#34;kite&#34; &#60;b&#62; &#38; &#91;more&#93;" theme="dark" lang="de" accent="#b5432f"]',
    );
  });

  it('gives an iframe that plays, and is tall enough at any width', async (context) => {
    const builder = await customised();
    const { origin } = await host.otherSite(context);
    await builder.write('folder', 'example.com/puzzle');
    assert.match(await builder.snippet('iframe'), /src="https:\/\/example.com\/puzzle\/embed.html/);
    await builder.write('folder', origin);
    const page = await host.open(pageOf(await builder.snippet('iframe'), ''));
    const frame = await page.inFrame();
    await assertCustomised(frame);
    for (const width of [296, 375, 450, 515, 516, 800]) {
      await page.page.setViewport({ width, height: 900 });
      await frame.until((_, width) => innerWidth === Math.min(width - 16, 620), width);
      const [at, needed, given] = await frame.run(() => [
        location.origin,
        document.documentElement.scrollHeight,
        innerHeight,
      ]);
      assert.deepEqual([at, needed], [origin, given], `${width} px`);
    }
  });

  it('takes a fixed board by sliding or typing, and says what is wrong with one', async () => {
    const builder = await openBuilder();
    await builder.tick('kind', 'fixed');
    await builder.page.click('#tidy');
    assert.match(await builder.says('board-problem'), /already finished/);
    for (const number of [8, 5])
      await builder.page.click(`#arranger [aria-label^="Tile ${number},"]`);
    assert.deepEqual((await builder.state()).start, [1, 2, 3, 4, 0, 6, 7, 5, 8]);
    await builder.write('board', '1,2,3,4,5,6,8,7,0');
    assert.match(await builder.says('board-problem'), /cannot be solved/);
    assert.equal(await builder.snippet('shortcode'), '[slide-puzzle]');
    await builder.write('board', '1 2 3 4\n5 6 7 8\n9 10 11 12\n13 14 _ 15');
    assert.equal(
      await builder.snippet('shortcode'),
      '[slide-puzzle board="1 2 3 4/5 6 7 8/9 10 11 12/13 14 0 15"]',
    );
    assert.equal((await builder.page.$$('#arranger button')).length, 15);
  });

  it('previews a local file, and says that it must be uploaded', async () => {
    const builder = await openBuilder();
    await (await builder.page.$('[type=file]')).uploadFile('demo/pictures/lighthouse.svg');
    await builder.until(({ puzzle, find }) => find(puzzle, 'canvas'));
    assert.match(await builder.says('upload-note'), /lighthouse.svg. You must upload it/);
    assert.equal(await builder.snippet('shortcode'), '[slide-puzzle image="lighthouse.svg"]');
  });

  it('warns of poor contrast, and of a value that is no colour', async () => {
    const builder = await openBuilder();
    for (const theme of ['dark', 'light']) {
      await builder.tick('theme', theme);
      assert.equal(await builder.says('contrast'), '');
    }
    await builder.page.click('summary');
    await builder.write('tile-background', 'white');
    await builder.tick('theme', 'auto');
    assert.match(await builder.says('contrast'), /poor contrast on a dark page/);
    await builder.tick('theme', 'light');
    await builder.write('tile-color', '#777');
    assert.match(await builder.says('contrast'), /Numbers on the tiles: poor contrast, 4.4 to 1/);
    await builder.write('tile-color', 'red; display: none');
    assert.match(await builder.says('tile-color-problem'), /hex colour/);
    assert.equal(
      await builder.snippet('shortcode'),
      '[slide-puzzle theme="light" tile-background="white"]',
    );
  });
});
