// What every bundle has in common.

import { readdirSync, readFileSync } from 'node:fs';
import { transform } from 'esbuild';

export const target = ['safari16.4', 'chrome111', 'firefox115'];

export const { version } = JSON.parse(readFileSync('package.json', 'utf8'));

export const localeTags = () =>
  readdirSync('src/messages/locales').map((file) => file.replace('.ts', ''));

async function minifiedCss(path) {
  const options = { loader: 'css', minify: true, target, sourcefile: path };
  return (await transform(readFileSync(path), options)).code.trim();
}

/** The elements import their style sheets as text, for their shadow roots. */
export const cssAsText = {
  name: 'css-as-text',
  setup(build) {
    build.onLoad({ filter: /\.css$/ }, async ({ path }) => ({
      contents: await minifiedCss(path),
      loader: 'text',
    }));
  },
};

/** Non-ASCII text is escaped, so a script reads the same on a page of any encoding. */
export const browserScript = {
  bundle: true,
  format: 'iife',
  minify: true,
  target,
  // Cache plugins minify a page's scripts again, and misread template literals.
  supported: { 'template-literal': false },
  define: { LOCALE_TAGS: JSON.stringify(localeTags()) },
  logLevel: 'warning',
};
