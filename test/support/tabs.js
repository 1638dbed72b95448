// Page-level tests: a real browser, a pinned date, a fresh profile and site for each test, and a console that must stay clean.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { after, afterEach, beforeEach } from 'node:test';
import { transformSync } from 'esbuild';
import { leaveBrowser, openBrowser } from './browser.js';
import { temporaryFolder } from './folders.js';
import { serve } from './site.js';

export const SCRIPT = '<script src="/slide-puzzle.js" defer></script>';

export const pageOf = (body, head = SCRIPT) =>
  `<!doctype html><html lang="en"><head><meta charset="utf-8"><title>Host</title>
  <meta name="viewport" content="width=device-width">${head}</head><body><main>${body}</main></body></html>`;

export const tag = (attributes = '') => `<slide-puzzle ${attributes}></slide-puzzle>`;

/** Chromium on Linux has no Web Share, and says so of any iframe that allows it. */
const NO_WEB_SHARE = "Unrecognized feature: 'web-share'.";

const isFirefox = process.env.ENGINE === 'firefox';
/** Test options for what needs the DevTools protocol, or the site's public name. */
export const CHROMIUM_ONLY = { skip: isFirefox && 'needs the DevTools protocol' };

/** The page's clock starts at this time and runs on. `jump` moves it, as waking from sleep does. */
function setClock(time) {
  const realNow = Date.now;
  let offset = Date.parse(time) - realNow();
  Date.now = () => realNow() + offset;
  window.jump = (time) => (offset = Date.parse(time) - realNow());
}

const HELPERS = transformSync(readFileSync('test/support/page-helpers.js', 'utf8'), {
  format: 'iife',
  globalName: 'helpers',
}).code;

/** A page or a frame with a puzzle. Work is given the page helpers, `puzzle` and `puzzles`. */
export class Tab {
  constructor(page, frame = page) {
    this.page = page;
    this.frame = frame;
  }

