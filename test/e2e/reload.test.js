import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { beforeScripts, pageOf, tag, useChromium } from '../support/tabs.js';

const host = useChromium();

/** The page's clock starts at this time and runs on. `jump` moves it, as waking from sleep does. */
const clockAt = (time) =>
  beforeScripts((time) => {
    const realNow = Date.now;
    let offset = Date.parse(time) - realNow();
    Date.now = () => realNow() + offset;
    window.jump = (time) => (offset = Date.parse(time) - realNow());
  }, time);

describe('reloading', () => {
  it('keeps a move made in the same task as a reload or navigation, 100 times of 100', async () => {
    const tab = await host.open(pageOf(tag('size="5" mode="practice"')));
    const { remaining } = await tab.run(({ puzzle }) => puzzle.hint());
    const positions = [(await tab.state()).tiles];
    for (let round = 1; round <= 100; round++) {
      await Promise.all([
        tab.page.waitForNavigation(),
        tab.run(({ puzzle, wander }, round) => {
          setTimeout(() => {
            wander(puzzle, 1);
            sessionStorage.left = JSON.stringify(puzzle.state);
            if (round % 2) location.reload();
            else location.assign(`?${round}`);
          });
        }, round),
      ]);
      const [left, found] = await tab.run(({ puzzle }) => [sessionStorage.left, puzzle.state]);
      assert.deepEqual(found, { ...JSON.parse(left), moves: round, hints: 1 });
      positions.push(found.tiles);
    }
    const kept = (await tab.records())
      .map(([, record]) => record)
      .find(({ moves }) => moves === 100);
    assert.ok(Math.abs(kept.route.slides.length - remaining) <= 100);
    const undone = await tab.run(({ puzzle }) => {
      const seen = [puzzle.state.tiles];
      while (puzzle.undo()) seen.unshift(puzzle.state.tiles);
      return seen;
    });
    assert.deepEqual(undone, positions);
  });

  it('keeps a move and reload that come while the records are being folded', async () => {
    const tab = await host.open(pageOf(tag('size="4"')));
    await Promise.all([
      tab.page.waitForNavigation(),
      tab.run(({ puzzle, wander, storedRecords }) => {
        let isFolding = false;
        const { getAll } = IDBObjectStore.prototype;
        IDBObjectStore.prototype.getAll = function (range) {
          const request = getAll.call(this, range);
          if (isFolding || this.transaction.mode === 'readonly') return request;
          isFolding = true;
          queueMicrotask(() => {
            wander(puzzle, 1);
            sessionStorage.left = JSON.stringify(puzzle.state);
            location.reload();
          });
          // As on a page that is gone before it hears the answer, the fold never finishes.
          const keepBusy = () => (this.count().onsuccess = keepBusy);
          keepBusy();
          return request;
        };
        setTimeout(async function move() {
          if (isFolding) return;
          wander(puzzle, 1);
          await storedRecords();
          setTimeout(move, 20);
        });
      }),
    ]);
    const [left, found] = await tab.run(({ puzzle }) => [sessionStorage.left, puzzle.state]);
    assert.deepEqual(found, JSON.parse(left));
  });

  it('restores an attempt of 100,000 moves', async () => {
    const tab = await host.open(pageOf(tag('size="4"')));
    await tab.wander(2);
    const [[key, record]] = await tab.records();
    const thereAndBack = { U: 'DU', D: 'UD', L: 'RL', R: 'LR' }[record.slides[1]];
    const long = { ...record, slides: record.slides + thereAndBack.repeat(49_499), moves: 99_000 };
    await tab.run(({ storeRecords }, records) => storeRecords(records), [[key, long]]);
    await tab.reload();
    const state = await tab.wander(1000);
    assert.equal(state.moves, 100_000);
    assert.deepEqual(await tab.reload(), state);
    await tab.choose('Undo');
    assert.equal((await tab.reload()).moves, 99_999);
  });
});

describe('the date', () => {
  it('gives the same daily, under the same date, from UTC−12 to UTC+14', async () => {
    const seen = new Set();
    for (const zone of ['Etc/GMT+12', 'America/St_Johns', 'UTC', 'Asia/Kolkata', 'Etc/GMT-14']) {
      const { before } = clockAt('2027-03-01T11:00Z');
      const tab = await host.open(undefined, {
        before: (tab) => Promise.all([before(tab), tab.page.emulateTimezone(zone)]),
      });
      const { date, start } = await tab.state();
      assert.match(await tab.text(), /Mar 1, 2027/);
      seen.add(`${date} ${start}`);
    }
    assert.equal(seen.size, 1);
  });

  it('lets a daily begun at 23:59 and finished at 00:01 keep its date, with today’s on offer', async () => {
    const tab = await host.open(undefined, clockAt('2026-12-31T23:59:00Z'));
    await tab.wander(1);
    await tab.run(async ({ puzzle, followHints }) => {
      window.jump('2027-01-01T00:01Z');
      await followHints(puzzle);
    });
    const { date, solved } = await tab.state();
    assert.deepEqual([date, solved], ['2026-12-31', true]);
    await tab.choose('Play today’s board');
    const today = await tab.state();
    assert.deepEqual([today.date, today.moves], ['2027-01-01', 0]);
  });

  it('rule 15: offers today’s board at midnight untouched, and after a spell in the background', async () => {
    const tab = await host.open(undefined, clockAt('2026-12-31T12:00Z'));
    const isOffered = ({ puzzle, control }) => !!control(puzzle, 'Play today’s board');
    await tab.wander(1);
    await host.open(pageOf('Another tab', ''));
    await tab.until(() => document.hidden);
    await tab.run(() => window.jump('2026-12-31T23:59:58Z'));
    await tab.page.bringToFront();
    await tab.until(isOffered);
    await tab.choose('Play today’s board');
    await tab.choose('Replace board');
    assert.equal(await tab.run(isOffered), false);
    await host.open(pageOf('Another tab', ''));
    await tab.run(() => window.jump('2027-01-02T09:00Z'));
    await tab.page.bringToFront();
    await tab.until(isOffered);
    assert.equal((await tab.state()).date, '2027-01-01');
  });

  it('names the next daily’s time in the player’s own time zone', async () => {
    const { before } = clockAt('2026-12-25T12:00Z');
    const tab = await host.open(undefined, {
      before: (tab) => Promise.all([before(tab), tab.page.emulateTimezone('America/New_York')]),
    });
    await tab.run(({ puzzle, followHints }) => followHints(puzzle));
    assert.match(await tab.text(), /arrives Friday.*7:00\sPM, your time/);
  });
});
