import assert from 'node:assert/strict';
import { describe } from 'node:test';
import { inDepth, it } from '../support/depth.js';
import { besideGap, swapWithGap } from '../support/oracles.js';
import { pageOf, tag, useBrowser } from '../support/tabs.js';

const host = useBrowser();
const CENTRE_GAP = 'board="1 2 3/4 0 6/7 5 8"';

/** A phone, scrolled a little way down a long post. */
async function openPhone(attributes = CENTRE_GAP) {
  const page = pageOf(
    `<p style="height: 150px"></p>${tag(attributes)}<p style="height: 200vh">More</p>`,
  );
  const tab = await host.open(page, { width: 390, height: 800, hasTouch: true, isMobile: true });
  await tab.run(({ nextFrame }) => (scrollTo(0, 100), nextFrame().then(nextFrame)));
  let time = Date.now() / 1000;

  /** Real touch events. They carry their own times, so a gesture's speed is the same on any machine. */
  const touch = (type, points, ms = 0) =>
    tab.send('Input.dispatchTouchEvent', {
      type: `touch${type}`,
      touchPoints: points.map(([x, y], id) => ({ x, y, id })),
      timestamp: (time += ms / 1000),
    });

  return Object.assign(tab, {
    touch,
    centreOf: (text) =>
      tab.run(async ({ puzzle, control, settle }, text) => {
        await settle(puzzle);
        const { x, y, width, height } = control(puzzle, `${text}`).getBoundingClientRect();
        return [Math.round(x + width / 2), Math.round(y + height / 2)];
      }, text),
    async drag([x, y], [across, down], ms) {
      await touch('Start', [[x, y]], 1000);
      for (let step = 1; step <= 5; step++) {
        await touch('Move', [[x + (across * step) / 5, y + (down * step) / 5]], ms / 5);
      }
    },
    async tap(point) {
      await touch('Start', [point], 60);
      await touch('End', [], 40);
    },
    view: () =>
      tab.run(() => ({ top: scrollY, scale: visualViewport.scale, selected: `${getSelection()}` })),
    moves: (count) => tab.until(({ puzzle }, count) => puzzle.state.moves === count, count),
  });
}

const UNTOUCHED = { top: 100, scale: 1, selected: '' };

describe('touch', () => {
  it('drags a tile along its axis and commits once past a third, without scrolling', async () => {
    const phone = await openPhone();
    const [x, y] = await phone.centreOf(2);
    await phone.drag([x, y], [20, 55], 1500);
    assert.deepEqual(await phone.centreOf(2), [x, y + 55]);
    await phone.touch('End', [], 200);
    await phone.centreOf(2);
    const { tiles, moves } = await phone.state();
    assert.deepEqual([tiles[4], moves, await phone.view()], [2, 1, UNTOUCHED]);
  });

  inDepth('settles back from a drag that returns, and commits on a flick', async () => {
    const phone = await openPhone();
    const [x, y] = await phone.centreOf(4);
    await phone.drag([x, y], [60, 0], 1500);
    await phone.touch('Move', [[x + 10, y]], 500);
    await phone.touch('End', [], 200);
    assert.deepEqual([await phone.centreOf(4), (await phone.state()).moves], [[x, y], 0]);
    await phone.drag([x, y], [28, 40], 40);
    await phone.touch('End', [], 5);
    await phone.moves(1);
  });

  inDepth('takes quick taps on tiles and on Undo without zooming or selecting', async () => {
    const phone = await openPhone();
    const undo = await phone.centreOf('Undo');
    const places = [await phone.centreOf(2), await phone.centreOf(1), await phone.centreOf(4)];
    for (const [index, place] of places.entries()) {
      await phone.tap(place);
      await phone.moves(index + 1);
    }
    for (let count = 0; count < 3; count++) await phone.tap(undo);
    await phone.moves(0);
    assert.deepEqual(await phone.view(), UNTOUCHED);
  });

  inDepth('takes a press that strays under a third of a tile as a tap, however slow', async () => {
    const phone = await openPhone();
    for (const [index, [drift, ms]] of [
      [[12, 0], 100],
      [[0, 28], 1500],
      [[-25, 20], 300],
      [[0, 0], 900],
    ].entries()) {
      await phone.drag(await phone.centreOf(2), drift, ms);
      await phone.touch('End', [], 20);
      await phone.moves(index + 1);
    }
  });

  inDepth('scrolls the page from a tile that cannot move', async () => {
    const phone = await openPhone();
    await phone.drag(await phone.centreOf(7), [0, -120], 1000);
    await phone.touch('End', [], 200);
    await phone.until(() => scrollY > 150);
    assert.equal((await phone.state()).moves, 0);
  });

  inDepth('zooms on a pinch that starts on movable tiles, and moves nothing', async () => {
    const phone = await openPhone();
    const [[left, y], [right]] = [await phone.centreOf(4), await phone.centreOf(6)];
    await phone.touch('Start', [[left, y]]);
    await phone.touch(
      'Start',
      [
        [left, y],
        [right, y],
      ],
      20,
    );
    for (let spread = 10; spread <= 60; spread += 10) {
      await phone.touch(
        'Move',
        [
          [left - spread, y],
          [right + spread, y],
        ],
        30,
      );
    }
    await phone.touch('End', [], 200);
    await phone.until(() => visualViewport.scale > 1.1);
    assert.equal((await phone.state()).moves, 0);
  });

  inDepth('takes no harm from a cancelled touch or a second finger', async () => {
    const phone = await openPhone();
    const [home, other] = [await phone.centreOf(4), await phone.centreOf(5)];
    await phone.drag(home, [80, 0], 1000);
    await phone.touch('Cancel', [], 50);
    assert.deepEqual(await phone.centreOf(4), home);
    await phone.drag(home, [80, 0], 1000);
    await phone.touch('Start', [[home[0] + 80, home[1]], other], 50);
    await phone.touch('End', [], 50);
    assert.deepEqual([await phone.centreOf(4), (await phone.state()).moves], [home, 0]);
    await phone.touch('Start', [home], 1000);
    await phone.touch('End', [], 40);
    await phone.moves(1);
  });

  inDepth('drags a whole line with reach="line"', async () => {
    const phone = await openPhone('board="1 2 3/0 5 6/4 7 8" reach="line"');
    const [x, y] = await phone.centreOf(5);
    await phone.drag(await phone.centreOf(6), [-60, 0], 1000);
    assert.deepEqual(await phone.centreOf(5), [x - 60, y]);
    await phone.touch('End', [], 200);
    await phone.moves(2);
  });
});

