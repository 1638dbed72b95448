import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';

const AXE = readFileSync('node_modules/axe-core/axe.min.js', 'utf8');

/** Runs axe-core's WCAG 2.2 AA rules and best practices, with every animation at its end. */
export async function assertAxeClean(tab, label, selector = 'html') {
  if (!(await tab.peek(() => !!window.axe))) await tab.frame.evaluate(AXE);
  const violations = await tab.peek(async ({ puzzles }, selector) => {
    await Promise.all(puzzles.map(({ ready }) => ready));
    for (const animation of puzzles.flatMap(({ shadowRoot }) => shadowRoot.getAnimations()))
      animation.cancel();
    const { violations } = await window.axe.run(selector, {
      runOnly: ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa', 'best-practice'],
      resultTypes: ['violations'],
    });
    return violations.flatMap(({ nodes }) =>
      nodes.map(({ html, failureSummary }) => `${html} ${failureSummary}`),
    );
  }, selector);
  assert.deepEqual(violations, [], `${label}: ${violations.join('\n')}`);
}

/**
 * The contrast between the darkest and lightest pixels in the middle of an element, on screen.
 * axe-core cannot judge text over a gradient or a picture, and tiles have both.
 */
export async function contrastIn(tab, element) {
  const { x, y, width, height } = await element.boundingBox();
  const inset = Math.min(width, height) * 0.15;
  const [left, top] = await tab.peek(() => [scrollX, scrollY]);
  const clip = {
    x: left + x + inset,
    y: top + y + inset,
    width: width - 2 * inset,
    height: height - 2 * inset,
  };
  const png = await tab.page.screenshot({ clip, encoding: 'base64', captureBeyondViewport: false });
  return tab.peek(async (_, png) => {
    const bitmap = await createImageBitmap(
      await (await fetch(`data:image/png;base64,${png}`)).blob(),
    );
    const context = new OffscreenCanvas(bitmap.width, bitmap.height).getContext('2d');
    context.drawImage(bitmap, 0, 0);
    const { data } = context.getImageData(0, 0, bitmap.width, bitmap.height);
    const linear = (at) =>
      data[at] <= 10 ? data[at] / 3294.6 : ((data[at] / 255 + 0.055) / 1.055) ** 2.4;
    const luminances = Float64Array.from(
      { length: data.length / 4 },
      (_, pixel) =>
        0.2126 * linear(4 * pixel) +
        0.7152 * linear(4 * pixel + 1) +
        0.0722 * linear(4 * pixel + 2),
    ).sort();
    return (luminances.at(-1) + 0.05) / (luminances[0] + 0.05);
  }, png);
}
