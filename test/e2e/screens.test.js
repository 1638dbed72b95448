import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe } from 'node:test';
import { inDepth, it } from '../support/depth.js';
import { assertPlacesHeld } from '../support/layouts.js';
import { pageOf, SCRIPT, tag, useBrowser, win } from '../support/tabs.js';

const host = useBrowser();
const FLUSH = `${SCRIPT}<style>body { margin: 0; font-family: system-ui }</style>`;

/** Those of the parts, or the controls with these texts, that are not wholly on the screen. */
const outOfView = (tab, ...names) =>
  tab.run(async ({ puzzle, part, control, settle }, names) => {
    await settle(puzzle);
    return names.filter((name) => {
      const { top, bottom } = (part(puzzle, name) ?? control(puzzle, name)).getBoundingClientRect();
      return top < -1 || bottom > innerHeight + 1;
    });
  }, names);

describe('screens', () => {
  for (const [width, height] of [
    [360, 640],
    [1366, 700],
    [740, 360],
  ]) {
    inDepth(
      `shows the board, the result and its main action at ${width} × ${height}, and what is opened`,
      async () => {
        const tab = await host.open(pageOf(tag(), FLUSH), { width, height });
        await win(tab);
        assert.deepEqual(await outOfView(tab, 'board', 'result', 'Share result'), []);
        await tab.choose('See the goal');
        assert.deepEqual(await outOfView(tab, 'goal'), []);
        await tab.choose('How to play');
        // On the shortest screen the help is taller than the screen, and its start is what shows.
        assert.deepEqual(
          await outOfView(tab, height > 400 ? 'Arrow keys move the tile' : 'Teach me'),
          [],
        );
        const later = await host.open(pageOf(tag(), FLUSH), {
          width,
          height,
          now: '2026-12-26T12:00Z',
        });
        assert.deepEqual(await outOfView(later, 'board', 'result', 'Play today’s board'), []);
      },
    );
  }

  it('brings the board back into view for an earlier date, and for the coach’s first step', async () => {
    const tab = await host.open(pageOf(tag(), FLUSH), { width: 360, height: 640 });
    await tab.choose('Earlier boards');
    await tab.until(({ puzzle, find }) => find(puzzle, '.weeks'));
    await (await tab.element(({ puzzle, day }) => day(puzzle, '2026-12-24'))).click();
    assert.deepEqual(await outOfView(tab, 'status', 'board'), []);
    await tab.until(({ puzzle, spoken }) => spoken(puzzle).includes('3 by 3. Dec 24, 2026. Row 1'));
    assert.equal(
      await tab.run(({ puzzle }) => puzzle.shadowRoot.activeElement.part.value),
      'board',
    );
    for (const text of ['How to play', 'Teach me']) await tab.choose(text);
    assert.deepEqual(await outOfView(tab, 'board', 'coach'), []);
  });

  inDepth('brings the coach’s words and the board into view on a phone held sideways', async () => {
    const tab = await host.open(pageOf(tag(), FLUSH), { width: 640, height: 360 });
    for (const text of ['How to play', 'Teach me']) await tab.choose(text);
    assert.deepEqual(await outOfView(tab, 'board', 'coach'), []);
  });

  it('keeps the whole board in view with the goal, down to 360 × 560', async () => {
    const body = `<p style="height: 300px"></p>${tag('image="/pictures/balloon.svg"')}<p style="height: 900px"></p>`;
    const tab = await host.open(pageOf(body, FLUSH), { width: 360, height: 560 });
    await tab.choose('See the goal');
    assert.deepEqual(await outOfView(tab, 'board', 'goal'), []);
  });

  inDepth('brings the result into view after a win by dragging', async () => {
    const body = `<p style="height: 150px; margin: 0"></p>${tag('board="1 2 3/4 5 6/7 0 8"')}`;
    const tab = await host.open(pageOf(body, FLUSH), { width: 360, height: 600, hasTouch: true });
    const { x, y } = await (await tab.element(({ puzzle, tile }) => tile(puzzle, 8))).boundingBox();
    await tab.page.touchscreen.touchStart(x + 50, y + 30);
    for (const left of [20, 50, 90]) await tab.page.touchscreen.touchMove(x + 50 - left, y + 30);
    await tab.page.touchscreen.touchEnd();
    await tab.until(({ puzzle }) => puzzle.state.solved);
    assert.deepEqual(await outOfView(tab, 'board', 'result'), []);
  });

  inDepth(
    'scales its text with the browser’s font size, and lets no label collide or spill',
    async () => {
      const address = host.site.add(
        '/large.html',
        pageOf(tag('size="4"'), `${FLUSH}<style>html { font-size: 8px }</style>`),
      );
      for (const [target, width, standard] of [
        [address, 320, 24],
        [address, 620, 24],
        ['/embed.html?sizes=3-8', 390, 16],
      ]) {
        const before = (tab) => tab.send('Page.setFontSizes', { fontSizes: { standard } });
        const tab = await host.open(target, { width, height: 664, before });
        const [size, faults] = await tab.run(async ({ puzzle, find, findAll }) => {
          await puzzle.hint().then(() => puzzle.ready);
          const boxes = findAll(puzzle, '[part~=button], label').map((each) => [
            each,
            each.getBoundingClientRect(),
          ]);
          const meet = (a, b) =>
            a.left < b.right - 1 &&
            b.left < a.right - 1 &&
            a.top < b.bottom - 1 &&
            b.top < a.bottom - 1;
          const faults = boxes.filter(
            ([each, box]) =>
              each.scrollWidth > each.clientWidth + 1 ||
              box.right > innerWidth ||
              boxes.some(([other, second]) => other !== each && meet(box, second)),
          );
          return [
            getComputedStyle(find(puzzle, '.surface')).fontSize,
            faults.map(([each]) => each.textContent),
          ];
        });
        assert.deepEqual([size, faults], [`${0.875 * standard}px`, []]);
      }
    },
  );

  inDepth('fits a short screen whole, as its placeholder says', async () => {
    const css = readFileSync('dist/placeholder.css', 'utf8');
    const markup = tag() + tag('image="/pictures/balloon.svg"');
    for (const height of [260, 360]) {
      const tab = await host.open(pageOf(markup, `<style>${css}</style>`), { width: 740, height });
      const measure = ({ puzzles }) => puzzles.map(({ offsetHeight }) => offsetHeight);
      const reserved = await tab.peek(measure);
      await tab.page.addScriptTag({ url: '/slide-puzzle.js' });
      assert.deepEqual(await tab.run(measure), reserved);
      assert.ok(Math.max(...reserved) <= 360, `${reserved}`);
    }
  });

  inDepth('has its place held in a flex row, a float, a grid and a table', async () => {
    const puzzle = '<slide-puzzle>This puzzle needs JavaScript.</slide-puzzle>';
    const layouts = [
      `<div style="display: flex">${puzzle}</div>`,
      `<div style="display: flex; flex-direction: column; align-items: center">${puzzle}</div>`,
      `<div style="display: flex">${puzzle}<p>Words beside it</p></div>`,
      `<div style="display: flow-root">${tag('style="float: right" heading="Afloat"')}</div>`,
      `<div style="display: inline-block">${tag('hide="all"')}</div>`,
      `<div style="display: grid; place-items: center">${puzzle}</div>`,
      `<table><tr><td>${puzzle}</td></tr></table>`,
    ];
    const head = `${FLUSH}<link rel="stylesheet" href="/placeholder.css">`;
    await assertPlacesHeld((await host.open(pageOf(layouts.join(''), head))).page);
  });

  inDepth('has its place held in a room, and with larger text', async () => {
    const styles = [315, 450, 501, 607, 700, 900].map((px) => `--slide-puzzle-max-height: ${px}px`);
    styles.push('--slide-puzzle-text-size: 17.5px', `${styles[3]}; --slide-puzzle-text-size: 21px`);
    const markup = ['', 'image="/pictures/balloon.svg" heading="Aloft"', 'hide="pickers"'].flatMap(
      (attributes) => styles.map((style) => tag(`${attributes} style="${style}"`)),
    );
    const head = `${FLUSH}<link rel="stylesheet" href="/placeholder.css">`;
    await assertPlacesHeld((await host.open(pageOf(markup.join(''), head))).page);
  });

  it('keeps the released heights, matches its placeholder, and never jumps as it widens', async () => {
    const css = readFileSync('dist/placeholder.css', 'utf8');
    const markup = tag() + tag('image="/pictures/balloon.svg" size="4"') + tag('hidden');
    const tab = await host.open(
      pageOf(markup, `<style>${css} body { font-family: system-ui }</style>`),
    );
    const widths = [200, 240, 320, 390, 430, 499, 500, 595, 596, 620];
    const measure = ({ puzzles }, widths) =>
      widths.map((width) => {
        document.querySelector('main').style.width = `${width}px`;
        const board = puzzles[0].shadowRoot?.querySelector('[part=board]').offsetWidth;
        return {
          heights: puzzles.map(({ offsetHeight }) => offsetHeight),
          board,
          overflow: puzzles[0].scrollWidth - width,
        };
      });
    const reserved = await tab.peek(measure, widths);
    await tab.page.addScriptTag({ url: '/slide-puzzle.js' });
    const drawn = await tab.run(measure, widths);
    assert.deepEqual(
      drawn.map(({ heights }) => heights),
      reserved.map(({ heights }) => heights),
    );
    for (const [index, width] of widths.entries()) {
      const { heights, board, overflow } = drawn[index];
      if (width >= 240 && width <= 430) assert.deepEqual(heights, [width + 248, width + 292, 0]);
      if (width === 620) assert.deepEqual(heights, [620, 620, 0]);
      assert.ok(board >= (drawn[index - 1]?.board ?? 0) && overflow === 0, `${width} px`);
    }
  });
});
