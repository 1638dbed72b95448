import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { buildSync } from 'esbuild';
import { strToU8, zipSync } from 'fflate';
import { SET_ALONE } from './browser-files.mjs';
import { localeTags, version } from './esbuild.mjs';
import { ATTRIBUTES, COLOUR_GRAMMAR, COLOUR_NAMES, WIDEST_WITH_COLUMN } from './settings.mjs';

const SOURCE = 'integrations/wordpress';
/** A fixed date, so that the same sources give the same zip. */
const MODIFIED = new Date(2020, 0, 1);

const read = (path) => readFileSync(path, 'utf8');

/** Not minified, so that a site's owner can read what they install. */
const editorScript = () =>
  buildSync({ entryPoints: [`${SOURCE}/editor/index.js`], bundle: true, write: false })
    .outputFiles[0].text;

const phpList = (words) => `array( '${words.join("', '")}' )`;

const settingsFile = () => `<?php
// Made by the build, from the game's settings table.

namespace SlidePuzzle;

defined( 'ABSPATH' ) || exit;

const ATTRIBUTES       = ${phpList(ATTRIBUTES)};
const COLOURS          = ${phpList(COLOUR_NAMES)};
const SETTINGS         = array( ...ATTRIBUTES, ...COLOURS, 'pictures', 'first-date', 'every' );
const HEX_COLOUR       = '/${COLOUR_GRAMMAR.hex}/';
const CSS_COLOUR_NAMES = ${phpList(COLOUR_GRAMMAR.names)};

const WIDEST_WITH_COLUMN = ${WIDEST_WITH_COLUMN};
`;

/** Zips the plugin with the built game, in the one top folder that WordPress's installer expects. */
export function buildWordPressPlugin() {
  const plugin = readdirSync(SOURCE).filter((name) => /\.(php|json)$/.test(name));
  const locales = localeTags().map((tag) => `locales/${tag}.js`);
  const game = ['slide-puzzle.js', 'placeholder.css', ...locales];
  const files = [
    ...plugin.map((name) => [name, read(`${SOURCE}/${name}`).replaceAll('{{version}}', version)]),
    ['settings.php', settingsFile()],
    ['editor.js', editorScript()],
    ...game.map((name) => [`game/${name}`, read(`dist/${name}`)]),
    ['game/slide-puzzle.min.js', read('dist/slide-puzzle.js')],
    ['game/set.min.js', read(`dist/${SET_ALONE}`)],
    ['LICENSE', read('LICENSE')],
    ['NOTICES.txt', read('dist/NOTICES.txt')],
  ];
  const entries = files.map(([name, text]) => [`slide-puzzle/${name}`, strToU8(text)]);
  const zip = zipSync(Object.fromEntries(entries), { level: 9, mtime: MODIFIED });
  writeFileSync('dist/slide-puzzle-wordpress.zip', zip);
}
