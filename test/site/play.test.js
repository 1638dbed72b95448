import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { assertAxeClean } from '../support/audit.js';
import { temporaryFolder } from '../support/folders.js';
import { until } from '../support/page-helpers.js';
import { assertFits } from '../support/rooms.js';
import { beforeScripts, useBrowser, win } from '../support/tabs.js';
import { hasPicture, inPuzzles, inSettings, pick, usePhoto } from './play-support.js';
import { cameraPhoto } from './support.js';

const host = useBrowser();
const PHONE = { width: 375, height: 667 };
const [{ link: LINK, start: LINKED }] = JSON.parse(
  readFileSync('test/fixtures/links-version-1.json', 'utf8'),
).links;

const chipOf = (tab) => tab.run(() => document.querySelector('#chip').textContent);

async function removePhoto(tab, answer) {
  await inPuzzles(tab, async (page) => {
    await page.click('#remove-photo');
    await page.locator(`#removing[open] button::-p-text(${answer})`).click();
  });
}

describe('play/', () => {
  for (const [width, height] of [
    [375, 667],
    [375, 553],
    [360, 640],
    [390, 844],
    [667, 320],
    [844, 390],
    [820, 1180],
    [1366, 650],
    [1440, 900],
  ]) {
    it(`needs no scrolling in any state at ${width} × ${height}`, async () => {
      const tab = await host.open('/play/', { width, height });
      const top = await tab.run(({ puzzle }) => puzzle.getBoundingClientRect().top);
      await assertFits(tab, height - top);
      await inPuzzles(tab, async (page) =>
        assert.ok(await page.$eval('#puzzles', (own) => own.scrollHeight <= own.clientHeight)),
      );
    });
  }

  it('stays within the safe areas', async () => {
    const tab = await host.open('/play/', { width: 844, height: 390 });
    const insets = { left: 47, right: 47, bottom: 21 };
    await tab.send('Emulation.setSafeAreaInsetsOverride', { insets });
    await tab.reload();
    const { left, right, top } = await tab.run(({ puzzle }) =>
      puzzle.getBoundingClientRect().toJSON(),
    );
    assert.deepEqual([left, right], [47, 844 - 47]);
    await assertFits(tab, 390 - 21 - top);
  });

  it('gives a newcomer the day’s picture at their own midnight, and stores nothing for that', async () => {
    const tab = await host.open('/play/', PHONE);
    await tab.until(hasPicture);
    assert.deepEqual(await tab.run(({ puzzle }) => [puzzle.timeZone, Object.keys(localStorage)]), [
      'local',
      [],
    ]);
    await assertAxeClean(tab, 'play');
  });

  it('opens on today through a week, ticks today’s solved sizes, and fills the calendar', async () => {
    const days = [20, 21, 22, 24, 25, 26];
    for (const day of days) {
      const tab = await host.open('/play/', { ...PHONE, now: `2026-12-${day}T12:00Z` });
      const { date, solved } = await tab.state();
      assert.deepEqual([date, solved], [`2026-12-${day}`, false]);
      await win(tab);
      await tab.written();
      if (day < 26) await tab.page.close();
      if (day < 26) continue;
      await tab.choose('Earlier boards');
      await tab.until(({ puzzle, findAll }) => findAll(puzzle, '[part~=day] canvas').length === 6);
      await tab.choose('Back to the board');
      await tab.choose('Try the 4 × 4');
      await tab.until(() => document.querySelector('#chip').textContent === 'Daily · 4 × 4');
      assert.equal((await tab.reload()).size, 4);
      await inPuzzles(tab, async (page) => {
        await page.waitForSelector('#sizes .tick:not([hidden])');
        const ticked = await page.$$eval('#sizes :has(> .tick:not([hidden]))', (all) =>
          all.map(({ textContent }) => textContent),
        );
        assert.deepEqual(ticked, ['3 × 3, Solved today']);
        await assertAxeClean(tab, 'the puzzles');
      });
    }
  });

  it('shares progress with the home page, and remembers its settings', async () => {
    const state = await (await host.open('/')).play();
    const tab = await host.open('/play/', { width: 360, height: 640 });
    assert.deepEqual(await tab.state(), state);
    await inSettings(tab, async (page) => {
      for (const [name, value] of Object.entries({
        theme: 'dark',
        language: 'ar',
        textSize: 'larger',
      }))
        await page.select(`[name=${name}]`, value);
      for (const name of ['pushesLine', 'hasOwnMidnight']) await page.click(`[name=${name}]`);
      await assertAxeClean(tab, 'the settings');
    });
    await tab.reload();
    const found = await tab.run(({ puzzle, find }) => [
      [puzzle.theme, puzzle.reach, puzzle.timeZone, puzzle.scenes],
      [find(puzzle, '.frame').lang, document.dir, document.documentElement.scrollWidth],
      find(puzzle, 'hint-panel button').offsetHeight > 60,
    ]);
    assert.deepEqual(found, [['dark', 'line', 'UTC', true], ['ar', 'rtl', 360], true]);
  });

  it('closes a sheet on Back, and leaves the page on the next', async () => {
    const tab = await host.open('/privacy.html', PHONE);
    await tab.page.goto(`${host.site.origin}/play/`);
    await pick(tab, 'practice');
    await tab.page.click('#open-settings');
    await tab.page.waitForSelector('dialog[open]');
    await tab.page.goBack();
    await tab.until(() => !document.querySelector('dialog[open]'));
    await tab.page.goBack();
    assert.match(tab.page.url(), /privacy\.html$/);
  });

  it('has a gentle board, from which a friend’s link still opens', async () => {
    const tab = await host.open('/play/', PHONE);
    await pick(tab, 'gentle');
    await tab.reload();
    assert.equal(await chipOf(tab), 'Daily · Gentle');
    assert.ok((await win(tab)).length <= 8);
    assert.doesNotMatch(await tab.text(), /Share/);
    const invited = await host.open(`/play/?slide-puzzle=${LINK}`);
    assert.equal((await invited.state()).start.join(' '), LINKED);
    assert.equal((await (await host.open('/play/')).state()).rows, 2);
  });

  it('keeps a link’s board and changes no setting for it, and a link to a picture has its picture', async () => {
    const own = await host.open('/play/', PHONE);
    await pick(own, 'gentle', 'numbers');
    const settings = await own.run(() => localStorage['slide-puzzle-play']);
    await own.page.close();
    for (const [query, hasScenes, rows] of [
      [`slide-puzzle=${LINK}`, true, 3],
      [`tiles=numbers&slide-puzzle=${LINK}`, false, 3],
      ['slide-puzzle=1.0.damaged', false, 2],
    ]) {
      const tab = await host.open(`/play/?${query}`, PHONE);
      const left = await tab.wander(1);
      assert.deepEqual([await tab.reload(), left.rows], [left, rows]);
      assert.deepEqual(
        await tab.run(({ puzzle }) => [puzzle.scenes, localStorage['slide-puzzle-play']]),
        [hasScenes, settings],
      );
      await tab.page.close();
    }
    assert.equal(
      await chipOf(await host.open('/play/', { now: '2026-12-26T12:00Z' })),
      'Daily · Gentle',
    );
  });

  it('stays on the player’s practice board through a reload, once they have declined a link’s', async () => {
    const own = await host.open('/play/', PHONE);
    await pick(own, 'practice');
    const left = await own.wander(3);
    await own.page.close();
    const tab = await host.open('/play/?slide-puzzle=1.0.practice.3x3.5-2-3-6-0-1-7-8-4', PHONE);
    await tab.choose('Keep playing');
    assert.deepEqual(await tab.reload(), left);
  });

  it('has words, and numbers on pictures, of about 18 and 22 px with large text', async () => {
    const tab = await host.open('/play/', PHONE);
    await tab.until(hasPicture);
    for (const [name, pixels] of [
      ['large', 18],
      ['larger', 22],
    ]) {
      await inSettings(tab, (page) => page.select('[name=textSize]', name));
      const sizes = await tab.run(({ puzzle, control, part }) =>
        [control(puzzle, 'Undo'), part(puzzle, 'label')].map((each) =>
          parseFloat(getComputedStyle(each).fontSize),
        ),
      );
      assert.ok(
        sizes.every((size) => size >= pixels * 0.8 && size <= pixels + 1) && sizes[0] >= pixels - 1,
        `${name}: ${sizes}`,
      );
    }
  });

  it('fits its sheets on a narrow phone in every language, with the largest text', async () => {
    const tab = await host.open('/play/', { width: 320, height: 568 });
    await inSettings(tab, (page) => page.select('[name=textSize]', 'larger'));
    const languages = await tab.page.$$eval('[name=language] option', (options) =>
      options.map(({ value }) => value).filter(Boolean),
    );
    const tooWide = [];
    for (const language of languages) {
      await inSettings(tab, (page) => page.select('[name=language]', language));
      await tab.until((_, tag) => document.documentElement.lang === tag, language);
      for (const inSheet of [inSettings, inPuzzles])
        await inSheet(tab, async (page) => {
          if (await page.$eval('dialog[open]', (sheet) => sheet.scrollWidth > sheet.clientWidth))
            tooWide.push(language);
        });
    }
    assert.deepEqual([languages.length, tooWide], [9, []]);
  });

  it('names and shows the picture of the board that is open', async () => {
    const tab = await host.open('/play/', PHONE);
    const faceAfter = async (mode, name) => {
      await tab.page.click(`#puzzles [value=${mode}]`);
      await tab.page.waitForSelector(`#scene-name::-p-text(${name})`);
      return tab.page.$eval('#scene', ({ src }) => src);
    };
    await inPuzzles(tab, async () =>
      assert.notEqual(
        await faceAfter('practice', 'This board’s picture'),
        await faceAfter('daily', 'Today’s picture'),
      ),
    );
  });

  it('fetches a language again that has failed', async () => {
    host.site.add('/play/locales/de.js', null);
    const tab = await host.open(
      '/play/',
      beforeScripts(() => (navigator.serviceWorker.register = () => new Promise(() => {}))),
    );
    await inSettings(tab, (page) => page.select('[name=language]', 'de'));
    await until(() => /404/.test(host.problems));
    await tab.until(({ puzzle }) => puzzle.lang === 'de');
    host.site.add('/play/locales/de.js', readFileSync('dist/locales/de.js'));
    await tab.until(
      ({ puzzle, control, wander }) => (wander(puzzle, 1), control(puzzle, 'Zurück')),
    );
    host.problems.length = 0;
  });

  it('goes back after a reload with a sheet open', async () => {
    const tab = await host.open('/privacy.html', PHONE);
    await tab.page.goto(`${host.site.origin}/play/`);
    await tab.page.click('#open-settings');
    await tab.page.waitForSelector('dialog[open]');
    await tab.page.reload();
    await tab.page.waitForFunction(() => !history.state?.isSheet);
    await tab.page.goBack();
    assert.match(tab.page.url(), /privacy\.html$/);
  });

  it('speaks the browser’s language at first, and plays where workers are refused', async () => {
    const tab = await host.open(
      '/play/',
      beforeScripts(() => {
        Object.defineProperty(navigator, 'languages', { value: ['fi', 'de-AT'] });
        navigator.serviceWorker.register = () =>
          Promise.reject(new DOMException('', 'SecurityError'));
      }),
    );
    await tab.play();
    assert.match(await tab.text(), /Zurück/);
    await inSettings(tab, (page) => page.waitForSelector('::-p-text(Offline nicht spielbereit.)'));
  });
});

