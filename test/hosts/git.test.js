import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { pathToFileURL } from 'node:url';
import { run } from '../support/folders.js';
import { install, playBothEntries } from '../support/installed.js';
import { commitAll, copyOfCheckout } from '../support/package.js';
import { useBrowser } from '../support/tabs.js';

const host = useBrowser();

/** The working tree as a repository of its own, so that uncommitted changes count too. */
function gitUrl() {
  const folder = copyOfCheckout();
  commitAll(folder);
  assert.equal(run(folder, ['git', 'ls-files', 'dist']), 'dist/README.md\n');
  return `git+${pathToFileURL(folder)}`;
}

describe('A git dependency', () => {
  it('builds itself and plays', () => playBothEntries(host, install(gitUrl())));
});
