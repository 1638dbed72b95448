import assert from 'node:assert/strict';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { pathToFileURL } from 'node:url';
import { zipSync } from 'fflate';
import { assertAxeClean } from '../support/audit.js';
import { temporaryFolder, writeFiles } from '../support/folders.js';
import { useBrowser } from '../support/tabs.js';
import { cameraPhoto, drawing, filesIn, hasPicture, openSeries as open } from './support.js';

const host = useBrowser();
const openSeries = (address, options) => open(host, address, options);
const TWO = { 'a.svg': drawing('balloon'), 'b.svg': drawing('sunflower') };
const many = (count) =>
  Object.fromEntries([...Array(count).keys()].map((at) => [`${at}.svg`, drawing('balloon', at)]));

describe('the builder’s series', () => {
  it('turns pictures and a spreadsheet into a zip that plays from a disk', async () => {
    const builder = await openSeries('/builder.html#what=series&lang=de&sizes=3x2&shuffle=light');
    const report = await builder.add({
      'IMG 10.JPG': await cameraPhoto(builder),
      'IMG 9.svg': drawing('balloon'),
      'torn.jpg': 'no picture',
      '.DS_Store': 'x',
      'words.csv':
        'Winter\n\nTITLE;File name;Wort;Wann\n"<b>Süd</b>";img 10;"Yes;\nwell";12/11/2026\nLost;gone.jpg;\n',
    });
    assert.match(report, /^Added 2 pictures.\ntorn.jpg could not be read[^\n]*$/);
    assert.match(await builder.says('sheet'), /row for 1 of your 2[^]*no picture named gone.jpg/);
    await builder.page.select('#sheet .unused select', 'message');
    assert.ok(await builder.page.$('#take-sheet[aria-disabled=true]'));
    await assertAxeClean(builder, 'a sheet', '.form');
    await builder.click('#sheet [value=mdy]');
    await builder.click('#take-sheet');
    await builder.click('[aria-label="Move up: IMG 10.JPG"]');
    await builder.schedule('7', '2026-12-21');
    await builder.page.type('[data-word=message]', '!');
    assert.deepEqual(await builder.column('title'), ['<b>Süd</b>', '']);
    assert.deepEqual(await builder.column('date'), ['2026-12-21', '2026-12-28']);

    const files = filesIn(await builder.download());
    const folder = temporaryFolder(files);
    const [{ name }] = JSON.parse(files['series.json']).pictures;
    assert.match(name, /^[\da-f]{10}\.jpg$/);
    assert.doesNotMatch(
      `${Object.keys(files)} ${files['series.json']} ${files['index.html']}`,
      /img[ -]/i,
    );
    assert.doesNotMatch(files[`pictures/${name}`].toString('latin1'), /SECRET|Exif/);
    host.site.requests.length = 0;
    const tab = await host.open(pathToFileURL(join(folder, 'index.html')).href);
    await tab.until(hasPicture);
    await tab.run(({ puzzle, followHints }) => followHints(puzzle));
    assert.match(await tab.text(), /<b>Süd<\/b>[^]*Yes;\nwell/);
    const size = await tab.run(async (_, src) => {
      const image = Object.assign(new Image(), { src });
      return image.decode().then(() => [image.width, image.height]);
    }, `pictures/${name}`);
    assert.deepEqual([size, host.site.requests], [[800, 1600], []]);
  });

  it('starts in the author’s zone, finds another by its city, and points out two on one day', async () => {
    const before = ({ page }) => page.emulateTimezone('Australia/Sydney');
    const builder = await openSeries(undefined, { before });
    await builder.add(TWO);
    await builder.schedule('7', '2027-01-04');
    assert.match(await builder.markup(), /time-zone="Australia\/Sydney"/);
    for (const city of ['são paulo', 'Atlantis']) {
      await builder.click('#zone', { count: 3 });
      await builder.page.keyboard.type(city);
      await builder.page.keyboard.press('Tab');
      assert.match(await builder.markup(), /time-zone="America\/Sao_Paulo"/);
    }
    assert.match(await builder.says('wrong'), /No time zone is called “Atlantis”/);
    await builder.page.locator('[data-word=date]').fill('2027-01-11');
    await builder.page.locator('li + li [data-word=date]').fill('2027-01-11');
    assert.match(await builder.says('pictures'), /same day as a.svg/);
  });

  it('previews any day', async () => {
    const builder = await openSeries();
    await builder.add(TWO);
    await builder.page.type('#cells', 'file,title\na,First\nb,Second');
    await builder.click('#read-cells');
    await builder.click('#take-sheet');
    await builder.schedule('7', '2027-03-01');
    const shows = (title) =>
      builder.page.waitForFunction(
        (title) => {
          const root = document.querySelector('.preview slide-puzzle')?.shadowRoot;
          return root?.textContent.includes(title) && root.querySelector('[part~=tile] canvas');
        },
        {},
        title,
      );
    await shows('First');
    await builder.page.locator('#preview-day input').fill('2027-03-09');
    await shows('Second');
  });

  it('stands in the order of a sheet’s dates, or of its rows if asked', async () => {
    const builder = await openSeries();
    await builder.add({ ...TWO, 'days.csv': 'file,date\na,2027-01-11\nb,2027-01-04' });
    await builder.click('#take-sheet');
    await builder.page.locator('#first-day').fill('2027-01-11');
    assert.deepEqual(
      [await builder.files(), await builder.column('date')],
      [
        ['b.svg', 'a.svg'],
        ['2027-01-11', '2027-01-18'],
      ],
    );
    await builder.add({ 'order.csv': 'file,title\na,One\nb,Two' });
    await builder.click('#sets-order');
    await builder.click('#take-sheet');
    assert.deepEqual(await builder.column('title'), ['One', 'Two']);
  });

  it('takes a folder month by month and a zip, and sums up what it cannot take', async () => {
    const builder = await openSeries();
    const months = { 'feb/1.svg': 1, 'jan/1.svg': 2, 'feb/2.svg': 3, 'Thumbs.db': 4 };
    for (const path in months) months[path] = drawing('balloon', months[path]);
    assert.equal(await builder.drop(temporaryFolder(months)), 'Added 3 pictures.');
    const entries = {
      'c.svg': drawing('sunflower'),
      'bad.svg': drawing('balloon', 'INTACT'),
      'film.mp4': Buffer.from('x'),
    };
    const zip = Buffer.from(zipSync(entries, { level: 0 }))
      .toString('latin1')
      .replace('INTACT', 'BROKEN');
    assert.match(
      await builder.add({ 'photos.zip': Buffer.from(zip, 'latin1'), 'torn.zip': 'torn' }),
      /^Added 1 picture.\nCould not read bad.svg \(the zip is damaged there\).\ntorn.zip was not opened.*\n.*film.mp4.$/,
    );
    assert.deepEqual(await builder.files(), ['feb/1.svg', 'feb/2.svg', 'jan/1.svg', 'c.svg']);
    assert.match(
      await builder.add({ 'c.svg': drawing('sunflower', 'again') }),
      /already had a picture by the name of c.svg/,
    );
  });

  it('asks before going back to a download that is among new photos, and adds those either way', async () => {
    const builder = await openSeries();
    await builder.add(TWO);
    const folder = temporaryFolder(filesIn(await builder.download()));
    await builder.page.type('[data-word=title]', 'A morning’s work');
    for (const [answer, titles] of [
      ['#decline', ['A morning’s work', '', '']],
      ['#accept', ['', '', '']],
    ]) {
      writeFiles(folder, { 'new.svg': drawing('lighthouse') });
      await builder.reportOn(async () => {
        await builder.drag(folder);
        await builder.click(`dialog[open] ${answer}`);
      });
      assert.deepEqual(
        [await builder.column('title'), await builder.files()],
        [titles, ['a.svg', 'b.svg', 'new.svg']],
      );
    }
  });

  it('downloads once for a double click, after the photos have been read, and asks about a sheet that is not taken', async () => {
    const builder = await openSeries();
    const adding = builder.add(many(12));
    await builder.page.waitForSelector('#pictures li');
    const files = filesIn(await builder.downloaded(() => builder.click('#main', { count: 2 })));
    assert.deepEqual(
      [await adding.then(Boolean), JSON.parse(files['series.json']).pictures.length],
      [true, 12],
    );
    await builder.click('[aria-label="Remove: 0.svg"]', { count: 2 });
    assert.equal((await builder.files()).length, 11);
    await builder.add({ 'words.csv': 'file,title\n1,One' });
    await builder.click('#main');
    assert.match(await builder.says('question'), /Download without the spreadsheet/);
  });

  it('copies within the click itself, and a copy does not count as a download', async () => {
    const builder = await openSeries();
    await builder.add(TWO);
    await builder.schedule('7', '2027-01-04');
    await builder.download();
    await builder.page.locator('#first-day').fill('2027-01-02');
    await builder.page.evaluate(() => {
      navigator.clipboard.writeText = async () => (window.copiedDuring = window.event?.type);
    });
    await builder.click('#copy');
    assert.equal(await builder.page.evaluate(() => window.copiedDuring), 'click');
    await builder.click('#main');
    assert.match(await builder.says('question'), /Readers get 2 pictures earlier/);
  });

  it('says why a download failed, until one works', async () => {
    const builder = await openSeries();
    await builder.add(TWO);
    await builder.page.setOfflineMode(true);
    await builder.click('#main');
    await builder.page.waitForSelector('#wrong ::-p-text(this site cannot be reached)');
    assert.match(host.problems.splice(0).join(), /DISCONNECTED/);
    await builder.page.setOfflineMode(false);
    await builder.download();
    assert.equal(await builder.says('wrong'), '');
  });

  it('counts only new pictures toward its limit, and can be cancelled', async () => {
    const builder = await openSeries();
    assert.match(await builder.add(many(501)), /takes 500 pictures.*None was added/);
    const adding = builder.add(many(500));
    await builder.page.waitForFunction(() => document.querySelectorAll('#pictures li').length > 1);
    await builder.click('#cancel');
    const [, count] = /^Cancelled. Added (\d+)/.exec(await adding);
    assert.deepEqual([+count < 500, (await builder.files()).length], [true, +count]);
    assert.match(await builder.add(many(+count + 1)), /^Added 1 picture/);
    assert.match(await builder.add(many(501)), /would make 501/);
  });
});
