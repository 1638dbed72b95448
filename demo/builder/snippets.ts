import type { Design } from './design.ts';

declare const PLACEHOLDER_CSS: string;

/** The wide layout with room for the win. At any other width the game shrinks to this height. */
const FRAME = { width: 620, height: 710 };

/** Numeric entities pass through HTML and through WordPress's shortcode parser alike. */
const escape = (text: string): string =>
  text.replace(/[&<>"'[\]\\\r\n]/g, (character) => `&#${character.charCodeAt(0)};`);

const attributeList = (entries: [string, string][]): string =>
  entries.map(([name, value]) => ` ${name}="${escape(value)}"`).join('');

export const languageOf = ({ attributes }: Design): string | undefined =>
  new Map(attributes).get('lang');

export const styleOf = ({ colours }: Design): string =>
  colours.map(([name, colour]) => `--slide-puzzle-${name}: ${colour}`).join('; ');

function html(design: Design): string {
  const [language, style] = [languageOf(design), styleOf(design)];
  const files = ['slide-puzzle.js', ...(language ? [`locales/${language}.js`] : [])];
  const attributes =
    attributeList(design.attributes) + (style && attributeList([['style', style]]));
  return [
    `<style>${PLACEHOLDER_CSS.replaceAll('\n', '')}</style>`,
    ...files.map((file) => `<script src="${escape(design.folder + file)}" defer></script>`),
    `<slide-puzzle${attributes}>This puzzle needs JavaScript.</slide-puzzle>`,
  ].join('\n');
}

const shortcode = ({ attributes, colours }: Design): string =>
  `[slide-puzzle${attributeList([...attributes, ...colours])}]`;

function iframe({ attributes, colours, folder }: Design): string {
  const page = folder ? `${folder}embed.html` : new URL('embed.html', location.href).href;
  const query = `${new URLSearchParams([...attributes, ...colours])}`;
  return `<iframe${attributeList([
    ['src', query ? `${page}?${query}` : page],
    ['title', 'Sliding puzzle'],
    ['width', `${FRAME.width}`],
    ['height', `${FRAME.height}`],
    ['style', 'max-width: 100%; border: 0'],
    ['allow', 'web-share; clipboard-write'],
  ])}></iframe>`;
}

export const SNIPPETS: Record<string, (design: Design) => string> = { html, shortcode, iframe };
