import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { findProgram } from '../../scripts/system-packages.mjs';
import { run, temporaryFolder } from '../support/folders.js';

const FOLDER = '.github/workflows';

function installActionlint() {
  const prefix = join(temporaryFolder(), 'tools');
  run('.', ['micromamba', 'create', '-y', '-p', prefix, '-c', 'conda-forge', 'actionlint']);
  return join(prefix, 'bin/actionlint');
}

describe('The workflows', () => {
  const skip =
    !findProgram('actionlint', 'micromamba') && 'needs actionlint, or micromamba to install it';

  it('pass actionlint', { skip }, () => {
    const files = readdirSync(FOLDER).map((name) => join(FOLDER, name));
    assert.equal(run('.', [findProgram('actionlint') ?? installActionlint(), ...files]), '');
  });
});
