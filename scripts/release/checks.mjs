import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { changes } from '../build/changelog.mjs';

const json = (path) => JSON.parse(readFileSync(path, 'utf8'));
const git = (...args) => execFileSync('git', args, { encoding: 'utf8' }).trimEnd();

export function uncommitted() {
  const status = git('status', '--porcelain');
  return status ? [`The tree is not clean. Commit or stash these:\n${status}`] : [];
}

/** All that is built takes its version from package.json. These are written apart from it. */
export function disagreements() {
  const { version } = json('package.json');
  const lock = json('package-lock.json');
  const { GITHUB_REF_TYPE, GITHUB_REF_NAME } = process.env;
  const tags =
    GITHUB_REF_TYPE === 'tag'
      ? [GITHUB_REF_NAME]
      : git('tag', '--points-at', 'HEAD', 'v*').split('\n');
  return [
    ...[...new Set([lock.version, lock.packages[''].version])].map((said) => [
      'package-lock.json',
      said,
    ]),
    ['The top of CHANGELOG.md', changes()[0].version],
    ...tags.filter(Boolean).map((tag) => [`The tag ${tag}`, tag.replace(/^v/, '')]),
  ]
    .filter(([, said]) => said !== version)
    .map(([where, said]) => `${where} says ${said}, but package.json says ${version}.`);
}
