import assert from 'node:assert/strict';
import { it } from 'node:test';
import { useBrowser } from '../support/tabs.js';

const host = useBrowser();

it('the home page’s headline keeps off the links and the puzzle, when the browser’s text is large', async () => {
  const before = (tab) => tab.send('Page.setFontSizes', { fontSizes: { standard: 24 } });
  for (const [width, height] of [
    [320, 568],
    [667, 320],
    [1280, 800],
  ]) {
    const tab = await host.open('/', { width, height, before });
    const spilling = await tab.page.$eval('.pitch', (pitch) => {
      const { top, bottom } = pitch.getBoundingClientRect();
      return [...pitch.children].flatMap((child) => {
        const box = child.getBoundingClientRect();
        return box.top < top - 1 || box.bottom > bottom + 1 ? child.localName : [];
      });
    });
    assert.deepEqual(spilling, [], `at ${width} px`);
  }
});
