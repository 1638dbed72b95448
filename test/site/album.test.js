import assert from 'node:assert/strict';
import { readFileSync, readdirSync } from 'node:fs';
import { describe, it } from 'node:test';
import { assertAxeClean } from '../support/audit.js';
import { solvedCopy } from '../support/solved-copy.js';
import { until } from '../support/page-helpers.js';
import { beforeScripts, useBrowser, win } from '../support/tabs.js';
import { pick } from './play-support.js';

const host = useBrowser();
const PHONE = { width: 375, height: 667 };
const textOf = (tab, selector) =>
  tab.page.$eval(selector, ({ textContent }) => textContent.replace(/[\u2066\u2069]/g, ''));
const namesIn = (tab) =>
  tab.page.$$eval('#months button', (all) => all.map(({ ariaLabel }) => ariaLabel));

async function openAlbum(tab, title) {
  await tab.page.click('#open-album');
  await tab.until(
    (_, title) => document.querySelector('#album[open] h2')?.textContent === title,
    title,
  );
}

describe('the album', () => {
  it('has each solved day once, newest first, and says how it was solved where that is known', async () => {
    const earlier = await host.open('/play/', { ...PHONE, now: '2026-11-30T12:00Z' });
    await openAlbum(earlier, 'Your pictures');
    await earlier.page.waitForSelector('#album-empty', { visible: true });
    await earlier.page.keyboard.press('Escape');
    await win(earlier);
    await earlier.run(({ puzzle, written }) => (puzzle.restart(), written()));
    await earlier.page.close();

    const tab = await host.open('/play/', PHONE);
    const full = (await win(tab)).length;
    await pick(tab, 'gentle');
    const gentle = (await win(tab)).length;
    await openAlbum(tab, 'Your pictures: 2');
    await tab.until(
      () =>
        [...document.querySelectorAll('#months canvas')].filter(({ width }) => width).length === 2,
    );
    assert.deepEqual(await namesIn(tab), ['December 25, 2026', 'November 30, 2026']);
    await assertAxeClean(tab, 'the album');
    for (const [date, how] of [
      ['December 25', `3 × 2 in ${gentle} moves · 3 × 3 in ${full} moves`],
      ['November 30', '3 × 3'],
    ]) {
      await tab.page.click(`[aria-label^="${date}"]`);
      await tab.page.waitForSelector('#how-solved:not(:empty)');
      assert.equal(await textOf(tab, '#how-solved'), how);
      await assertAxeClean(tab, 'a picture of the album');
      await tab.page.keyboard.press('Escape');
      await tab.until((_, date) => document.activeElement.ariaLabel?.startsWith(date), date);
    }

    await tab.page.click('[aria-label^="November 30"]');
    await Promise.all([tab.page.waitForNavigation(), tab.page.click('#open-board')]);
    const { date, rows, canRedo } = await tab.state();
    assert.deepEqual([date, rows, canRedo], ['2026-11-30', 3, true]);
    assert.equal((await (await host.open('/play/')).state()).rows, 2);
  });

  for (const hasTouch of [true, false])
    it(`keeps the rest of a double ${hasTouch ? 'tap' : 'click'} off the board that it opens`, async () => {
      const tab = await host.open('/play/', { ...PHONE, hasTouch });
      await win(tab);
      await openAlbum(tab, 'Your pictures: 1');
      await tab.page.locator('#months button').click();
      await Promise.all([tab.page.waitForNavigation(), tab.page.click('#open-board')]);
      await tab.state();
      const undo = await tab.element(({ puzzle, control }) => control(puzzle, 'Undo'));
      const at = await undo.clickablePoint();
      const opened = await tab.page.evaluate(() => performance.timeOrigin / 1000);
      const solved = [];
      for (const [after, clickCount] of [
        [0.15, 2],
        [2, 1],
      ]) {
        const timestamp = opened + after;
        const press = { ...at, clickCount, button: 'left', timestamp };
        for (const isDown of [true, false])
          await (hasTouch
            ? tab.send('Input.dispatchTouchEvent', {
                type: isDown ? 'touchStart' : 'touchEnd',
                touchPoints: isDown ? [at] : [],
                timestamp,
              })
            : tab.send('Input.dispatchMouseEvent', {
                type: isDown ? 'mousePressed' : 'mouseReleased',
                ...press,
              }));
        await tab.run(({ puzzle, settle }) => settle(puzzle));
        solved.push((await tab.state()).solved);
      }
      assert.deepEqual(solved, [true, false]);
    });

  it('saves and shares a PNG of 2,048 px with no network, and is empty after a deletion elsewhere', async () => {
    const withSharing = beforeScripts(() =>
      Object.assign(navigator, {
        canShare: () => true,
        share: async (data) => (window.shared = data),
      }),
    );
    const tab = await host.open('/play/', { ...PHONE, ...withSharing });
    await win(tab);
    await tab.until(() => navigator.serviceWorker.controller);
    await tab.page.setOfflineMode(true);
    await tab.reload();
    await openAlbum(tab, 'Your pictures: 1');
    await tab.page.locator('#months button').click();
    await tab.page.click('#save-picture');
    await until(() => readdirSync(host.downloads).includes('puzzle-2026-12-25.png'));
    const png = readFileSync(`${host.downloads}/puzzle-2026-12-25.png`);
    assert.deepEqual(
      [png.readUInt32BE(16), png.readUInt32BE(20), png.length > 50_000],
      [2048, 2048, true],
    );
    await tab.page.click('#share-picture');
    await tab.until(
      (_, size) =>
        `${Object.keys(window.shared ?? {})}` === 'files' && window.shared.files[0].size === size,
      png.length,
    );
    await tab.page.click('#back-to-album');
    await (await host.open('/')).deleteProgress();
    await tab.page.bringToFront();
    await tab.page.waitForSelector('#album-empty', { visible: true });
    assert.deepEqual(await namesIn(tab), []);
  });

  it('holds only the pictures near the screen, however many there are', async () => {
    const tab = await host.open('/play/', PHONE);
    await tab.run(({ puzzle }, copy) => puzzle.importProgress(copy), solvedCopy(730));
    await openAlbum(tab, 'Your pictures: 730');
    await tab.run(() => document.querySelector('#months').scrollTo(0, 1e6));
    await tab.page.waitForSelector('[aria-label="December 25, 2024"] canvas:not([width="0"])');
    assert.ok((await namesIn(tab)).length < 100);
  });
});
