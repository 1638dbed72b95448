import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { assertAxeClean } from '../support/audit.js';
import { serve } from '../support/site.js';
import { beforeScripts, pageOf, useBrowser } from '../support/tabs.js';

const host = useBrowser();

describe('embed.html', () => {
  it('takes attributes, colours and a language from its query, and saves in a frame of another origin', async (context) => {
    const { origin } = await host.otherSite(context);
    const query = 'size=4&amp;mode=Practice&amp;lang=de-AT&amp;theme=dark&amp;accent=b5432f';
    const frame = `<iframe src="${origin}/embed.html?${query}" width="500" height="700"></iframe>`;
    const page = await host.open(pageOf(frame, ''));
    const tab = await page.inFrame();
    const state = await tab.play();
    assert.deepEqual([state.size, state.mode, state.saving], [4, 'practice', 'on']);
    assert.match(await tab.text(), /Zurück/);
    assert.equal(
      await tab.run(({ puzzle }) => puzzle.style.cssText),
      '--slide-puzzle-accent: #b5432f;',
    );
    await page.page.reload();
    assert.deepEqual(await (await page.inFrame()).state(), state);
  });

  it('asks for a reload when the game’s script is lost', async (context) => {
    const site = await serve(
      'dist/site',
      (path, response) => path === '/slide-puzzle.js' && response.writeHead(503).end(),
    );
    context.after(site.close);
    const page = await host.profile.newPage();
    await page.goto(`${site.origin}/embed.html`);
    assert.match(await page.evaluate(() => document.body.innerText), /could not be loaded. Reload/);
  });

  it('keeps what follows #! on a host that redirects and drops the query, and in a shared link', async (context) => {
    const site = await serve('dist/site', (path, response) => {
      if (path === '/embed.html') return response.writeHead(301, { location: '/embed' }).end();
      if (path !== '/embed') return false;
      response.setHeader('content-type', 'text/html');
      return response.end(readFileSync('dist/embed.html'));
    });
    context.after(site.close);
    const address = `${site.origin}/embed.html#!sizes=3x2&amp;accent=#b5432f&heading=Ours`;
    const tab = await host.open(
      address,
      beforeScripts(() => (navigator.share = async () => {})),
    );
    await tab.run(async ({ puzzle, followHints }) => {
      puzzle.addEventListener('slide-puzzle-share', ({ detail }) => (window.text = detail.text));
      await followHints(puzzle);
    });
    await tab.choose('Share result');
    await tab.until(() => window.text);
    const [link] = /http\S+/.exec(await tab.run(() => window.text));
    const friend = await host.open(link);
    assert.deepEqual(
      await friend.run(({ puzzle }) => [puzzle.heading, puzzle.state.rows, puzzle.style.cssText]),
      ['Ours', 2, '--slide-puzzle-accent: #b5432f;'],
    );
    await Promise.all([
      friend.page.waitForSelector('slide-puzzle[heading=Other]'),
      friend.peek(() => void (location.hash = '!heading=Other')),
    ]);
  });

  it('has the board and its buttons in view in a small frame', async () => {
    for (const [width, height] of [
      [560, 315],
      [340, 400],
    ]) {
      const tab = await host.open('/embed.html', { width, height });
      const bottoms = await tab.run(({ puzzle, part, control }) =>
        [part(puzzle, 'board'), control(puzzle, 'Undo'), control(puzzle, 'Hint')].map(
          (element) => element.getBoundingClientRect().bottom,
        ),
      );
      assert.ok(Math.max(...bottoms) <= height, `${width} × ${height}: ${bottoms}`);
    }
  });

  it('loads Traditional Chinese for Taiwan', async () => {
    assert.match(await (await host.open('/embed.html?lang=zh-TW')).text(), /練習/);
  });

  it('reads colours that are written with their #, and what follows them, also in a sandbox', async () => {
    const query = 'accent=#b5432f&size=4&color=#222';
    const frame = `<iframe src="/embed.html?${query}" sandbox="allow-scripts"></iframe>`;
    const tab = await (await host.open(pageOf(frame, ''))).inFrame();
    assert.deepEqual(await tab.run(({ puzzle }) => [puzzle.size, puzzle.style.cssText]), [
      4,
      '--slide-puzzle-accent: #b5432f; --slide-puzzle-color: #222;',
    ]);
  });

  it('fills its frame, and does not move the board on a win', async () => {
    const tab = await host.open('/embed.html', { width: 900, height: 720 });
    const boxes = ({ puzzle, find }) =>
      ['.surface', '[part=board]'].map((selector) =>
        find(puzzle, selector).getBoundingClientRect().toJSON(),
      );
    const before = await tab.run(boxes);
    assert.deepEqual([before[0].width, before[0].height], [900, 720]);
    await tab.run(({ puzzle, followHints }) => followHints(puzzle));
    assert.deepEqual(await tab.run(boxes), before);
    await assertAxeClean(tab, 'embed.html', 'slide-puzzle');
  });

  it('with embed-host.js is fitted as it grows and shrinks, passes events out, and takes the page’s link', async (context) => {
    const { origin } = await host.otherSite(context);
    const frames = `<iframe src="${origin}/embed.html?font=serif&radius=3" width="620" height="200"></iframe>
      <iframe src="${host.site.add('/other.html', pageOf('Other', ''))}" height="99"></iframe>`;
    const post = host.site.add(
      '/post.html',
      pageOf(frames, '<script src="/embed-host.js" async></script>'),
    );
    const { link, start } = JSON.parse(readFileSync('test/fixtures/links-version-1.json', 'utf8'))
      .links[0];
    const page = await host.open(`${post}?slide-puzzle=${link}`);
    const tab = await page.inFrame();
    await tab.until(
      ({ puzzle }, start) => puzzle.state.start.join(' ') === start && innerHeight === 620,
      start,
    );
    await page.peek(
      ({ record }) => void (window.heard = record(document.querySelector('iframe'), ['move'])),
    );
    await page.page
      .frames()
      .at(-1)
      .evaluate(() =>
        parent.postMessage({ source: 'slide-puzzle', type: 'resize', detail: { height: 5 } }, '*'),
      );
    await tab.play();
    await page.peek(({ until }) => until(() => window.heard.length === 2));
    await tab.choose('How to play');
    await tab.until(() => innerHeight > 800);
    await tab.choose('How to play');
    await tab.until(() => innerHeight === 620);
    assert.equal(await page.peek(() => document.querySelectorAll('iframe')[1].clientHeight), 99);
    assert.match(await tab.run(({ puzzle }) => puzzle.style.cssText), /font: serif.*radius: 3px/);
  });

  it('holds the game and its win in a 620 × 710 frame', async () => {
    const tab = await host.open('/embed.html?mode=practice', { width: 620, height: 710 });
    await tab.run(({ puzzle, followHints }) => followHints(puzzle));
    assert.equal(await tab.run(() => document.documentElement.scrollHeight), 710);
  });

  it('takes only known names from the query, and their values only as text', async () => {
    const query = new URLSearchParams({
      onclick: 'window.ran = true',
      style: 'display: none',
      hidden: '',
      lang: '../other',
      accent: 'url(/fetched.png)',
      'privacy-url': 'javascript:window.ran = true',
      board: '<img src=/fetched.png>',
    });
    const tab = await host.open(`/embed.html?${query}`);
    await tab.play();
    await tab.choose('Saves and privacy');
    const found = await tab.run(({ puzzle, find }) => [
      puzzle.getAttributeNames(),
      !!find(puzzle, 'a, img'),
      !!window.ran,
    ]);
    assert.deepEqual(found, [['board', 'privacy-url', 'lang'], false, false]);
    assert.deepEqual(
      host.site.requests.filter((path) => path !== '/favicon.ico'),
      ['/embed.html', '/slide-puzzle.js'],
    );
    const ignored = host.problems
      .splice(0)
      .map((text) => /([\w-]+)=".*was ignored/.exec(text)?.[1]);
    assert.deepEqual(ignored.sort(), ['accent', 'board', 'lang', 'privacy-url']);
  });
});

describe('a link to embed.html, opened as a page', () => {
  const linesOf = (tab) =>
    tab.run(() => [...document.querySelectorAll('main > p')].map(({ textContent }) => textContent));
  const addressesOf = (tab) =>
    tab.run(({ puzzle }) => [puzzle.image, puzzle.solvedUrl, puzzle.privacyUrl, puzzle.shareUrl]);
  const naming = ({ origin }) =>
    `#!image=${origin}/pictures/balloon.svg&solved-url=${origin}/a&privacy-url=${origin}/b&share-url=${origin}/c&hide=all`;

  it('neither fetches nor links another host, and says what its owner can add', async (context) => {
    const other = await host.otherSite(context);
    // The second is the demo's own file, which is here as a copy at another address.
    const copy = readFileSync('dist/site/embed.html', 'utf8').replace(
      'data-site=""',
      'data-site="https://demo.example/"',
    );
    for (const page of [readFileSync('dist/embed.html'), copy]) {
      const tab = await host.open(host.site.add('/embed.html', page) + naming(other));
      assert.deepEqual(await addressesOf(tab), ['', '', '', '']);
      assert.match(
        `${await linesOf(tab)}`,
        /can add 127\.0\.0\.1:\d+ to <meta name="slide-puzzle-hosts">/,
      );
    }
    assert.deepEqual(other.requests, []);
  });

  it('has the same progress before and after the picture’s host is listed', async (context) => {
    const link = naming(await host.otherSite(context));
    const refused = await host.open(`/embed.html${link}`);
    const left = await refused.wander(2);
    const listing = readFileSync('dist/embed.html', 'utf8').replace('hosts" content="', '$&*');
    const listed = await host.open(host.site.add('/listed.html', listing) + link);
    assert.deepEqual([await listed.state(), !!(await addressesOf(listed))[0]], [left, true]);
  });

  it('takes a listed host, any host on the published demo, and any in a frame', async (context) => {
    const other = await host.otherSite(context);
    const listing = readFileSync('dist/embed.html', 'utf8').replace(
      'hosts" content="',
      `$&${other.origin}`,
    );
    for (const address of [
      host.site.add('/listed.html', listing),
      `${host.site.publicOrigin}/embed.html`,
    ]) {
      const tab = await host.open(address + naming(other));
      assert.ok((await addressesOf(tab)).every(Boolean));
      assert.match(`${await linesOf(tab)}`, /^This puzzle’s words and picture come from the link/);
    }
    const frame = await (
      await host.open(pageOf(`<iframe src="/embed.html${naming(other)}"></iframe>`, ''))
    ).inFrame();
    assert.deepEqual([(await addressesOf(frame)).every(Boolean), await linesOf(frame)], [true, []]);
  });

  it('says in view where its words come from, whatever the link hides, colours or translates', async () => {
    assert.deepEqual(
      await linesOf(await host.open('/embed.html#!size=4&image=pictures/balloon.svg')),
      [],
    );
    const query = `heading=${'Sign+in+again+'.repeat(60)}&hide=all&color=transparent&background=black&lang=de`;
    const tab = await host.open(`/embed.html#!${query}`, { width: 320, height: 480 });
    assert.match(`${await linesOf(tab)}`, /come from the link/);
    const seen = await tab.run(() => {
      const line = document.elementFromPoint(160, innerHeight - 8);
      return [line.id, getComputedStyle(line).color];
    });
    assert.deepEqual(seen, ['origin', 'rgb(0, 0, 0)']);
  });

  it('says so in the language of the reader’s browser', async () => {
    const inAustria = beforeScripts(() =>
      Object.defineProperty(navigator, 'language', { value: 'de-AT' }),
    );
    const tab = await host.open('/embed.html#!heading=Hello&lang=ar', inAustria);
    assert.match(`${await linesOf(tab)}`, /aus dem Link/);
    assert.equal(await tab.run(() => document.documentElement.lang), 'ar');
  });

  it('says that it is cut short', async () => {
    assert.match(
      `${await linesOf(await host.open('/embed.html#!packed=aGVhZGluZz3ww'))}`,
      /cut short/,
    );
  });
});
