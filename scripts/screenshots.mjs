// Redraws the pictures in docs/ from the built site: npm run screenshots

import puppeteer from 'puppeteer-core';
import { serve } from '../test/support/site.js';
import { pageOf, SCRIPT, Tab, tag } from '../test/support/tabs.js';
import { SKINS } from './build/pages.mjs';
import { chromiumOptions } from './chromium.mjs';

const HEAD = `${SCRIPT}<link rel="stylesheet" href="/site.css">
  <script>Date.now = () => Date.parse('2027-01-15T12:00Z')</script>
  <style>
    html, body { background: none; max-width: none }
    body main:not(#none) { display: flex; gap: 24px; width: max-content; max-width: none; padding: 0 }
  </style>`;

const PICTURES = {
  screenshot:
    tag('size="4" theme="light" style="width: 620px"') +
    tag('image="/pictures/lighthouse.svg" theme="dark" style="width: 328px"'),
  themes: Object.entries(SKINS)
    .map(([name, { theme }]) =>
      tag(`class="${name}" theme="${theme}" save="off" style="width: 320px"`),
    )
    .join(''),
};

/** Follows hints for about half of the way, and leaves the next one showing. */
async function playHalfway({ puzzles, settle, until, find }) {
  for (const puzzle of puzzles) {
    await until(() => !puzzle.image || find(puzzle, 'canvas'));
    let hint = await puzzle.hint();
    for (const half = hint.remaining * 0.45; hint.remaining > half; hint = await puzzle.hint()) {
      puzzle.slide(hint.tile);
    }
    await settle(puzzle);
  }
}

const [browser, site] = [await puppeteer.launch(chromiumOptions()), await serve()];
for (const [name, markup] of Object.entries(PICTURES)) {
  const page = await browser.newPage();
  await page.setViewport({ width: 1300, height: 700, deviceScaleFactor: 1.5 });
  await page.goto(site.add(`/${name}-picture.html`, pageOf(markup, HEAD)));
  await new Tab(page).run(playHalfway);
  await (await page.$('main')).screenshot({ path: `docs/${name}.png`, omitBackground: true });
}
await browser.close();
site.close();
