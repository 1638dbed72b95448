// One walk of the sweep: a page, a screen and a language by chance, and then steps by chance, with every check after each.

import { resolve } from 'node:path';
import { seededRandom } from '../../../src/engine/random.ts';
import { pageOf, tag } from '../tabs.js';
import { installSweep } from './in-page.js';

const SCREENS = [
  [320, 568],
  [375, 667],
  [844, 390],
  [667, 320],
  [1280, 800],
];
const LANGUAGES = ['en', 'de', 'fr', 'ar', 'ja'];
const KEYS = [
  'Enter',
  'Space',
  'Escape',
  'ArrowUp',
  'ArrowDown',
  'ArrowLeft',
  'ArrowRight',
  'h',
  'Tab',
];
const TEXTS = [
  'LOVE YOU MUM',
  'Donaudampfschifffahrt fährt heute nicht mehr ab',
  'عيد ميلاد سعيد',
  '4x3',
  'x'.repeat(70),
];
const PHOTO = resolve('demo/pictures/sunflower.svg');
const ENDING =
  'heading="Station three of the hunt" solved-text="Look under the steps." solved-url="/next" solved-label="Tell us that you found it"';
const TILES = [
  'shuffle="light"',
  'shuffle="light" mode="practice" coach',
  'shuffle="light" scenes sizes="3 4x3"',
  `image="/pictures/balloon.svg" board="4 1 3/7 2 6/5 8 0" ${ENDING}`,
  `labels="LOVE/YOU!/MUM♥" board="1 2 3 4/9 5 0 8/10 7 6 11" ${ENDING}`,
  'labels="Mercury Venus Earth / Mars the_asteroid_belt Jupiter / Saturn Uranus" shuffle="light"',
  'labels="שלום/עולם" shuffle="light" hide="goal"',
];
const KINDS = ['numbers', 'picture&new', 'words', 'greeting', 'series', 'scenes'];

/** Each gives an address or a page, and what to put in Web Storage first. */
const PLACES = {
  card(oneOf) {
    const lang = oneOf(LANGUAGES);
    const scripts = [
      'slide-puzzle',
      'slide-puzzle-scenes',
      ...(lang === 'en' ? [] : [`locales/${lang}`]),
    ];
    const head = scripts.map((name) => `<script src="/${name}.js" defer></script>`).join('');
    const style = `style="--slide-puzzle-text-size: ${oneOf([14, 14, 20])}px"`;
    const puzzle = tag(`lang="${lang}" ${oneOf(TILES)} ${style}`);
    return { target: pageOf(puzzle, head), title: puzzle };
  },
  play(oneOf, seed) {
    const target = seed % 7 ? '/play/' : '/play/?slide-puzzle=1.0.daily.4x4.2026-12-20';
    const stored = {
      language: oneOf(LANGUAGES),
      textSize: oneOf(['usual', 'large', 'larger']),
      isGentle: oneOf([true, false]),
      showsScenes: true,
    };
    return {
      target,
      stored,
      hasPhoto: oneOf([true, false]),
      title: `${target} ${JSON.stringify(stored)}`,
    };
  },
  builder(oneOf) {
    const target = `/builder.html#what=${oneOf(KINDS)}`;
    return { target, title: target };
  },
};

/** Presses carry their own times, so a busy machine cannot pull a double tap apart, or push two taps together. */
function pointerOf(tab, isTouch) {
  let timestamp = Date.now() / 1000;
  return async ({ x, y }, count = 1) => {
    timestamp += count > 1 ? 0.15 : 2;
    for (const isDown of [true, false]) {
      const at = { timestamp: timestamp + (isDown ? 0 : 0.03) };
      await (isTouch
        ? tab.send('Input.dispatchTouchEvent', {
            type: isDown ? 'touchStart' : 'touchEnd',
            touchPoints: isDown ? [{ x, y }] : [],
            ...at,
          })
        : tab.send('Input.dispatchMouseEvent', {
            type: isDown ? 'mousePressed' : 'mouseReleased',
            x,
            y,
            button: 'left',
            clickCount: count,
            ...at,
          }));
    }
    await tab.page.evaluate(() => window.sweep.settle());
  };
}

