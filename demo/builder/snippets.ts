import { placeholderFor } from '../../src/embed/placeholder.ts';
import type { Design, Format } from './design.ts';

/** Each language's title, from its catalogue. The build fills this in. */
declare const TITLES: Record<string, string>;

/** The wide layout with room for the win. At any other width the game shrinks to this height. */
const FRAME = { width: 620, height: 710 };
const LAYOUT_ATTRIBUTES = ['sizes', 'modes', 'board', 'aspect', 'hide'];

/** All but English are machine-translated. */
const FALLBACKS: Record<string, string> = {
  en: 'This puzzle needs JavaScript.',
  ar: 'تحتاج هذه الأحجية إلى JavaScript.',
  de: 'Dieses Puzzle braucht JavaScript.',
  es: 'Este puzle necesita JavaScript.',
  fr: 'Ce jeu a besoin de JavaScript.',
  ja: 'このパズルにはJavaScriptが必要です。',
  pt: 'Este quebra-cabeça precisa de JavaScript.',
  zh: '此拼图需要 JavaScript。',
  'zh-Hant': '此拼圖需要 JavaScript。',
};

/** Numeric entities pass through HTML and through WordPress's shortcode parser alike. */
export const escape = (text: string): string =>
  text.replace(/[&<>"'[\]\\\r\n]/g, (character) => `&#${character.charCodeAt(0)};`);

const attributeList = (entries: [string, string][]): string =>
  entries.map(([name, value]) => ` ${name}="${escape(value)}"`).join('');

export const wordsOf = ({ settings: { lang } }: Design): { title: string; fallback: string } => ({
  title: TITLES[lang || 'en'],
  fallback: FALLBACKS[lang] ?? FALLBACKS.en,
});

export const scriptsOf = ({ settings: { lang } }: Design): string[] =>
  ['slide-puzzle.js'].concat(lang && lang !== 'en' ? `locales/${lang}.js` : []);

export const styleOf = ({ colours }: Design): string =>
  colours.map(([name, colour]) => `--slide-puzzle-${name}: ${colour}`).join('; ');

/** Names the attributes that shape the card, so that several snippets can share a page. */
function selectorOf({ attributes }: Design): string {
  const tests = attributes.map(([name, value]) => {
    if (['image', 'heading', 'date'].includes(name)) return `[${name}]`;
    return LAYOUT_ATTRIBUTES.includes(name) ? `[${name}="${value}"]` : '';
  });
  return `slide-puzzle${tests.join('')}`;
}

/** The element, after its placeholder and theme. */
export function puzzleMarkup(design: Design, scripts: string[] = []): string {
  const { skin, settings } = design;
  const css =
    placeholderFor(selectorOf(design), settings).replaceAll('\n', '') +
    (skin?.css.replace(/\s+/g, ' ') ?? '');
  const looks = Object.entries({ class: skin?.name ?? '', style: styleOf(design) }).filter(
    ([, value]) => value,
  );
  return [
    `<style>${css}</style>`,
    ...scripts.map((file) => `<script src="${escape(design.folder + file)}" defer></script>`),
    `<slide-puzzle${attributeList([...design.attributes, ...looks])}>${wordsOf(design).fallback}</slide-puzzle>`,
  ].join('\n');
}

function link({ attributes, colours, folder }: Design): string {
  const query = `${new URLSearchParams([...attributes, ...colours])}`;
  return `${folder}embed.html${query && `?${query}`}`;
}

const iframe = (design: Design): string =>
  `<iframe${attributeList([
    ['src', link(design)],
    ['title', design.settings.heading || wordsOf(design).title],
    ['width', `${FRAME.width}`],
    ['height', `${FRAME.height}`],
    ['style', 'max-width: 100%; border: 0; border-radius: 16px'],
    ['allow', 'web-share; clipboard-write'],
  ])}></iframe>\n<script src="${escape(design.folder)}embed-host.js" async></script>`;

export const SNIPPETS: Record<Format, (design: Design) => string> = {
  html: (design) => puzzleMarkup(design, scriptsOf(design)),
  shortcode: ({ attributes, colours }) =>
    `[slide-puzzle${attributeList([...attributes, ...colours])}]`,
  iframe,
  link,
  file: () => '',
};
