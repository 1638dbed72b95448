// Words, greetings and classes, from the builder to whoever opens the link. ALSO_IN_FIREFOX

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { assertAxeClean } from '../support/audit.js';
import { serve } from '../support/site.js';
import { beforeScripts, CHROMIUM_ONLY, pageOf, useBrowser, win } from '../support/tabs.js';
import { folderNameOf, hasPicture, openBuilder, unpacked } from './support.js';

const host = useBrowser();
const MESSAGE =
  'Happy sixtieth, Mum! We all love you very much. Now go and look behind the piano: there is more & more.'.slice(
    0,
    100,
  );
const withShareSheet = beforeScripts(() => {
  window.sent = [];
  navigator.share = async ({ url }) => void window.sent.push(url);
});

describe('a greeting', () => {
  it(
    'goes from a phone’s first screen to the share sheet in four taps, as a short link that plays',
    CHROMIUM_ONLY,
    async () => {
      const phone = { width: 390, height: 800, hasTouch: true, ...withShareSheet };
      const { page } = await host.open(`${host.site.publicOrigin}/builder.html`, phone);
      await page.waitForSelector('.form[aria-busy=false]');
      for (const [selector, text] of [
        ['[value=greeting]'],
        ['[name=text]', 'HAPPY BIRTHDAY MUM'],
        ['[name=solved-text]', MESSAGE],
        ['#main'],
      ]) {
        const control = await page.waitForSelector(selector);
        await control.evaluate((element) => element.scrollIntoView({ block: 'center' }));
        await control.click();
        if (text) await page.keyboard.type(text);
      }
      const link = await (await page.waitForFunction(() => window.sent[0])).jsonValue();
      assert.ok(link.length < 400 && !/HAPPY|piano/i.test(link), link);
      assert.match(
        await page.$eval('#where', ({ innerText }) => innerText),
        /too small to carry a photo[^]*cannot keep a secret/,
      );

      const mum = await host.open(`${link}?utm_source=chat`, { width: 390, height: 700 });
      assert.doesNotMatch(await mum.text(), /Daily|Practice|Next at|piano/);
      assert.ok((await win(mum)).length <= 8);
      await mum.written();
      assert.ok((await mum.reload()).solved);
      assert.ok((await mum.text()).includes(MESSAGE));
      await assertAxeClean(mum, 'a greeting', 'slide-puzzle');
    },
  );

  it('is a draft of its own, whose words reach no other puzzle', async () => {
    const builder = await openBuilder(host, '/builder.html#what=greeting');
    await builder.write('solved-text', 'For Anna alone');
    const messageAfter = async (selector, what) => {
      await builder.click(selector);
      await builder.page.waitForSelector(`.chosen > [value=${what}]`);
      return builder.page.$eval('[name=solved-text]', ({ value }) => value);
    };
    assert.equal(await messageAfter('[name=what][value=words]', 'words'), '');
    assert.equal(await messageAfter('[name=what][value=greeting]', 'greeting'), 'For Anna alone');
    assert.equal(await messageAfter('#another', 'greeting'), '');
  });

  it('has the drawn picture that was picked, and a second greeting is not solved by the first', async () => {
    const builder = await openBuilder(host, '/builder.html#what=greeting');
    await builder.tick('face', 'scene');
    await builder.click('#more-scenes');
    await builder.tick('seed', '8');
    const picked = await builder.page.$eval('.scenes .chosen img', ({ alt }) => alt);
    for (const message of ['For Gran', 'For Grandad']) {
      await builder.write('solved-text', message);
      const reader = await host.open(await builder.markup());
      await reader.until(hasPicture);
      assert.ok((await reader.run(({ puzzle }) => puzzle.shadowRoot.textContent)).includes(picked));
      assert.ok((await win(reader)).length > 0);
      await reader.written();
    }
  });
});

describe('words', () => {
  it(
    'are one puzzle by default, on the shape that was chosen, and hold their place',
    CHROMIUM_ONLY,
    async () => {
      const builder = await openBuilder(host, `${host.site.publicOrigin}/builder.html#what=words`);
      await builder.write('text', 'word '.repeat(70));
      assert.match(await builder.says('text-problem'), /64 places/);
      await builder.write('text', 'Le chat noir dort sur un vieux mur');
      await builder.tick('layout', '4x2');
      await builder.write('heading', 'In order');
      const snippet = await builder.markup();
      await builder.reopen();
      await builder.click('[name=what][value=series]');
      await builder.page.waitForSelector('[name=files]');
      await builder.click('[name=what][value=words]');
      await builder.page.waitForSelector('[name=text]');
      assert.equal(await builder.markup(), snippet);
      const [placeholder, script, puzzle] = snippet.split('\n');
      const tab = await host.open(pageOf(placeholder + puzzle, ''), { width: 375 });
      const height = ({ puzzle }) => puzzle.offsetHeight;
      const reserved = await tab.peek(height);
      await tab.page.addScriptTag({ url: /src="(.*?)"/.exec(script)[1] });
      const { mode, size, rows } = await tab.state();
      assert.deepEqual([mode, size, rows], ['fixed', 4, 2]);
      assert.ok(Math.abs((await tab.run(height)) - reserved) <= 1);
    },
  );

  it('a new picture is one puzzle, and an earlier address keeps its dailies', async () => {
    const builder = await openBuilder(host);
    await builder.tick('what', 'picture');
    assert.match(await builder.markup(), / board="/);
    assert.doesNotMatch(
      await (await openBuilder(host, '/builder.html#what=picture')).markup(),
      / board="/,
    );
  });

  it('a class’s link leads to the teacher’s form, from a copy that lists just that host', async (context) => {
    const forms = await host.otherSite(context);
    const builder = await openBuilder(host, '/builder.html#what=words&where=classroom');
    await builder.write('text', 'one two three four five');
    await builder.write('solved-url', `${forms.origin}/form`);
    await builder.write('solved-label', 'Hand it in');
    assert.match(await builder.says('steps'), /Classwork[^]*who finished/);
    const folder = unpacked(await builder.download());
    const school = await serve(folder);
    context.after(school.close);
    const name = folderNameOf(await builder.says('report'));
    const page = readFileSync(`${folder}/${name}/embed.html`, 'utf8');
    assert.deepEqual(page.match(/(?<=hosts" content=")[^"]*/g), [new URL(forms.origin).host]);
    await builder.write('folder', `${school.origin}/${name}/`);
    const pupil = await host.open(await builder.markup());
    await win(pupil);
    assert.equal(
      await pupil.run(({ puzzle, control }) => control(puzzle, 'Hand it in').href),
      `${forms.origin}/form`,
    );
  });
});
