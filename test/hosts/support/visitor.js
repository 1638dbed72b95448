// A visitor in Chromium, who plays with real clicks.

import assert from 'node:assert/strict';
import { after, before } from 'node:test';
import puppeteer from 'puppeteer-core';
import { chromiumOptions } from '../../../scripts/chromium.mjs';
import { serve } from '../../support/site.js';

const LONGEST_3_BY_3_ROUTE = 31;
const LOOPBACK_ONLY = '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1';

/** Runs Chromium for the length of the enclosing suite. */
export function useChromium() {
  let browser;
  before(async () => {
    const { args, ...options } = chromiumOptions();
    const defaultViewport = { width: 1280, height: 900 };
    browser = await puppeteer.launch({
      ...options,
      defaultViewport,
      args: [...args, LOOPBACK_ONLY],
    });
  });
  after(() => browser?.close());

  /** A page with its own cookies and storage. */
  const newPage = async () => (await browser.createBrowserContext()).newPage();

  /** Opens an address, hands the page to `use`, and then expects a clean console. */
  async function visit(url, use) {
    const page = await newPage();
    const complaints = [];
    const requests = [];
    page.on('pageerror', (error) => complaints.push(error.message));
    page.on('request', (request) => requests.push(request.url()));
    page.on('console', (message) => {
      if (['error', 'warn'].includes(message.type())) complaints.push(message.text());
    });
    await page.goto(url);
    await use(page, requests);
    assert.deepEqual(complaints, []);
    await page.browserContext().close();
  }

  async function visitFolder(folder, path, use) {
    const site = await serve(folder);
    await visit(site.origin + path, use).finally(() => site.close());
  }

  return { newPage, visit, visitFolder };
}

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
