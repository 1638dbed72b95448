// Plays with real clicks, given a Puppeteer handle of the puzzle.

import assert from 'node:assert/strict';

const LONGEST_3_BY_3_ROUTE = 31;

export async function readyPuzzle(page, selector = 'slide-puzzle') {
  const puzzle = await page.waitForSelector(`${selector}:defined`);
  await puzzle.evaluate((element) => element.ready);
  return puzzle;
}

/** `visible` makes Puppeteer look on each frame. It sees no mutations inside a shadow root. */
export const shownIn = (puzzle, selector) =>
  puzzle.waitForSelector(`>>> ${selector}`, { visible: true });

export const stateOf = (puzzle) => puzzle.evaluate((element) => element.state);

export const propertyOf = (puzzle, name) => puzzle.evaluate((element, key) => element[key], name);

export const colourOf = (puzzle, name) =>
  puzzle.evaluate((element, key) => element.style.getPropertyValue(`--slide-puzzle-${key}`), name);

/** The first button's label, which tells the language. */
export const undoLabelOf = (puzzle) =>
  puzzle.$eval('>>> [part=controls] button', (button) => button.textContent);

/** Asks for a hint and clicks the tile that it marks. */
export async function followHint(puzzle) {
  const { moves } = await stateOf(puzzle);
  await (await puzzle.$('>>> hint-panel button')).click();
  await (await shownIn(puzzle, '[part~=tile-hinted]')).click();
  assert.equal((await stateOf(puzzle)).moves, moves + 1);
}

export async function winWithHints(puzzle) {
  const start = await stateOf(puzzle);
  assert.deepEqual({ size: start.size, solved: start.solved }, { size: 3, solved: false });
  for (let move = 0; move < LONGEST_3_BY_3_ROUTE && !(await stateOf(puzzle)).solved; move++) {
    await followHint(puzzle);
  }
  assert.deepEqual((await stateOf(puzzle)).tiles, [1, 2, 3, 4, 5, 6, 7, 8, 0]);
}