/** Gives nothing, or the faults with the steps that led to them. */
export async function walk(host, seed, length) {
  const random = seededRandom(`sweep ${seed}`);
  const oneOf = (all) => all[random(all.length)];
  const { target, stored, hasPhoto, title } = Object.values(PLACES)[seed % 3](oneOf, seed);
  const [width, height] = oneOf(SCREENS);
  const hasTouch = width < 1000;
  const steps = [`${title} at ${width} × ${height}`];
  const report = (fault) => `Seed ${seed}: ${fault}\n    ${steps.join('\n    ')}`;
  const profile = await host.newProfile();
  const before = async (tab) => {
    await tab.page.evaluateOnNewDocument(installSweep, seed);
    if (stored)
      await tab.page.evaluateOnNewDocument(
        (text) => (localStorage['slide-puzzle-play'] ??= text),
        JSON.stringify(stored),
      );
    await tab.send('Page.enable');
    await tab.send('Page.setInterceptFileChooserDialog', { enabled: true });
    tab.session.on('Page.fileChooserOpened', ({ backendNodeId }) =>
      tab.send('DOM.setFileInputFiles', { backendNodeId, files: [PHOTO] }).catch(() => {}),
    );
  };
  const tab = await host.open(target, { profile, width, height, hasTouch, before });
  const { page } = tab;
  const press = pointerOf(tab, hasTouch);
  const pick = (selector) =>
    page.evaluate((...all) => window.sweep.pick(...all), random(10_000) / 10_000, selector);
  const movesNow = () => page.evaluate(() => document.querySelector('slide-puzzle')?.state.moves);

  async function tap(count, selector) {
    const control = await pick(selector);
    if (!control) return;
    steps.push(
      `${control.opensPicker ? 'choose in' : count > 1 ? 'double-tap' : 'tap'} "${control.name}"`,
    );
    if (control.opensPicker)
      return page.evaluate((chance) => {
        const { picked } = window.sweep;
        if (!picked.options) return;
        picked.selectedIndex = chance % picked.options.length;
        picked.dispatchEvent(new Event('change', { bubbles: true }));
      }, random(100));
    await press(control);
    if (control.isText) await page.keyboard.sendCharacter(oneOf(TEXTS));
    if (count < 2 || control.isText) return;
    const first = await page.evaluate(() => window.sweep.taken.splice(0).at(-1));
    await press(control, 2);
    const [second] = await page.evaluate(() => window.sweep.taken.splice(0));
    if (second && !(first?.repeats && second.repeats))
      return `the second tap went to "${second.name}"`;
  }

  const ACTIONS = {
    tap: () => tap(1),
    doubleTap: () => tap(2),
    async key() {
      const key = oneOf(KEYS);
      steps.push(`press ${key}`);
      const isInPicker = await page.evaluate(() =>
        document.activeElement.matches('select, [type=date], [type=color]'),
      );
      if (!isInPicker || key === 'Tab') await page.keyboard.press(key);
      // Tab leaves the page after its last control.
      if (key === 'Tab') await page.evaluate(() => window.sweep.forgetFocus());
    },
    async win() {
      const canWin = () => {
        const puzzle = document.querySelector('body > main > slide-puzzle');
        return (
          puzzle?.state.tiles.length <= 12 &&
          !document.querySelector('dialog[open]') &&
          !puzzle.shadowRoot.querySelector('[inert]')
        );
      };
      if (!(await page.evaluate(canWin))) return;
      steps.push('win');
      await tab.run(({ puzzle, followHints }) => followHints(puzzle));
    },
    async keepUndoing() {
      const undo = await pick(':has(> .undo):not([aria-disabled])');
      if (!undo) return;
      steps.push('press three times where Undo is');
      for (let presses = 0; presses < 3; presses++) {
        await press(undo);
        const isWrong = await page.evaluate(() =>
          window.sweep.taken.splice(0).some((click) => click.isRedoOrRestart),
        );
        if (isWrong) return `a press redid or restarted, at ${await movesNow()} moves`;
      }
      // What comes under the pointer after a win may be no control at all.
      await page.evaluate(() => window.sweep.forgetFocus());
    },
  };
  const WEIGHTED = Object.entries({ tap: 8, doubleTap: 5, key: 4, win: 2, keepUndoing: 1 }).flatMap(
    ([name, weight]) => Array(weight).fill(ACTIONS[name]),
  );

  try {
    await page.waitForSelector('slide-puzzle:defined, .form[aria-busy=false]');
    if (hasPhoto) {
      for (const selector of ['#chip', '[value=photo]']) await tap(1, selector);
      await page.waitForSelector('#cropping[open]');
      await tap(1, '#cropping .quiet');
      await tap(1, '#chip');
    }
    for (let step = 0; step <= length; step++) {
      await page.evaluate(() => void window.sweep.taken.splice(0));
      const own = step && (await oneOf(WEIGHTED)());
      const found = [
        own || [],
        await page.evaluate(() => window.sweep.faults()),
        host.problems.splice(0),
      ].flat();
      if (!found.length) continue;
      if (process.env.SHOTS) await page.screenshot({ path: `${process.env.SHOTS}/${seed}.png` });
      return report(found.join('; '));
    }
  } catch (error) {
    return report(`${error.message} (at ${page.url()})`);
  } finally {
    await profile.close();
  }
}