describe('the play page’s photo', () => {
  it('is cropped as the player chooses, and a file that is no picture is named', async () => {
    const tab = await host.open('/play/', PHONE);
    const folder = temporaryFolder({ 'notes.jpg': 'no picture', 'me.jpg': await cameraPhoto(tab) });
    await inPuzzles(tab, async (page) => {
      const [chooser] = await Promise.all([page.waitForFileChooser(), page.click('[value=photo]')]);
      await chooser.accept([join(folder, 'notes.jpg')]);
      await page.waitForSelector('#puzzles ::-p-text(notes.jpg could not be read)');
    });
    await usePhoto(tab, join(folder, 'me.jpg'), async (page) => {
      await assertAxeClean(tab, 'the crop');
      const { x, y, height } = await (await page.$('#crop')).boundingBox();
      await page.mouse.move(x + 20, y + 50);
      await page.mouse.down();
      await page.mouse.move(x + 20, y + height * 0.7);
      await page.mouse.up();
    });
    await tab.reload();
    assert.equal(await tab.run(({ puzzle }) => puzzle.imagePosition), '90% 90%');
  });

  it('stays until another’s crop is confirmed, in a frame of the board’s shape, and outlasts a double tap', async () => {
    const tab = await host.open('/play/', PHONE);
    await pick(tab, 'gentle');
    await usePhoto(tab);
    const keyOf = () => tab.run(({ puzzle }) => puzzle.storageKey);
    const key = await keyOf();
    await inPuzzles(tab, async (page) => {
      await (await page.$('#puzzles [type=file]')).uploadFile('demo/pictures/sunflower.svg');
      const { width, height } = await (
        await page.waitForSelector('#cropping[open] i')
      ).boundingBox();
      assert.equal((width / height).toFixed(1), '1.5');
    });
    await inPuzzles(tab, async (page) => {
      await page.click('#remove-photo', { count: 2, delay: 60 });
      await page.waitForSelector('#removing[open]');
    });
    await tab.reload();
    assert.equal(await keyOf(), key);
  });

  it('has its own progress, which is as it was left after a day with numbers', async () => {
    const tab = await host.open('/play/');
    await pick(tab, '5');
    await usePhoto(tab);
    assert.equal((await tab.reload()).size, 5);
    const left = await tab.wander(4);
    await tab.run(() => window.jump('2026-12-26T12:00Z'));
    await pick(tab, 'numbers');
    await tab.wander(1);
    await pick(tab, 'photo');
    assert.deepEqual(await tab.state(), left);
  });

  it('is as it was left after arriving by a link', async () => {
    const own = await host.open('/play/');
    await pick(own, '5');
    await usePhoto(own);
    const tab = await host.open(`/play/?slide-puzzle=${LINK}`);
    assert.equal((await tab.state()).start.join(' '), LINKED);
    await pick(tab, 'photo');
    const left = await tab.wander(2);
    assert.deepEqual(await tab.reload(), left);
    await tab.until(({ puzzle }) => puzzle.image);
  });

  it('gives way to a link’s board through a reload, and to today’s of that size, until the player goes back', async () => {
    const own = await host.open('/play/');
    await usePhoto(own);
    const photoGame = await own.wander(3);
    await own.page.close();
    const tab = await host.open('/play/?slide-puzzle=1.0.daily.4x4.2026-12-20');
    await tab.until(() => document.querySelector('#chip').textContent === 'Daily · 4 × 4');
    const linked = await tab.wander(2);
    assert.deepEqual(await tab.reload(), linked);
    for (const text of ['Play today’s board', 'Go to today’s']) await tab.choose(text);
    const todays = await tab.state();
    assert.deepEqual([todays.size, todays.date, await tab.reload()], [4, photoGame.date, todays]);
    await tab.page.click('#own-game');
    await tab.until(({ puzzle }) => puzzle.image);
    assert.deepEqual(await tab.state(), photoGame);
  });

  it('is one press away from a friend’s board, played or declined, and stays through a reload', async () => {
    const own = await host.open('/play/', PHONE);
    await pick(own, 'practice');
    await own.wander(2);
    await usePhoto(own);
    await pick(own, '4');
    const photoGame = await own.wander(3);
    await own.page.close();
    for (const [link, act] of [
      ['practice.3x3.5-2-3-6-0-1-7-8-4', (tab) => tab.choose('Keep playing')],
      ['practice.3x3.5-2-3-6-0-1-7-8-4', () => {}],
      ['daily.5x5.2026-12-20', (tab) => tab.wander(1)],
    ]) {
      const tab = await host.open(`/play/?slide-puzzle=1.0.${link}`, PHONE);
      await act(tab);
      await tab.page.click('#own-game');
      await tab.until(({ puzzle }) => puzzle.image && puzzle.state.moves === 3);
      assert.deepEqual([await tab.state(), await tab.reload()], [photoGame, photoGame]);
      assert.ok(await tab.run(() => document.querySelector('#own-game').hidden));
      await tab.page.close();
    }
  });

  it('outlasts a deletion, and goes only after a question, in every tab', async () => {
    const [other, tab] = [await host.open('/play/'), await host.open('/play/')];
    await usePhoto(tab);
    await other.until(({ puzzle }) => puzzle.image);
    await tab.deleteProgress();
    await tab.until(() => {
      const { height, bottom } = document.querySelector('#after-deletion').getBoundingClientRect();
      return height && bottom <= innerHeight + 1;
    });
    await removePhoto(tab, 'Keep it');
    await tab.reload();
    await tab.until(({ puzzle }) => puzzle.image);
    await removePhoto(tab, 'Remove the photo');
    await inSettings(tab, (page) => page.select('[name=theme]', 'dark'));
    await inSettings(other, (page) => page.click('[name=pushesLine]'));
    for (const each of [tab, other])
      await each.until(
        ({ puzzle }) => `${[puzzle.image, puzzle.theme, puzzle.reach]}` === ',dark,line',
      );
    const kept = await tab.run(async ({ resultOf }) => {
      const database = await resultOf(indexedDB.open('slide-puzzle-play'));
      return resultOf(database.transaction('photo').objectStore('photo').count());
    });
    assert.equal(kept, 0);
  });
});
