import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { pathToFileURL } from 'node:url';
import { pageOf, useBrowser } from '../support/tabs.js';
import { hasPicture, openBuilder as open } from './support.js';

const host = useBrowser();
const AWKWARD = `Bob's "kite" <b> & [more]`;

const openBuilder = (address = '') =>
  open(host, `${host.site.publicOrigin}/builder.html#${address}`);

async function customised() {
  const builder = await openBuilder();
  await builder.tick('what', 'picture');
  await builder.tick('kind', 'generated');
  await builder.tick('sizes', 3);
  await builder.tick('modes', 'daily');
  await builder.tick('theme', 'dark');
  await builder.write('image-alt', AWKWARD);
  await builder.write('accent', 'b5432f');
  await builder.page.select('[name=lang]', 'de');
  await builder.settled();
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
  it('writes three short lines, with no default and no language, or the loader if that is chosen', async () => {
    const builder = await openBuilder();
    const folder = host.site.publicOrigin;
    assert.deepEqual((await builder.snippet('html')).split('\n'), [
      `<link rel="stylesheet" href="${folder}/placeholder.css" />`,
      `<script src="${folder}/slide-puzzle.js" defer="defer"></script>`,
      '<slide-puzzle>This puzzle needs JavaScript.</slide-puzzle>',
    ]);
    await builder.tick('loader', 'on');
    assert.match(
      await builder.markup(),
      /\n<script src="\S+-loader.js" async="async">[^\n]*\n<slide/,
    );
    await (await host.open(pageOf(await builder.markup(), ''))).play();
    assert.equal(await builder.snippet('shortcode'), '[slide-puzzle]');
  });

  it('writes only ASCII, so that words survive a page with no charset', async () => {
    const builder = await openBuilder('lang=ja');
    await builder.write('heading', 'Grüße 🎂 {x}');
    const snippet = await builder.markup();
    assert.match(snippet, /^[ -~\n]+$/);
    const headers = { 'content-type': 'text/html; charset=windows-1252' };
    const tab = await host.open(`<!doctype html>${snippet}`, { headers });
    assert.match(await tab.text(), /Grüße 🎂 \{x\}/);
  });

  it('changes the real element, and its HTML plays the same in a blank page and in "Try it"', async () => {
    const builder = await customised();
    await assertCustomised(builder);
    const databases = await builder.run(() => indexedDB.databases());
    assert.deepEqual(
      databases.map(({ name }) => name),
      ['slide-puzzle-builder'],
    );
    await assertCustomised(await host.open(pageOf(await builder.snippet('html'), '')));
    await assertCustomised(await builder.tryIt());
    assert.equal(
      await builder.snippet('shortcode'),
      `[slide-puzzle sizes="4" modes="practice" image="${host.site.publicOrigin}/pictures/balloon.svg" ` +
        'image-alt="Bob&#39;s &#34;kite&#34; &#60;b&#62; &#38; &#91;more&#93;" theme="dark" lang="de" accent="#b5432f"]',
    );
  });

  it('gives an iframe that plays, and is tall enough at any width', async (context) => {
    const builder = await customised();
    const { origin } = await host.otherSite(context);
    await builder.snippet('iframe');
    await builder.write('folder', origin);
    const [withoutScript] = (await builder.snippet('iframe')).split('\n');
    const page = await host.open(pageOf(withoutScript, ''));
    const frame = await page.inFrame();
    await assertCustomised(frame);
    for (const width of [296, 375, 450, 611, 612, 800]) {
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

  it('offers a new picture every day, which a returning reader gets, in every format', async () => {
    const builder = await openBuilder();
    await builder.tick('what', 'scenes');
    await builder.until(hasPicture);
    assert.equal(
      await builder.snippet('shortcode'),
      '[slide-puzzle resume="unfinished" scenes="on"]',
    );
    await (await host.open(pageOf(await builder.snippet('html'), ''))).until(hasPicture);
    await (await host.open(await builder.snippet('link'))).until(hasPicture);
    const framing = await host.open(pageOf(await builder.snippet('iframe'), ''));
    await (await framing.inFrame()).until(hasPicture);
    await builder.snippet('file');
    await (await host.open(pathToFileURL(await builder.download()).href)).until(hasPicture);
  });

  it('takes a fixed board by sliding or typing, and says what is wrong with one', async () => {
    const builder = await openBuilder();
    await builder.tick('kind', 'fixed');
    await builder.click('#tidy');
    assert.match(await builder.says('board-problem'), /already finished/);
    for (const number of [8, 5]) await builder.click(`#arranger [aria-label^="Tile ${number},"]`);
    assert.deepEqual((await builder.state()).start, [1, 2, 3, 4, 0, 6, 7, 5, 8]);
    await builder.write('board', '1,2,3,4,5,6,8,7,0');
    assert.match(await builder.says('wrong'), /cannot be solved/);
    await builder.click('#main');
    assert.equal(await builder.page.evaluate(() => document.activeElement.name), 'board');
    assert.equal(await builder.snippet('shortcode'), '');
    await builder.write('board', '1 2 3 4\n5 6 7 8\n9 10 11 12\n13 14 _ 15');
    assert.equal(
      await builder.markup(),
      '[slide-puzzle board="1 2 3 4/5 6 7 8/9 10 11 12/13 14 0 15"]',
    );
  });

  it('keeps an arranged board when its size is mistyped, and puts a new size in order', async () => {
    const builder = await openBuilder('kind=fixed&board=123/406/758');
    const boardAfter = async (size, button) => {
      await builder.click('#fixed-size', { count: 3 });
      await builder.page.keyboard.type(size);
      await builder.click(button);
      return builder.page.$eval('[name=board]', ({ value }) => value);
    };
    assert.equal(await boardAfter('9', 'h1'), '123/406/758');
    assert.match(await builder.says('wrong'), /The board stays as it is/);
    assert.equal(await boardAfter('4', '#tidy'), '1 2 3 4\n5 6 7 8\n9 10 11 12\n13 14 15 0');
  });

  it('writes a fixed board of 8 × 2 as it is arranged', async () => {
    const builder = await openBuilder('kind=fixed');
    for (const rowEnd of ['\n', '; ']) {
      await builder.write('board', `1 2 3 4 5 6 7 8${rowEnd}9 10 11 12 13 14 0 15`);
      const { size, rows } = await (await host.open(pageOf(await builder.markup(), ''))).state();
      assert.deepEqual([size, rows], [8, 2]);
    }
  });

  it('says in the bar what readers could not reach, unless it is on a public address', async () => {
    const builder = await open(host);
    assert.equal(await builder.says('wrong'), '');
    await builder.snippet('link');
    assert.match(await builder.says('wrong'), /^Readers cannot reach [\d.:]+ Upload your own/);
    await builder.tick('what', 'picture');
    assert.match(await builder.says('wrong'), /^Readers cannot reach the picture/);
    assert.equal(await (await openBuilder('what=picture&format=link')).says('wrong'), '');
  });

  it('lets nothing act that is hidden, and keeps it for when it shows again', async () => {
    const picture = `${host.site.publicOrigin}/pictures/sunflower.svg`;
    const builder = await openBuilder(`image=${picture}&format=iframe&share-url=/post`);
    const before = await builder.markup();
    assert.match(before, /share-url.*sunflower.*theme=light/);
    await builder.tick('what', 'numbers');
    assert.equal(await builder.snippet('shortcode'), '[slide-puzzle]');
    await builder.tick('what', 'picture');
    assert.equal(await builder.snippet('iframe'), before);
  });

  it('asks whether https:// was meant', async () => {
    const builder = await openBuilder();
    await builder.write('solved-url', 'next.html');
    assert.equal(await builder.says('wrong'), '');
    await builder.write('solved-url', 'example.org/puzzle');
    await builder.click('::-p-text(Add https://)');
    assert.match(await builder.markup(), /solved-url="https:\/\/example.org\/puzzle"/);
  });

  it('explains why "All: just the board" keeps the picture a mystery', async () => {
    const builder = await openBuilder('what=picture');
    await builder.tick('hide', 'all');
    await builder.page.locator('.form > .tick').click();
    assert.ok(await builder.page.$('.form > .tick :checked[aria-disabled=true]:focus'));
    assert.ok(await builder.page.$('::-p-text(Untick that under Controls first)'));
  });

  it('warns of poor contrast, and of a value that is no colour', async () => {
    const builder = await openBuilder();
    const warns = (text) => builder.page.waitForSelector(`#contrast::-p-text(${text})`);
    await builder.write('tile-background', 'white');
    await warns('poor contrast on a dark page');
    await builder.tick('theme', 'light');
    await builder.page.waitForSelector('#contrast:empty');
    await builder.write('tile-color', '#777');
    await warns('Numbers on the tiles: poor contrast');
    await builder.write('tile-color', 'red; display: none');
    assert.match(await builder.says('tile-color-problem'), /hex colour/);
  });

  it('writes a placeholder that matches each layout, at every width, with all on one page', async () => {
    const picture = `image=${host.site.publicOrigin}/pictures/balloon.svg`;
    const designs = [
      'heading=Hello',
      'hide=all&aspect=2:3',
      'hide=pickers&hide=hint&sizes=4x3',
      `${picture}&aspect=3:2&heading=Day&sizes=4&modes=daily`,
      'hide=status&hide=undo&hide=redo&hide=restart&hide=hint',
      `${picture}&sizes=3x4&hide=goal`,
      picture,
      'what=scenes',
      'sizes=4x3 4',
      'kind=fixed&board=1 2 3 4/5 6 0 7',
      `${picture}&sizes=3x2&modes=practice&hide=hint&hide=status`,
      'kind=fixed&skin=wood&hide=goal&hide=help&hide=privacy',
    ];
    const snippets = [];
    for (const design of designs) {
      const builder = await openBuilder(design);
      snippets.push((await builder.markup()).replace(/<script.*/, ''));
      await builder.page.close();
    }
    const tab = await host.open(pageOf(snippets.join(''), ''));
    const caption = await tab.peek(({ puzzle }) => {
      puzzle.insertAdjacentHTML('beforeend', '<p slot="solved">The answer</p>');
      return puzzle.innerText;
    });
    assert.equal(caption, 'This puzzle needs JavaScript.');
    const measure = ({ puzzles }) =>
      [250, 375, 550, 620].map((width) => {
        document.querySelector('main').style.width = `${width}px`;
        return puzzles.map(({ offsetHeight }) => offsetHeight).join(' ');
      });
    const reserved = await tab.peek(measure);
    await tab.page.addScriptTag({ url: '/slide-puzzle.js' });
    assert.deepEqual(await tab.run(measure), reserved);
  });

  it('downloads one file that plays from a disk, with its picture, theme and language', async () => {
    const builder = await openBuilder(
      `image=${host.site.publicOrigin}/pictures/balloon.svg&skin=wood&lang=de&format=file`,
    );
    const path = await builder.download();
    host.site.requests.length = 0;
    const tab = await host.open(pathToFileURL(path).href);
    await tab.until(
      ({ puzzle, find, control }) => find(puzzle, 'canvas') && control(puzzle, 'Zurück'),
    );
    await tab.play();
    const tray = await tab.run(
      ({ puzzle, part }) => getComputedStyle(part(puzzle, 'board')).backgroundColor,
    );
    assert.deepEqual([tray, host.site.requests], ['rgb(91, 55, 25)', []]);
  });
});
