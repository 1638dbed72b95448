// The plugin's zip, against what WordPress's directory asks for.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { unzipSync } from 'fflate';
import { attempt, run, temporaryFolder } from '../support/folders.js';

const zipped = unzipSync(readFileSync('dist/slide-puzzle-wordpress.zip'));
const files = Object.fromEntries(
  Object.entries(zipped).map(([name, bytes]) => [
    name.replace('slide-puzzle/', ''),
    `${Buffer.from(bytes)}`,
  ]),
);
const folder = temporaryFolder(files);
const named = (pattern) => Object.keys(files).filter((name) => pattern.test(name));
const header = (file, name) => new RegExp(`^(?: \\* )?${name}: (.+)`, 'm').exec(files[file])?.[1];

describe('The plugin’s zip', () => {
  it('has a readme that agrees with its headers, and keeps the directory’s limits', () => {
    for (const name of ['Requires at least', 'Requires PHP', 'License', 'License URI'])
      assert.equal(header('readme.txt', name) ?? 'missing', header('slide-puzzle.php', name));
    const { version } = JSON.parse(readFileSync('package.json', 'utf8'));
    assert.deepEqual(
      [header('readme.txt', 'Stable tag'), header('slide-puzzle.php', 'Version')],
      [version, version],
    );
    const [head, summary] = files['readme.txt'].split('\n\n');
    assert.ok(head.startsWith(`=== ${header('slide-puzzle.php', 'Plugin Name')} ===\n`));
    assert.match(header('readme.txt', 'Tested up to'), /^\d+\.\d$/);
    assert.ok(header('readme.txt', 'Tags').split(',').length <= 5 && summary.length <= 150);
    assert.ok(files['readme.txt'].includes(`== Changelog ==\n\n= ${version} =`));
    assert.doesNotMatch(files['readme.txt'], /To upgrade/);
    assert.ok(files['readme.txt'].length < 10_000);
    assert.deepEqual(
      named(/\.(php|txt)$/).filter((name) => files[name].includes('{{')),
      [],
    );
  });

  it('has no PHP file that does anything when it is asked for directly', () => {
    for (const name of named(/\.php$/)) {
      const ran = attempt(folder, ['php', '-r', `require '${name}'; echo 'went on';`]);
      assert.deepEqual([name, ran.status, ran.output], [name, 0, '']);
    }
  });

  it('has each script once', () => {
    const scripts = named(/\.js$/);
    const holders = (name) => scripts.filter((other) => files[other].includes(files[name]));
    assert.deepEqual(scripts.flatMap(holders), scripts);
  });

  it('has a template with every text that gettext finds, under a name that it knows', () => {
    assert.doesNotMatch(files['editor.js'], /\b__\d/);
    const keywords = ['__', 'esc_html__'].map((name) => `--keyword=${name}`);
    const sources = [...named(/\.php$/), 'editor.js'];
    run(folder, ['xgettext', '--from-code=UTF-8', ...keywords, '--output=found.pot', ...sources]);
    const count = (name) => readFileSync(`${folder}/${name}`, 'utf8').match(/^msgid /gm).length;
    assert.ok(count('found.pot') > 70);
    run(folder, ['msgcmp', '--use-untranslated', 'languages/slide-puzzle.pot', 'found.pot']);
    assert.match(files['languages/slide-puzzle.pot'], /#\. translators: %s: a list of numbers\./);
    assert.match(
      files['languages/slide-puzzle.pot'],
      /msgctxt "block title"\nmsgid "Slide Puzzle"/,
    );
  });
});
