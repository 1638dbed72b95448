import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { beforeScripts, pageOf, tag, useBrowser } from '../support/tabs.js';

const host = useBrowser();

/** Keeps `window.alive`, the timers, frame requests, channels and connections that are open. */
const tracked = beforeScripts(() => {
  const alive = (window.alive = new Map());
  const after = (owner, name, note) => {
    const original = owner[name];
    owner[name] = function (...values) {
      const result = original.apply(this, values);
      note(this, result, ...values);
      return result;
    };
  };
  const { setTimeout, requestAnimationFrame } = window;
  window.setTimeout = (work, ms, ...values) => {
    const id = setTimeout(() => (alive.delete(id), work(...values)), ms);
    // The test helpers poll every 5 ms.
    if (ms !== 5) alive.set(id, `timer ${ms}`);
    return id;
  };
  after(window, 'clearTimeout', (_, __, id) => alive.delete(id));
  after(window, 'setInterval', (_, id) => alive.set(id, 'interval'));
  window.requestAnimationFrame = (work) => {
    alive.set(work, 'frame');
    return requestAnimationFrame((time) => (alive.delete(work), work(time)));
  };
  after(IDBDatabase.prototype, 'transaction', (db) => alive.set(db, 'connection'));
  after(IDBDatabase.prototype, 'close', (db) => alive.delete(db));
  after(BroadcastChannel.prototype, 'close', (channel) => alive.delete(channel));
  window.BroadcastChannel = class extends BroadcastChannel {
    constructor(name) {
      super(name);
      alive.set(this, 'channel');
    }
  };
});

async function measure(tab) {
  // One collection can leave what a finaliser frees for the next.
  for (let pass = 0; pass < 3; pass++) await tab.send('HeapProfiler.collectGarbage');
  const { usedSize } = await tab.send('Runtime.getHeapUsage');
  const { nodes, jsEventListeners } = await tab.send('Memory.getDOMCounters');
  return { usedSize, nodes, jsEventListeners };
}

describe('what it costs the page', () => {
  it('leaves no listener, timer, channel, connection or element after 200 cycles', async () => {
    const tab = await host.open(pageOf('<div></div><div></div>'), tracked);
    const cycle = (count) =>
      tab.peek(async ({ wander, until }, count) => {
        const [here, there] = document.querySelectorAll('div');
        for (let round = 0; round < count; round++) {
          const puzzle = document.createElement('slide-puzzle');
          await here.appendChild(Object.assign(puzzle, { size: 5, mode: 'practice' })).ready;
          wander(puzzle, 1);
          there.append(puzzle);
          puzzle.remove();
          await here.appendChild(puzzle).ready;
          const hint = puzzle.hint();
          if (round % 50 === 0) await hint;
          puzzle.remove();
          (window.made ??= []).push(new WeakRef(puzzle));
        }
        await until(() => window.alive.size === 0);
      }, count);
    await cycle(1);
    const before = await measure(tab);
    await cycle(200);
    const after = await measure(tab);
    // Lit's one tree walker and the browser's style caches may hold on to the very last element.
    assert.equal(
      await tab.peek(() => window.made.slice(0, -1).filter((ref) => ref.deref()).length),
      0,
    );
    assert.ok(
      after.nodes <= before.nodes && after.jsEventListeners <= before.jsEventListeners,
      JSON.stringify({ before, after }),
    );
  });

  it('costs a bounded amount for each further embed', async () => {
    const costs = [];
    for (const count of [1, 21]) {
      const tab = await host.open(pageOf(tag().repeat(count)));
      await tab.peek(({ puzzles }) => Promise.all(puzzles.map(({ ready }) => ready)));
      costs.push(await measure(tab));
      await tab.page.close();
    }
    const most = { usedSize: 100_000, nodes: 450, jsEventListeners: 80 };
    for (const [name, bound] of Object.entries(most)) {
      const each = (costs[1][name] - costs[0][name]) / 20;
      assert.ok(each > bound / 3 && each <= bound, `${name}: ${each} for each`);
    }
  });

  it('holds no more of a picture after every size has been shown', async () => {
    const tab = await host.open(pageOf(tag('image="/pictures/balloon.svg"')));
    const bytes = await tab.canvasBytesAt([3, 4, 5, 6, 7, 8, 3]);
    assert.ok(bytes[0] > 1e6 && Math.max(...bytes) < 1.1 * bytes[0], `${bytes}`);
  });

  it('does nothing while idle but look at the date once a minute', async () => {
    const tab = await host.open(undefined, tracked);
    await tab.play();
    await tab.until(
      ({ puzzle }) => window.alive.size <= 3 && !puzzle.shadowRoot.getAnimations().length,
    );
    const held = await tab.run(() => [...window.alive.values()].sort());
    assert.deepEqual(held, ['channel', 'connection', 'timer 60000']);
  });

  it('answers a hint off screen, but searches in the background only while in view', async () => {
    const far = `<div style="height: 3000px"></div>${tag('size="8"')}`;
    const tab = await host.open(pageOf(far), tracked);
    // A background search waits a frame for each of its turns.
    const isSearching = () => [...window.alive.values()].includes('timer 16');
    await tab.run(({ nextFrame }) => nextFrame().then(nextFrame));
    assert.ok(await tab.run(({ puzzle }) => puzzle.hint()));
    assert.equal(await tab.run(isSearching), false);
    await tab.run(({ puzzle }) => puzzle.scrollIntoView());
    await tab.until(isSearching);
  });

  it('searches for nothing and builds no table before a hint, then shares one set of tables', async () => {
    const tab = await host.open(
      pageOf(tag('size="4" board="5 1 2 4/14 9 3 7/13 10 12 6/15 11 8 0"') + tag('size="4"')),
      beforeScripts(() => {
        window.slices = 0;
        window.MessageChannel = class extends MessageChannel {
          slice = ++window.slices;
        };
      }),
    );
    const buffers = async () => {
      await measure(tab);
      return (await tab.send('Runtime.getHeapUsage')).backingStorageSize;
    };
    await tab.wander(40);
    assert.equal(await tab.run(() => window.slices), 0);
    const before = await buffers();
    await tab.until(async ({ puzzles }) => {
      const hints = await Promise.all(puzzles.map((puzzle) => puzzle.hint()));
      return hints.every(({ shortest }) => shortest);
    });
    const tables = (await buffers()) - before;
    assert.ok(tables > 1e6 && tables <= 4e6, `${tables} bytes`);
  });
});

