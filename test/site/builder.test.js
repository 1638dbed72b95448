import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { pathToFileURL } from 'node:url';
import { temporaryFolder } from '../support/folders.js';
import { until } from '../support/page-helpers.js';
import { pageOf, useBrowser } from '../support/tabs.js';

const host = useBrowser();
const AWKWARD = `Bob's "kite" <b> & [more]`;

async function openBuilder(address = '/builder.html') {
  const tab = await host.open(address, { width: 1200 });
  const { page } = tab;
  await tab.state();
  await page.$$eval('details', (all) => all.forEach((details) => (details.open = true)));
  return Object.assign(tab, {
    tick: (name, value) => page.click(`[name=${name}][value="${value}"]`),
    async write(name, text) {
      await page.$eval(`[name=${name}]:not([type])`, (field) => (field.focus(), field.select()));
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
  it('writes no default but the language, and no choice that does nothing', async () => {
    const builder = await openBuilder();
    const [style, ...lines] = (await builder.snippet('html')).split('\n');
    assert.match(style, /^<style>slide-puzzle:not\(:defined.*<\/style>$/);
    assert.deepEqual(lines, [
      '<script src="slide-puzzle.js" defer></script>',
      '<slide-puzzle lang="en">This puzzle needs JavaScript.</slide-puzzle>',
    ]);
    assert.equal(await builder.snippet('shortcode'), '[slide-puzzle lang="en"]');
    assert.ok(
      (await builder.snippet('iframe')).startsWith(
        `<iframe src="${host.site.origin}/embed.html?theme=light&#38;lang=en" `,
      ),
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
    await builder.snippet('iframe');
    await builder.write('folder', 'example.com/puzzle');
    assert.match(await builder.snippet('iframe'), /src="https:\/\/example.com\/puzzle\/embed.html/);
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
    assert.match(await builder.says('causes'), /cannot be solved/);
    const blocked = await builder.run(({ puzzle }) => [
      puzzle.hidden,
      ...['#arranger', '#copy'].map((id) =>
        document.querySelector(id).matches('[hidden], :disabled'),
      ),
    ]);
    assert.deepEqual([await builder.snippet('shortcode'), blocked], ['', [true, true, true]]);
    await builder.write('board', '1 2 3 4\n5 6 7 8\n9 10 11 12\n13 14 _ 15');
    assert.equal(
      await builder.snippet('shortcode'),
      '[slide-puzzle board="1 2 3 4/5 6 7 8/9 10 11 12/13 14 0 15" lang="en"]',
    );
    assert.equal((await builder.page.$$('#arranger button')).length, 15);
  });

  it('previews a local file, and says that it must be uploaded', async () => {
    const builder = await openBuilder();
    await (await builder.page.$('[type=file]')).uploadFile('demo/pictures/lighthouse.svg');
    await builder.until(({ puzzle, find }) => find(puzzle, 'canvas'));
    assert.match(await builder.says('upload-note'), /lighthouse.svg. You must upload it/);
    await builder.write('folder', 'example.com/up');
    assert.match(
      await builder.snippet('html'),
      /image="https:\/\/example.com\/up\/lighthouse.svg"/,
    );
    await builder.write('image', '/future/coast.svg');
    await builder.page.click('#focus img', { offset: { x: 120, y: 24 } });
    await builder.page.click('#own-shape');
    assert.match(
      await builder.snippet('html'),
      /image="\/future\/coast.svg" image-position="50% 10%" aspect="1"/,
    );
    await builder.until(
      ({ puzzle, find }) => puzzle.image.startsWith('blob:') && find(puzzle, 'canvas'),
    );
  });

  it('puts a picture with a plain name in the upload folder, also after a reload', async () => {
    const builder = await openBuilder('/builder.html#image=lighthouse.svg&folder=/pictures');
    assert.match(await builder.snippet('html'), /image="\/pictures\/lighthouse.svg"/);
    await builder.page.click('[data-preset=day]');
    assert.match(await builder.snippet('html'), /image="\/pictures\/pictures\/\{date\}.jpg"/);
    assert.match(
      await builder.snippet('iframe'),
      /src="\/pictures\/embed.html\?.*image=pictures%2F/,
    );
  });

  it('says beside the snippet what readers could not reach, unless it is on a public address', async () => {
    const builder = await openBuilder();
    assert.equal(await builder.says('upload-note'), '');
    await builder.snippet('link');
    assert.match(await builder.says('upload-note'), /^Readers cannot reach [\d.:]+ Upload embed/);
    await builder.snippet('html');
    await builder.page.click('[data-preset=children]');
    assert.match(await builder.says('upload-note'), /^Readers cannot reach the picture/);
    const published = await openBuilder(`${host.site.publicOrigin}/builder.html#format=link`);
    await published.page.click('[data-preset=children]');
    assert.equal(await published.says('upload-note'), '');
  });

  it('keeps the author’s words, look and picture through a preset, which Back undoes', async () => {
    const builder = await openBuilder('/builder.html#image=/pictures/lighthouse.svg&accent=red');
    await builder.write('heading', 'The coast');
    const before = await builder.snippet('shortcode');
    await builder.page.click('[data-preset=children]');
    assert.match(
      await builder.snippet('shortcode'),
      /sizes="3x2".*lighthouse.svg" heading="The coast" solved-text="Well done!".*accent="red"/,
    );
    await builder.page.click('[data-preset=numbers]');
    assert.equal(
      await builder.snippet('shortcode'),
      '[slide-puzzle heading="The coast" lang="en" accent="red"]',
    );
    await builder.page.goBack();
    await builder.page.goBack();
    assert.equal(await builder.snippet('shortcode'), before);
  });

  it('warns of poor contrast, and of a value that is no colour', async () => {
    const builder = await openBuilder();
    for (const theme of ['dark', 'light']) {
      await builder.tick('theme', theme);
      assert.equal(await builder.says('contrast'), '');
    }
    await builder.write('tile-background', 'white');
    await builder.tick('theme', 'auto');
    assert.match(await builder.says('contrast'), /poor contrast on a dark page/);
    await builder.tick('theme', 'light');
    await builder.write('tile-color', '#777');
    assert.match(await builder.says('contrast'), /Numbers on the tiles: poor contrast, 4.4 to 1/);
    await builder.write('tile-color', 'red; display: none');
    assert.match(await builder.says('tile-color-problem'), /hex colour/);
    assert.match(await builder.says('causes'), /tile-color: Write a hex colour/);
  });

  it('keeps the design through a reload, in its address', async () => {
    const builder = await customised();
    await builder.write('sizes', '5x3');
    const snippet = await builder.snippet('html');
    assert.match(snippet, /sizes="4 5x3".*>Dieses Puzzle braucht JavaScript.</);
    await builder.reload();
    assert.equal(await builder.snippet('html'), snippet);
    assert.match(await builder.snippet('iframe'), /title="Schiebepuzzle"/);
  });

  it('writes a placeholder that matches each layout, at every width, with all on one page', async () => {
    const builder = await openBuilder();
    const picture = 'image=/pictures/balloon.svg';
    const designs = [
      'heading=Hello',
      'hide=all&aspect=2:3',
      'hide=pickers&hide=hint&sizes=4x3',
      `${picture}&aspect=3:2&heading=Day&sizes=4&modes=daily`,
      'hide=status&hide=undo&hide=redo&hide=restart&hide=hint',
      `${picture}&sizes=3x4&hide=goal`,
      'kind=fixed&skin=wood&hide=goal&hide=help&hide=privacy',
    ];
    const snippets = [];
    for (const design of designs) {
      await builder.page.goto(`${host.site.origin}/builder.html#${design}`);
      await builder.reload();
      snippets.push((await builder.snippet('html')).replace(/<script.*/, ''));
    }
    for (const preset of ['photo', 'children']) {
      await builder.page.click(`[data-preset=${preset}]`);
      snippets.push((await builder.snippet('html')).replace(/<script.*/, ''));
    }
    const tab = await host.open(pageOf(snippets.join(''), ''));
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
    const downloadPath = temporaryFolder();
    await host.profile.setDownloadBehavior({ policy: 'allow', downloadPath });
    const builder = await openBuilder(
      '/builder.html#image=pictures/balloon.svg&skin=wood&lang=de&format=file',
    );
    await builder.page.click('#download');
    const path = join(downloadPath, 'puzzle.html');
    await until(() => existsSync(path));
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

  it('gives a plain link, and names its own script only from a public address', async () => {
    const builder = await openBuilder('/builder.html#sizes=4x3');
    assert.equal((await (await host.open(await builder.snippet('link'))).play()).rows, 3);
    const published = await openBuilder(`${host.site.publicOrigin}/builder.html`);
    assert.ok(
      (await published.snippet('html')).includes(`src="${host.site.publicOrigin}/slide-puzzle.js"`),
    );
  });
});