/** Does things, and gives the properties that were animated meanwhile. */
async function animatedBy(tab, act) {
  await tab.run(({ puzzle }) => {
    const names = (window.animated = new Set());
    const note = (animation) =>
      animation.effect
        .getKeyframes()
        .forEach((frame) => Object.keys(frame).forEach((name) => names.add(name)));
    const { animate } = Element.prototype;
    Element.prototype.animate = function (...values) {
      const animation = animate.apply(this, values);
      note(animation);
      return animation;
    };
    const noteAll = () => puzzle.shadowRoot.getAnimations().forEach(note);
    new MutationObserver(noteAll).observe(puzzle.shadowRoot, { subtree: true, attributes: true });
  });
  await act();
  const names = await tab.run(() => [...window.animated]);
  return names.filter((name) => !/offset|easing|composite/i.test(name));
}

describe('motion', () => {
  inDepth('nudges a tile that cannot move, and animates only transforms in a move', async () => {
    const tab = await host.open(pageOf(tag(CENTRE_GAP)));
    assert.deepEqual(await animatedBy(tab, () => tab.choose('1')), ['transform']);
    assert.deepEqual(await animatedBy(tab, () => tab.choose('2')), ['transform']);
  });

  it('under prefers-reduced-motion nothing slides or animates', async () => {
    const tab = await host.open(pageOf(tag(CENTRE_GAP)));
    await tab.page.emulateMediaFeatures([{ name: 'prefers-reduced-motion', value: 'reduce' }]);
    const animated = await animatedBy(tab, async () => {
      for (const text of ['1', 'Hint', '5', '8', 'Review', 'Play']) await tab.choose(text);
      await tab.until(({ puzzle, visibleText }) => visibleText(puzzle).includes('Move 2 of 2'));
    });
    assert.deepEqual(animated, []);
  });

  it('keeps a double click from the link that a shorter card brings under it, and no other click', async () => {
    const link = '<a href="#followed" style="display: block; height: 900px">Next post</a>';
    const tab = await host.open(pageOf(tag() + link), { width: 375, height: 667 });
    await tab.choose('See the goal');
    const opener = await tab.element(({ puzzle, control }) => control(puzzle, 'See the goal'));
    await opener.scrollIntoView();
    const { x, y } = await opener.clickablePoint();
    const [timestamp, hashes] = [Date.now() / 1000 + 2, []];
    for (const [after, clickCount] of [
      [0, 1],
      [0.15, 2],
      [2, 1],
    ]) {
      const press = { x, y, clickCount, button: 'left', timestamp: timestamp + after };
      for (const type of ['mousePressed', 'mouseReleased'])
        await tab.send('Input.dispatchMouseEvent', { type, ...press });
      hashes.push(await tab.run(({ puzzle, settle }) => settle(puzzle).then(() => location.hash)));
    }
    assert.deepEqual(hashes, ['', '', '#followed']);
  });

  inDepth('lands 100 key presses, 10 ms apart, in order while tiles are sliding', async () => {
    const tab = await host.open(pageOf(tag('size="4"')));
    let { tiles } = await tab.state();
    await tab.run(({ puzzle, part, record }) => {
      part(puzzle, 'board').focus();
      window.events = record(puzzle, ['move']);
    });
    const [expected, presses] = [[], []];
    for (let count = 0; count < 100; count++) {
      const choices = besideGap(tiles).filter((tile) => tile !== expected.at(-1));
      const tile = choices[(count * count) % choices.length];
      const step = tiles.indexOf(tile) - tiles.indexOf(0);
      presses.push(
        tab.page.keyboard.press(
          `Arrow${{ 1: 'Right', 4: 'Down', '-1': 'Left', '-4': 'Up' }[step]}`,
        ),
      );
      expected.push(tile);
      tiles = swapWithGap(tiles, tile);
    }
    await Promise.all(presses);
    assert.deepEqual(await tab.run(() => window.events.map(([, { tile }]) => tile)), expected);
    assert.deepEqual((await tab.reload()).tiles, tiles);
  });
});