describe('the placeholder', () => {
  const shifts = beforeScripts(() => {
    window.shift = 0;
    new PerformanceObserver((list) => {
      for (const { value } of list.getEntries()) window.shift += value;
    }).observe({ type: 'layout-shift' });
    const gate = new Promise((resolve) => (window.releaseStorage = resolve));
    const { open } = IDBFactory.prototype;
    IDBFactory.prototype.open = function (...values) {
      const request = open.apply(this, values);
      const late = (value) => request.addEventListener('success', () => gate.then(value));
      return Object.defineProperty(request, 'onsuccess', { set: late });
    };
  });

  /** The layout shift of a post that is drawn before its script arrives, and again before storage answers. */
  async function shiftOf(width, css, attributes) {
    const paragraphs = '<p>The rest of the post, which must stay where it is.</p>'.repeat(30);
    const path = `/late-${Math.random()}.js`;
    let releaseScript;
    const held = new Promise((resolve) => (releaseScript = resolve));
    host.site.add(path, readFileSync('dist/slide-puzzle.js'), { held });
    const puzzle = `<slide-puzzle ${attributes}>This puzzle needs JavaScript.</slide-puzzle>`;
    const head = `<style>${css}</style><script src="${path}" async></script>`;
    const tab = await host.open(pageOf(puzzle + paragraphs, head), {
      ...shifts,
      width,
      waitUntil: 'domcontentloaded',
    });
    const drawn = ({ nextFrame }) => nextFrame().then(nextFrame);
    await tab.peek(drawn);
    releaseScript();
    await tab.peek(({ puzzle, until }) =>
      until(() => puzzle.shadowRoot?.querySelector('[part=board]')),
    );
    await tab.peek(drawn);
    await tab.peek(() => window.releaseStorage());
    await tab.until(({ puzzle }) => puzzle.state.saving === 'on');
    return tab.run(({ nextFrame }) =>
      nextFrame()
        .then(nextFrame)
        .then(() => window.shift),
    );
  }

  for (const [width, attributes] of [
    [375, ''],
    [320, 'size="4" mode="practice" image="/pictures/balloon.svg"'],
    [1280, ''],
  ]) {
    it(`keeps layout shift under 0.01 at ${width} px`, async (context) => {
      const shift = await shiftOf(width, readFileSync('dist/placeholder.css', 'utf8'), attributes);
      context.diagnostic(`shift ${shift}`);
      assert.ok(shift < 0.01, `${shift}`);
    });
  }

  it('is needed: without it the post jumps', async () => {
    assert.ok((await shiftOf(375, '', '')) > 0.1);
  });
});
