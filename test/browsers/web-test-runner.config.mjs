import { chromeLauncher } from '@web/test-runner-chrome';
import puppeteer from 'puppeteer-core';
import { findProgram } from '../../scripts/system-packages.mjs';
import { common } from '../web-test-runner.common.mjs';
import { webkit } from './webkit.mjs';

function firefox() {
  const executablePath = findProgram('firefox-esr', 'firefox');
  const launchOptions = { browser: 'firefox', executablePath };
  return chromeLauncher({ puppeteer, launchOptions });
}

export default {
  ...common,
  files: `${common.rootDir}test/elements/*.test.js`,
  browsers: [{ firefox, webkit }[process.env.ENGINE]()],
};
