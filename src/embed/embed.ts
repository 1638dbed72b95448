// The script of embed.html. Anyone can write the query, so only known names are taken from it.

import { BRIDGE } from '../bridge.ts';
import { storageKeyOf } from '../elements/storage-key.ts';
import { lineageOf } from '../messages/lineage.ts';
import { COLOUR_NAMES, readColour } from '../settings/colours.ts';
import { pageQuery } from '../settings/query.ts';
import { quote, readSetting } from '../settings/read.ts';
import { attributeOf, SETTING_NAMES } from '../settings/table.ts';
import { ADDRESSES, settingsIn, WORDS } from './link.ts';
import { talkToParent } from './parent.ts';
import { foreignHostOf, HOSTS_META, isListed, listedHosts } from './trust.ts';

declare const LOCALE_TAGS: string[];

if (!customElements.get('slide-puzzle')) {
  const textContent = 'The puzzle could not be loaded. Reload the page to try again.';
  document
    .querySelector('main')
    ?.append(Object.assign(document.createElement('p'), { textContent }));
  throw new Error('slide-puzzle.js could not be loaded from beside embed.html.');
}

// In `accent=#b5432f&size=4` the browser takes all from the # on for a fragment.
if (location.search.endsWith('=') && location.hash)
  history.replaceState(null, '', location.href.replaceAll('#', '%23'));

// A browser does not load the page again for another fragment.
addEventListener('hashchange', () => location.reload());

const [query, isDamaged] = settingsIn(pageQuery());
const refusedHosts = new Set<string>();
let bringsContent = false;

// In a frame, the page around it has chosen the settings. Otherwise they may be anyone's.
if (parent === window) {
  const image = readSetting('image', query.get('image')).value;
  for (const name of ADDRESSES) {
    const host = foreignHostOf(query.get(name) ?? '', location.href);
    if (!host) continue;
    if (isListed(host, listedHosts())) bringsContent = true;
    else if (query.delete(name)) refusedHosts.add(host);
  }
  // A refused picture's board keeps its progress, which is there again once the host is listed.
  if (image && !['image', 'labels', 'storage-key'].some((name) => query.get(name)))
    query.set('storage-key', storageKeyOf({ image, labels: null, storageKey: '' }));
  bringsContent ||= WORDS.some((name) => query.get(name));
}

const puzzle = document.createElement('slide-puzzle');

for (const name of SETTING_NAMES.map(attributeOf)) {
  const value = query.get(name);
  if (value !== undefined) puzzle.setAttribute(name, value);
}

function style(name: string, read: (text: string) => string | null, accepts: string): void {
  const given = query.get(name);
  const value = given && read(given);
  if (value) puzzle.style.setProperty(`--slide-puzzle-${name}`, value);
  else if (given) console.warn(`${name}=${quote(given)} was ignored: use ${accepts}.`);
}

for (const name of COLOUR_NAMES) style(name, readColour, 'a hex colour or a colour’s name');

const FONTS = [
  'serif',
  'sans-serif',
  'monospace',
  'cursive',
  'fantasy',
  'system-ui',
  'ui-rounded',
  'ui-serif',
  'ui-sans-serif',
  'ui-monospace',
];

function readFont(text: string): string | null {
  const font = text.trim().toLowerCase().replace(/\s+/, '-');
  // Not every browser knows the ui- families.
  return FONTS.includes(font)
    ? `${font}, ${font.replace(/^ui-(rounded)?/, '') || 'sans-serif'}`
    : null;
}

function readRadius(text: string): string | null {
  const pixels = /^\s*(\d\d?(\.\d+)?)\s*(px)?\s*$/i.exec(text)?.[1];
  return pixels ? `${pixels}px` : null;
}

style('font', readFont, `one of ${FONTS.join(', ')}`);
style('radius', readRadius, 'a number of pixels from 0 to 99');
// The frame's corners stay transparent only while this page's colour scheme is its <iframe>'s. Safari goes by the
// system's, so the snippet and embed-host.js give the <iframe> the same choice.
if (puzzle.theme !== 'auto') document.documentElement.style.colorScheme = 'light dark';
talkToParent(puzzle);

function show(): void {
  if (bringsContent) document.body.style.setProperty('--line', '24px');
  document.querySelector('main')?.append(puzzle);
  void puzzle.updateComplete.then(() => {
    const frame = puzzle.shadowRoot?.querySelector('.frame') as HTMLElement;
    document.documentElement.lang = frame.lang;
    document.title = frame.getAttribute('aria-label') ?? document.title;
    const { messages, tag: lang } = puzzle[BRIDGE](() => {}).findMessages(readersLanguage ?? 'en');
    const line = (textContent: string, id = ''): Element =>
      Object.assign(document.createElement('p'), { textContent, lang, dir: 'auto' }, id && { id });
    for (const host of refusedHosts)
      puzzle.before(line(messages.hostRefused(host, `<meta name="${HOSTS_META}">`)));
    if (isDamaged) puzzle.before(line(messages.linkCutShort));
    if (bringsContent) puzzle.after(line(messages.fromLink, 'origin'));
  });
}

const shippedLanguage = (asked?: string): string | undefined =>
  lineageOf(readSetting('lang', asked).value).findLast((tag) => LOCALE_TAGS.includes(tag));

/** A link could choose a language that its reader does not know, so the page's own words are in the browser's. */
const readersLanguage =
  bringsContent || isDamaged || refusedHosts.size ? shippedLanguage(navigator.language) : undefined;
const languages = new Set([shippedLanguage(query.get('lang')), readersLanguage]);

const load = (src: string): Promise<unknown> =>
  new Promise((onload) =>
    document.head.append(
      Object.assign(document.createElement('script'), { src, onload, onerror: onload }),
    ),
  );

void Promise.all([
  ...[...languages].map((tag) => tag && load(`locales/${tag}.js`)),
  puzzle.scenes && load('slide-puzzle-scenes.js'),
]).then(show);
