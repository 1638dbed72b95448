import assert from 'node:assert/strict';
import { mkdtempSync, copyFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { pathToFileURL } from 'node:url';
import { buildSync } from 'esbuild';
import { beforeScripts, pageOf, SCRIPT, tag, useBrowser } from '../support/tabs.js';

const host = useBrowser();
const CLASSIC = '<script src="/slide-puzzle.js"></script>';
const MODULE = '<script type="module" src="/slide-puzzle.js"></script>';

async function assertPlaysAndSaves(tab) {
  const state = await tab.play();
  assert.equal(state.saving, 'on');
  assert.deepEqual(await tab.reload(), state);
}

/** A script that brings its own Lit and defines `<page-greeting>` with it. */
function ownLit() {
  const contents = `import { html, LitElement } from 'lit';
    customElements.define('page-greeting', class extends LitElement { render() { return html\`<b>Hello</b>\`; } });`;
  const options = { stdin: { contents, resolveDir: '.' }, bundle: true, write: false };
  return `<script src="${host.site.add('/own-lit.js', buildSync(options).outputFiles[0].text)}"></script>`;
}

const withPolicy = (policy) => ({
  headers: { 'content-security-policy': policy },
  ...beforeScripts(() =>
    addEventListener('securitypolicyviolation', (event) => console.error(event.violatedDirective)),
  ),
});

describe('loading the script', () => {
  const late = `<script>onload = () => document.head.append(
    Object.assign(document.createElement('script'), { src: '/slide-puzzle.js' }))</script>`;
  for (const [way, page] of Object.entries({
    'as a classic script in the head': pageOf(tag(), CLASSIC),
    'as a classic script after the tag': pageOf(tag() + CLASSIC, ''),
    'as a module in the head': pageOf(tag(), MODULE),
    'as a module after the tag': pageOf(tag() + MODULE, ''),
    'after the page has loaded': pageOf(tag(), late),
    'three times over': pageOf(tag() + CLASSIC, SCRIPT + MODULE),
  })) {
    it(`works ${way}`, async () => assertPlaysAndSaves(await host.open(page)));
  }

  it('works from another origin, and fetches nothing more', async (context) => {
    const { origin, requests } = await host.otherSite(context);
    await assertPlaysAndSaves(await host.open(pageOf(tag(), SCRIPT.replace('/', `${origin}/`))));
    assert.deepEqual([...new Set(requests)], ['/slide-puzzle.js']);
    assert.deepEqual(
      host.site.requests.filter((path) => !/page|favicon/.test(path)),
      [],
    );
  });

  it('works from two pasted lines in a file on disk, with no doctype or encoding', async (context) => {
    const folder = mkdtempSync(join(tmpdir(), 'slide-puzzle-'));
    context.after(() => rmSync(folder, { recursive: true }));
    copyFileSync('dist/slide-puzzle.js', join(folder, 'slide-puzzle.js'));
    writeFileSync(join(folder, 'mine.html'), SCRIPT.replace('/', '') + tag());
    const tab = await host.open(pathToFileURL(join(folder, 'mine.html')).href);
    await assertPlaysAndSaves(tab);
    assert.match(await tab.text(), /3 × 3/);
  });

  it('takes a locale file before or after it', async () => {
    const locale = (name) => `<script src="/locales/${name}.js"></script>`;
    const page = pageOf(tag('lang="de"') + tag('lang="fr"'), locale('de') + CLASSIC + locale('fr'));
    const tab = await host.open(page);
    await tab.until(
      ({ puzzles, control }) => control(puzzles[0], 'Zurück') && control(puzzles[1], 'Annuler'),
    );
  });
});

describe('the page’s own scripts', () => {
  it('adds no global beyond Lit’s own, and leaves `$` alone', async () => {
    const names = '[window, Symbol].flatMap(Object.getOwnPropertyNames)';
    const first = `<script>var $ = 'jQuery'; const t = 1, e = 2; const known = ${names};</script>`;
    for (const script of [CLASSIC, MODULE]) {
      const tab = await host.open(pageOf(tag(), first + script));
      const added = await tab.run(`() => ${names}.filter((name) => !known.includes(name))`);
      assert.deepEqual(added.filter((name) => !name.startsWith('__')).sort(), [
        'litElementVersions',
        'litHtmlVersions',
        'litPropertyMetadata',
        'metadata',
        'reactiveElementVersions',
      ]);
      assert.equal(await tab.run(() => window.$), 'jQuery');
      await assertPlaysAndSaves(tab);
    }
  });

  it('lives beside the page’s own Lit, whichever comes first', async () => {
    for (const head of [ownLit() + CLASSIC, CLASSIC + ownLit()]) {
      const tab = await host.open(pageOf(`<page-greeting></page-greeting>${tag()}`, head));
      await assertPlaysAndSaves(tab);
      const greeting = () => document.querySelector('page-greeting').shadowRoot.textContent;
      assert.equal(await tab.run(greeting), 'Hello');
    }
  });

  it('leaves the page’s own puzzle-tile and hint-panel alone', async () => {
    const own = `<script>for (const name of ['puzzle-tile', 'hint-panel']) customElements.define(name,
      class extends HTMLElement { connectedCallback() { this.textContent = 'Ours'; } })</script>`;
    const tab = await host.open(pageOf(`<puzzle-tile></puzzle-tile>${tag()}`, own + SCRIPT));
    await assertPlaysAndSaves(tab);
    const found = await tab.run(({ puzzle, findAll }) => [
      document.querySelector('puzzle-tile').textContent,
      ...['slide-puzzle-tile', 'slide-puzzle-hint-panel', 'puzzle-tile, hint-panel'].map(
        (selector) => findAll(puzzle, selector).length,
      ),
    ]);
    assert.deepEqual(found, ['Ours', 8, 1, 0]);
  });
});

describe('strict policies', () => {
  const TYPES = "require-trusted-types-for 'script'; trusted-types lit-html";

  async function useEverything(tab) {
    await assertPlaysAndSaves(tab);
    for (const text of ['See the goal', 'How to play', 'Privacy', '4 × 4']) await tab.choose(text);
    await tab.run(({ puzzle, followHints }) => followHints(puzzle));
    await tab.choose('Watch a solution');
    await tab.until(({ puzzle, control }) => control(puzzle, 'Pause'));
  }

  it('reports no violation of default-src none with only the script and picture allowed', async () => {
    const { origin } = host.site;
    const policy = `default-src 'none'; script-src ${origin}/slide-puzzle.js; img-src ${origin}/pictures/ ${origin}/favicon.ico`;
    const tab = await host.open(pageOf(tag('image="/pictures/balloon.svg"')), withPolicy(policy));
    await tab.until(({ puzzle, find }) => find(puzzle, 'canvas'));
    await useEverything(tab);
  });

  it('reports no violation of Trusted Types, even when loaded twice', async () => {
    await useEverything(await host.open(pageOf(tag() + CLASSIC), withPolicy(TYPES)));
  });

  it('shares the lit-html policy with the page’s own Lit when duplicates are allowed', async () => {
    const page = pageOf(tag(), ownLit() + SCRIPT);
    await assertPlaysAndSaves(await host.open(page, withPolicy(`${TYPES} 'allow-duplicates'`)));
  });
});
