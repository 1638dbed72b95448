// Installs what the chosen hosts need, then runs their tests. With no arguments it runs them all.

import { execSync, spawnSync } from 'node:child_process';
import { existsSync, readdirSync, statSync } from 'node:fs';
import { chromiumOptions } from '../../scripts/chromium.mjs';
import { findProgram, installDebianPackages } from '../../scripts/system-packages.mjs';
import { pack } from '../support/package.js';

const FOLDER = 'test/hosts';
const DEBIAN_PACKAGES = {
  wordpress: [
    'wordpress',
    'wordpress-theme-twentytwentythree',
    'mariadb-server',
    'php-cli',
    'php-mysql',
    'php-xml',
  ],
  directory: ['php-cli', 'gettext'],
  libraries: ['php-cli', 'php-matthiasmullie-minify'],
};

function isInstalled(name) {
  const query = ['--show', '--showformat=${db:Status-Status}', name];
  return spawnSync('dpkg-query', query, { encoding: 'utf8' }).stdout === 'installed';
}

function installSystemPackages(hosts) {
  const missing = [
    ...(hosts.includes('hugo') && !findProgram('hugo') ? ['hugo'] : []),
    ...new Set(
      hosts.flatMap((host) => DEBIAN_PACKAGES[host] ?? []).filter((name) => !isInstalled(name)),
    ),
  ];
  if (missing.length) installDebianPackages(missing, `The host tests need ${missing.join(', ')}.`);
}

function installNpmPackages() {
  const installed = `${FOLDER}/node_modules/.package-lock.json`;
  const isCurrent =
    existsSync(installed) &&
    statSync(installed).mtimeMs >= statSync(`${FOLDER}/package-lock.json`).mtimeMs;
  if (isCurrent) return;
  execSync('npm ci --include=dev --no-audit --no-fund', { cwd: FOLDER, stdio: 'inherit' });
}

const known = readdirSync(FOLDER).flatMap((file) => file.match(/^.+(?=\.test\.js$)/) ?? []);
const hosts = process.argv.length > 2 ? process.argv.slice(2) : known;
const unknown = hosts.find((host) => !known.includes(host));
if (unknown) {
  console.error(`There is no host test named "${unknown}". Choose from: ${known.join(', ')}.`);
  process.exit(1);
}

installSystemPackages(hosts);
installNpmPackages();
chromiumOptions();
pack();

const files = hosts.map((host) => `${FOLDER}/${host}.test.js`);
const options = ['--test', '--test-concurrency=2', '--test-reporter=spec'];
const { status } = spawnSync(process.execPath, [...options, ...files], { stdio: 'inherit' });
process.exit(status ?? 1);