  #script(work, values, waits) {
    return `(async () => {
      ${HELPERS}
      ${waits ? `await helpers.until(() => document.querySelector('slide-puzzle:defined'));` : ''}
      const puzzles = [...document.querySelectorAll('slide-puzzle')];
      ${waits ? 'await Promise.all(puzzles.map(({ ready }) => ready));' : ''}
      return (${work})({ ...helpers, puzzle: puzzles[0], puzzles }, ...${JSON.stringify(values)});
    })()`;
  }

  /** Runs work in the page once its puzzles are ready. */
  run(work, ...values) {
    return this.frame.evaluate(this.#script(work, values, true));
  }

  /** Runs work without waiting for any puzzle. */
  peek(work, ...values) {
    return this.frame.evaluate(this.#script(work, values, false));
  }

  until(condition, ...values) {
    return this.run(
      `(all, ...values) => all.until(() => (${condition})(all, ...values))`,
      ...values,
    );
  }

  state() {
    return this.run(({ puzzle }) => puzzle.state);
  }

  text() {
    return this.run(({ puzzle, visibleText }) => visibleText(puzzle));
  }

  wander(count) {
    return this.run(({ puzzle, wander }, count) => (wander(puzzle, count), puzzle.state), count);
  }

  records() {
    return this.peek(({ storedRecords }) => storedRecords());
  }

  /** Waits until nothing is on its way to IndexedDB. */
  written() {
    return this.peek(({ written }) => written());
  }

  /** Picks an element once nothing is sliding, so that a click on it cannot land elsewhere. */
  async element(pick, ...values) {
    await this.run(({ puzzles, settle }) => Promise.all(puzzles.map(settle)));
    return this.frame.evaluateHandle(this.#script(pick, values, true));
  }

  /** Clicks the control with this text, with the real mouse. */
  async choose(text) {
    const control = await this.element(({ puzzle, control }, text) => control(puzzle, text), text);
    assert.ok(control.asElement(), `No control says "${text}"`);
    await control.click();
  }

  async deleteProgress() {
    for (const text of ['Saves and privacy', 'Delete saved progress', 'Delete'])
      await this.choose(text);
  }

  async reload() {
    await this.page.reload();
    return this.state();
  }

  async inFrame() {
    return new Tab(this.page, await (await this.page.waitForSelector('iframe')).contentFrame());
  }

  async send(method, parameters) {
    this.session ??= await this.page.createCDPSession();
    return this.session.send(method, parameters);
  }

  /** The bytes of every canvas that is still alive, in the document or not, at each of these sizes in turn. */
  async canvasBytesAt(sizes) {
    const bytes = [];
    for (const size of sizes) {
      await this.run(({ puzzle }, size) => void (puzzle.size = size), size);
      await this.until(({ puzzle, find }) => find(puzzle, '[part~=tile] canvas'));
      await this.run(({ nextFrame }) => nextFrame().then(nextFrame));
      await this.send('HeapProfiler.collectGarbage');
      const prototype = await this.page.evaluateHandle(() => HTMLCanvasElement.prototype);
      const canvases = await this.page.queryObjects(prototype);
      const total = (all) => all.reduce((sum, { width, height }) => sum + 4 * width * height, 0);
      bytes.push(await canvases.evaluate(total));
      await canvases.dispose();
    }
    return bytes;
  }

  /** A click on a tile, a hint and a move by keyboard. Returns the state after them. */
  async play() {
    const { moves, hints } = await this.state();
    await (await this.element(({ puzzle, part }) => part(puzzle, 'tile-movable'))).click();
    await (
      await this.element(({ puzzle, find }) =>
        find(puzzle, 'hint-panel button, slide-puzzle-hint-panel button'),
      )
    ).click();
    await this.until(({ puzzle, part }) => part(puzzle, 'tile-hinted'));
    await (await this.element(({ puzzle, part }) => part(puzzle, 'tile-hinted'))).press('Enter');
    const state = await this.state();
    assert.deepEqual([state.moves, state.hints], [moves + 2, hints + 1]);
    return state;
  }
}

/** Sets up a test file. A test that expects console messages takes them out of `problems`. */
export function useBrowser() {
  let browser;
  let pages = 0;
  async function newProfile() {
    browser ??= await openBrowser();
    return browser.createBrowserContext({
      downloadBehavior: { policy: 'allow', downloadPath: host.downloads },
    });
  }
  const host = {
    problems: [],
    downloads: temporaryFolder(),
    newProfile,

    /** Opens an address, or markup as a new page of the site. */
    async open(
      target = pageOf(tag()),
      {
        headers,
        before,
        now = '2026-12-25T12:00Z',
        profile = host.profile,
        waitUntil,
        width = 800,
        height = 900,
        ...device
      } = {},
    ) {
      const page = await profile.newPage();
      const tab = new Tab(page);
      page.on('pageerror', (error) => host.problems.push(`Uncaught: ${error.message}`));
      page.on('console', (message) => {
        const isProblem = ['error', 'warn'].includes(message.type());
        if (isProblem && message.text() !== NO_WEB_SHARE) host.problems.push(message.text());
      });
      await page.setViewport({ width, height, ...device });
      await page.evaluateOnNewDocument(setClock, now);
      await before?.(tab);
      const isMarkup = target.startsWith('<');
      const url = isMarkup ? host.site.add(`/page-${++pages}.html`, target, { headers }) : target;
      await page.goto(new URL(url, host.site.origin).href, { waitUntil });
      return tab;
    },

    /** A page with cookies and storage of its own, which outlasts the test and may log what it likes. */
    newPage: async () => (await newProfile()).newPage(),

    /** Opens an address in a profile of its own, and hands `use` the page and what it has requested. */
    async visit(url, use) {
      const [profile, requests] = [await newProfile(), []];
      const before = ({ page }) => page.on('request', (request) => requests.push(request.url()));
      const { page } = await host.open(url, { profile, before, width: 1280 });
      await use(page, requests);
      await profile.close();
    },

    async visitFolder(folder, path, use) {
      const site = await serve(folder);
      await host.visit(site.origin + path, use).finally(() => site.close());
    },

    /** Another origin on loopback, closed with the test. */
    async otherSite(context) {
      const site = await serve();
      context.after(site.close);
      return site;
    },
  };
  after(() => browser && leaveBrowser(browser));
  beforeEach(async () => {
    [host.profile, host.site] = [await newProfile(), await serve()];
  });
  afterEach(async () => {
    await host.profile.close();
    host.site.close();
    assert.deepEqual(host.problems.splice(0), []);
  });
  return host;
}

/** An option for `open` that runs a function in the page before any script of its own. */
export const beforeScripts = (prepare, ...values) => ({
  before: ({ page }) => page.evaluateOnNewDocument(prepare, ...values),
});

/** Solves the open board by its hints, and gives them. */
export const win = (tab) => tab.run(({ puzzle, followHints }) => followHints(puzzle));
