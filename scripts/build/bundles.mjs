import '../typescript.mjs';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { build } from 'esbuild';
import { minify } from 'terser';
import { internalNames } from './internal-names.mjs';
import { minifyTemplates } from './minify-templates.mjs';
import { withoutTemplates } from './without-templates.mjs';

const read = (path) => readFileSync(path, 'utf8');
const { version } = JSON.parse(read('package.json'));

const target = ['safari16.4', 'chrome111', 'firefox115'];

export const localeTags = () =>
  readdirSync('src/messages/locales').map((file) => file.replace('.ts', ''));

/** Non-ASCII text is escaped, so a script reads the same on a page of any encoding. */
export const browserScript = {
  bundle: true,
  format: 'iife',
  minify: true,
  target,
  define: { LOCALE_TAGS: JSON.stringify(localeTags()) },
  logLevel: 'warning',
};

export async function buildScript() {
  const { outputFiles } = await build({
    ...browserScript,
    entryPoints: ['src/index.ts'],
    plugins: [minifyTemplates(target)],
    write: false,
  });
  const notice =
    `/*! slide-puzzle ${version}, MIT licence. Includes Lit (Copyright 2017 Google LLC, ` +
    'BSD-3-Clause) and idb-keyval (Copyright 2016 Jake Archibald, Apache-2.0). */';
  // A second copy must stop before Lit loads: under Trusted Types, that alone would throw.
  const guarded = `if (globalThis.document && !customElements.get('slide-puzzle')) (() => {
    ${withoutTemplates(outputFiles[0].text)}
  })();`;
  // Terser's names compress better than esbuild's.
  const { code } = await minify(guarded, {
    ecma: 2022,
    compress: { passes: 3, keep_fargs: false, pure_getters: true, unsafe_arrows: true },
    mangle: { properties: { regex: new RegExp(`^(${internalNames().join('|')})$`) } },
    format: { ascii_only: true, comments: false, wrap_func_args: false, quote_style: 1 },
  });
  writeFileSync('dist/slide-puzzle.js', `${notice}\n${code}\n`);
}

export async function buildModules() {
  await build({
    entryPoints: { index: 'src/index.ts', engine: 'src/engine-api.ts' },
    outdir: 'dist',
    bundle: true,
    format: 'esm',
    packages: 'external',
    target,
    plugins: [minifyTemplates(target)],
  });
}

export async function buildLocales() {
  for (const tag of localeTags()) {
    const contents = `import { register } from './register-locale.ts';
      import { messages } from './messages/locales/${tag}.ts';
      register('${tag}', messages);`;
    await build({
      ...browserScript,
      stdin: { contents, resolveDir: 'src' },
      supported: { 'template-literal': false },
      outfile: `dist/locales/${tag}.js`,
      banner: { js: `/*! slide-puzzle ${version}, "${tag}", machine-translated. MIT licence. */` },
    });
  }
}

export async function buildEmbedPage() {
  const { outputFiles } = await build({
    ...browserScript,
    entryPoints: ['src/embed/embed.ts'],
    write: false,
  });
  const inlined = `<script>${outputFiles[0].text.trim()}</script>`;
  const page = read('src/embed/embed.html').replace(
    '<script src="embed.ts"></script>',
    () => inlined,
  );
  writeFileSync('dist/embed.html', page);
}

export function buildNotices() {
  const licences = ['lit', 'idb-keyval'].map((name) => {
    const folder = `node_modules/${name}`;
    const file = readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
    return `${name}\n\n${read(`${folder}/${file}`)}`;
  });
  const introduction = 'slide-puzzle.js includes these libraries.';
  writeFileSync('dist/NOTICES.txt', [introduction, ...licences].join('\n\n----\n\n'));
}

export async function buildEmbedHost() {
  await build({
    ...browserScript,
    entryPoints: ['src/embed/host.ts'],
    outfile: 'dist/embed-host.js',
  });
}

export async function buildPlaceholder() {
  const { USUAL_PLACEHOLDER } = await import('../../src/embed/placeholder.ts');
  writeFileSync('dist/placeholder.css', `${USUAL_PLACEHOLDER}\n`);
}
