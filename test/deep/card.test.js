// The card's edges that need a whole page: a wide screen, real time, the keys and a printer.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { beforeScripts, pageOf, SCRIPT, tag, useBrowser, win } from '../support/tabs.js';

const host = useBrowser();
const WITH_SCENES = `${SCRIPT}<script src="/slide-puzzle-scenes.js" defer></script>`;

describe('the card', () => {
  it('keeps Undo in one place through a win, on a wide screen', async () => {
    const tab = await host.open(pageOf(tag()), { width: 1280 });
    const moves = (await win(tab)).length;
    const { x, y } = await (
      await tab.element(({ puzzle, control }) => control(puzzle, 'Undo'))
    ).boundingBox();
    for (let presses = 1; presses <= 4; presses++) {
      await tab.page.mouse.click(x + 60 + presses, y + 20);
      assert.equal((await tab.state()).moves, moves - presses);
    }
  });

  it('offers "Bring my attempt back" beside a hint too, and then gives the board the focus', async () => {
    const tab = await host.open();
    await tab.run(
      ({ puzzle, wander }) => (
        wander(puzzle, 9),
        puzzle.restart(),
        wander(puzzle, 1),
        puzzle.hint()
      ),
    );
    await (
      await tab.element(({ puzzle, control }) => control(puzzle, 'Bring my attempt back'))
    ).press('Enter');
    assert.deepEqual(
      await tab.run(({ puzzle, focused }) => [puzzle.state.moves, focused(puzzle)?.part.value]),
      [9, 'board'],
    );
  });

  it('has the coach name the key for its first arrow, whichever way the keys work', async () => {
    const KEYS = { '↑': 'ArrowUp', '→': 'ArrowRight', '↓': 'ArrowDown', '←': 'ArrowLeft' };
    for (const arrows of ['gap', 'tile']) {
      const tab = await host.open(
        pageOf(tag(`coach save="off" shuffle="medium" arrows="${arrows}"`)),
      );
      assert.doesNotMatch(await tab.text(), /Press/);
      await tab.run(({ puzzle }) => puzzle.focus());
      await tab.page.keyboard.press('p');
      for (let presses = 0; !(await tab.state()).solved; presses++) {
        assert.ok(presses < 100);
        await tab.page.keyboard.press(KEYS[/Press (.)/.exec(await tab.text())[1]]);
      }
      assert.equal((await tab.state()).hints, 0);
    }
  });

  it('takes "Result copied." off the board again', async () => {
    const tab = await host.open(
      pageOf(tag('shuffle="light"')),
      beforeScripts(() => (navigator.clipboard.writeText = async () => {})),
    );
    await win(tab);
    await tab.choose('Share result');
    await tab.until(({ puzzle, find }) => find(puzzle, '.stage > .badge'));
    await tab.until(({ puzzle, find }) => !find(puzzle, '.stage > .badge'));
  });

  it('shows a day’s picture at every size, with its number on it', async () => {
    const tab = await host.open(pageOf(tag('scenes'), WITH_SCENES));
    await win(tab);
    await tab.choose('Try the 4 × 4');
    await tab.choose('Earlier boards');
    await tab.until(({ puzzle, find }) => find(puzzle, '[part~=day] canvas'));
    const [name, parts, isInside] = await tab.run(({ puzzle, day }) => {
      const button = day(puzzle, '2026-12-25');
      const [picture, number] = [...button.children].map((each) => each.getBoundingClientRect());
      return [
        button.ariaLabel,
        button.part.value,
        number.top >= picture.top && number.bottom <= picture.bottom,
      ];
    });
    assert.match(name, /untouched, solved at another size$/);
    assert.deepEqual([parts, isInside], ['day', true]);
  });

  it('tries a picture again when the reader is back online', async () => {
    const tab = await host.open(pageOf(tag('image="/late.svg"')));
    await tab.until(({ puzzle, visibleText }) => /not shown/.test(visibleText(puzzle)));
    host.site.add('/late.svg', readFileSync('demo/pictures/balloon.svg'));
    for (const isOffline of [true, false]) await tab.page.setOfflineMode(isOffline);
    await tab.until(({ puzzle, find }) => find(puzzle, '[part~=tile] canvas'));
    assert.doesNotMatch(await tab.text(), /not shown/);
    host.problems.length = 0;
  });

  it('prints the heading, the board and the goal, and nothing to press', async () => {
    const tab = await host.open(pageOf(tag('heading="Ours"')));
    await tab.run(() => dispatchEvent(new Event('beforeprint')));
    await tab.page.emulateMediaType('print');
    const text = (await tab.text()).replace(/Row.*/g, '').replace(/\s/g, '');
    assert.match(text, /^Ours\d{8}12345678$/);
    await tab.run(() => dispatchEvent(new Event('afterprint')));
    await tab.page.emulateMediaType('screen');
    assert.equal(await tab.run(({ puzzle, part }) => part(puzzle, 'goal')), null);
  });
});
