import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { assertAxeClean, contrastIn } from '../support/audit.js';
import { pageOf, useBrowser } from '../support/tabs.js';

const host = useBrowser();

describe('the demo', () => {
  for (const name of readdirSync('demo/pages')) {
    it(`shows ${name} on a small phone, light and dark, with every link in place`, async () => {
      const tab = await host.open(`/${name}`, { width: 320 });
      for (const value of ['light', 'dark']) {
        await tab.page.emulateMediaFeatures([{ name: 'prefers-color-scheme', value }]);
        await assertAxeClean(tab, `${name}, ${value}`);
      }
      const [width, links] = await tab.peek(() => [
        document.documentElement.scrollWidth,
        [...document.links].map((link) => link.getAttribute('href').split('#')[0]),
      ]);
      assert.equal(width, 320);
      assert.deepEqual(
        links.filter((link) => !existsSync(`dist/site/${link}`)),
        [],
      );
    });
  }

  it('puts the game first, and offers a snippet that works', async () => {
    const tab = await host.open('/', { width: 375, height: 667 });
    assert.ok(
      await tab.run(
        ({ puzzle, part }) => part(puzzle, 'board').getBoundingClientRect().bottom < 667,
      ),
    );
    await tab.play();
    const snippet = await tab.run(() => document.querySelector('pre').textContent);
    assert.equal(snippet.split('\n').length, 2);
    assert.ok(readFileSync('README.md', 'utf8').includes(snippet));
    await (await host.open(pageOf(snippet, ''))).play();
  });

  it('copies all that a theme needs with one button', async () => {
    await host.profile.overridePermissions(host.site.origin, [
      'clipboard-read',
      'clipboard-sanitized-write',
    ]);
    const themes = await host.open('/themes.html');
    await themes.page.click('.gallery section button');
    await themes.page.waitForSelector('::-p-text(Copied.)');
    const tab = await host.open(pageOf(await themes.run(() => navigator.clipboard.readText()), ''));
    const tray = await tab.run(
      ({ puzzle, part }) => getComputedStyle(part(puzzle, 'board')).backgroundColor,
    );
    assert.equal(tray, 'rgb(91, 55, 25)');
  });

  it('teaches each named move on a board that starts with it, and ends with a 15-puzzle', async () => {
    const tab = await host.open('/learn.html');
    const steps = await tab.run(({ puzzles, part }) =>
      puzzles.map((puzzle) => part(puzzle, 'coach').textContent),
    );
    const moves = [
      /home/,
      /row’s last two/,
      /trapped/,
      /column at a time/,
      /Three tiles are left/,
      /./,
    ];
    assert.deepEqual(
      steps.map((step, index) => moves[index].test(step)),
      moves.map(() => true),
    );
    assert.equal(await tab.run(({ puzzles }) => puzzles.at(-1).state.tiles.length), 16);
  });

  it('has a blog post with a picture puzzle', async () => {
    const tab = await host.open('/blog.html');
    await tab.until(({ puzzle, find }) => find(puzzle, 'canvas'));
    await tab.play();
  });

  it('has four distinct, legible themes made from public names alone', async () => {
    const [{ cssParts, cssProperties }] = JSON.parse(readFileSync('dist/custom-elements.json'))
      .modules[0].declarations;
    const known = [...cssParts, ...cssProperties].map(({ name }) => name);
    const css = readdirSync('demo/themes').map((name) =>
      readFileSync(`demo/themes/${name}`, 'utf8'),
    );
    const used = css.join('').match(/--[\w-]+|(?<=::part\()[\w-]+/g);
    assert.deepEqual(
      used.filter((name) => !known.includes(name)),
      [],
    );
    const tab = await host.open('/themes.html', { width: 1100, height: 2200 });
    const trays = await tab.run(({ puzzles, part }) =>
      puzzles.map((puzzle) => getComputedStyle(part(puzzle, 'board')).backgroundColor),
    );
    assert.equal(new Set(trays).size, 4);
    await tab.run(({ puzzles }) =>
      puzzles.forEach((puzzle) => (puzzle.board = '1 2 3/4 0 6/7 5 8')),
    );
    for (const index of trays.keys()) {
      for (const number of [1, 2, 8]) {
        const tile = await tab.element(
          ({ puzzles, tile }, index, number) => tile(puzzles[index], number),
          index,
          number,
        );
        assert.ok((await contrastIn(tab, tile)) >= 4.5, `theme ${index}, tile ${number}`);
      }
    }
  });
});
