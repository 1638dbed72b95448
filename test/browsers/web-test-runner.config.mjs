import { chromeLauncher } from '@web/test-runner-chrome';
import puppeteer from 'puppeteer-core';
import { findProgram } from '../../scripts/system-packages.mjs';
import { common } from '../web-test-runner.common.mjs';
import { webkit } from './webkit.mjs';

function firefox() {
  const executablePath = findProgram('firefox-esr', 'firefox');
  const launchOptions = { browser: 'firefox', executablePath };
  return { launcher: chromeLauncher({ puppeteer, launchOptions }) };
}

const { launcher, input } = { firefox, webkit }[process.env.ENGINE]();

export default {
  ...common,
  files: ['elements/*', 'engine/daily'].map((name) => `${common.rootDir}test/${name}.test.js`),
  browsers: [launcher],
  plugins: [input ?? [], common.plugins].flat(),
};
