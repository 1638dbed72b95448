import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { pathToFileURL } from 'node:url';
import { strFromU8, unzipSync } from 'fflate';
import { temporaryFolder } from '../support/folders.js';
import { useBrowser } from '../support/tabs.js';
import { cameraPhoto, openBuilder } from './support.js';

const host = useBrowser();
const drawing = (name) => readFileSync(`demo/pictures/${name}.svg`);
const hasPicture = ({ puzzle, find }) => find(puzzle, '[part~=tile] canvas');

async function openSeries(address = '/builder.html#what=series') {
  const builder = await openBuilder(host, address);
  const { page } = builder;
  async function choose(...paths) {
    await page.$eval('#series-report', (report) => report.replaceChildren());
    await (await page.$('#series-files')).uploadFile(...paths);
    await page.waitForFunction(() => document.querySelector('#series-report').textContent);
    return builder.says('series-report');
  }
  return Object.assign(builder, {
    choose,
    add(files) {
      const folder = temporaryFolder(files);
      return choose(...Object.keys(files).map((name) => join(folder, name)));
    },
    column: (word) => page.$$eval(`[data-word=${word}]`, (all) => all.map(({ value }) => value)),
    async schedule(every, firstDay) {
      await page.select('[name=every]', every);
      await page.locator('[name=first-day]').fill(firstDay);
    },
  });
}

function unpacked(path) {
  const files = unzipSync(readFileSync(path));
  return [temporaryFolder(files), files];
}

describe('the builder’s series', () => {
  it('turns pictures and a spreadsheet into a zip that plays from a disk', async () => {
    const builder = await openSeries('/builder.html#what=series&lang=de&sizes=3x2&shuffle=light');
    const report = await builder.add({
      'IMG 10.JPG': await cameraPhoto(builder),
      'IMG 9.svg': drawing('balloon'),
      'torn.jpg': 'no picture',
      '.DS_Store': 'x',
      'words.csv':
        'Winter\n\nTITLE;File name;Message\n"<b>Süd</b>";img 10;"Yes; well"\nLost;gone.jpg;\n',
    });
    assert.match(
      report,
      /^Added 2 pictures.\ntorn.jpg could not be read.*\nTook the words for 1 of 2.*\nThere is no picture named gone.jpg/,
    );
    assert.deepEqual(await builder.column('title'), ['', '<b>Süd</b>']);
    await builder.page.click('[aria-label="Move up: IMG 10.JPG"]');
    await builder.schedule('7', '2026-12-21');
    assert.deepEqual(await builder.column('date'), ['2026-12-21', '2026-12-28']);

    const [folder, files] = unpacked(await builder.download('series.zip'));
    assert.deepEqual(
      Object.keys(files)
        .filter((name) => !/-9/.test(name))
        .sort(),
      [
        'NOTICES.txt',
        'index.html',
        'locales/de.js',
        'pictures/img-10.jpg',
        'series.json',
        'slide-puzzle-set.js',
        'snippet.html',
        'thumbnails/img-10.jpg',
      ],
    );
    assert.doesNotMatch(strFromU8(files['pictures/img-10.jpg'], true), /SECRET|Exif/);
    host.site.requests.length = 0;
    const tab = await host.open(pathToFileURL(join(folder, 'index.html')).href);
    await tab.until(hasPicture);
    await tab.run(({ puzzle, followHints }) => followHints(puzzle));
    assert.match(await tab.text(), /<b>Süd<\/b>[^]*Yes; well/);
    const size = await tab.run(async () => {
      const image = Object.assign(new Image(), { src: 'pictures/img-10.jpg' });
      return image.decode().then(() => [image.width, image.height]);
    });
    assert.deepEqual([size, host.site.requests], [[800, 1600], []]);
  });

  it('opens its own zip in another browser, and adds to it without moving a day or a name', async () => {
    const first = await openSeries('/builder.html#what=series&time-zone=Australia/Sydney');
    await first.add({ 'a.svg': drawing('balloon'), 'b.svg': drawing('sunflower') });
    await first.schedule('1', '2027-01-04');
    await first.page.type('[data-word=alt]', 'A balloon');
    const zip = await first.download('series.zip');
    const entriesIn = (path) =>
      strFromU8(unpacked(path)[1]['snippet.html'])
        .split('\n')
        .filter((line) => /<slide-puzzle[ -][^s]/.test(line));
    first.page.on('dialog', (dialog) => dialog.accept());
    await first.page.click('#clear-series');
    await first.page.close();

    const later = await openSeries();
    assert.match(
      await later.add({ 'other.zip': 'torn' }),
      /other.zip was not opened: it is damaged/,
    );
    assert.match(await later.choose(zip), /^Opened series.zip/);
    await later.add({ 'A.png': await cameraPhoto(later) });
    const lines = entriesIn(await later.download('series.zip'));
    assert.deepEqual(lines.slice(0, 3), entriesIn(zip));
    assert.match(lines[3], /date="2027-01-06" image="pictures\/a-2.jpg"/);
  });

  it('keeps its work through a reload, and previews any date', async () => {
    const builder = await openSeries();
    await builder.add({ 'a.svg': drawing('balloon'), 'b.svg': drawing('sunflower') });
    await builder.page.type('#cells', 'file,title\na,First\nb,Second');
    await builder.page.click('#take-cells');
    await builder.page.focus('#pictures .focus');
    await builder.page.keyboard.press('ArrowUp');
    await builder.schedule('7', '2027-03-01');
    const snippet = () => builder.page.$eval('#snippet', ({ value }) => value);
    const before = await snippet();
    assert.match(before, /image-position="50% 40%" heading="First"/);
    await builder.reopen('2027-03-01');
    const shows = (title) =>
      builder.page.waitForFunction(
        (title) =>
          document
            .querySelector('#series-preview slide-puzzle')
            ?.shadowRoot.textContent.includes(title),
        {},
        title,
      );
    await shows('First');
    assert.equal(await snippet(), before);
    await builder.page.locator('#preview-day input').fill('2027-03-09');
    await shows('Second');
  });

  it('takes a dropped folder, with the folders in it', async () => {
    const builder = await openSeries();
    const folder = temporaryFolder({
      'b.svg': drawing('balloon'),
      'more/a.svg': drawing('sunflower'),
      'Thumbs.db': 'x',
    });
    const { x, y } = await (await builder.page.$('#drop')).clickablePoint();
    for (const type of ['dragEnter', 'dragOver', 'drop'])
      await builder.send('Input.dispatchDragEvent', {
        type,
        x,
        y,
        data: { items: [], files: [folder], dragOperationsMask: 1 },
      });
    await builder.page.waitForSelector('#pictures li');
    assert.equal(await builder.says('series-report'), 'Added 2 pictures.');
  });

  it('refuses too many pictures at once, and can be cancelled', async () => {
    const builder = await openSeries();
    const many = (count) =>
      Object.fromEntries([...Array(count).keys()].map((at) => [`${at}.svg`, drawing('balloon')]));
    assert.match(await builder.add(many(501)), /takes 500 pictures.*None was added/);
    const adding = builder.add(many(400));
    await builder.page.waitForFunction(() => document.querySelector('progress').value > 1);
    await builder.page.click('#cancel');
    const [, count] = /^Cancelled. Added (\d+)/.exec(await adding);
    assert.deepEqual([+count < 400, (await builder.column('title')).length], [true, +count]);
  });
});
