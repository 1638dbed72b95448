import { existsSync } from 'node:fs';
import { findProgram, installDebianPackages, isRoot } from './system-packages.mjs';

const APPLICATIONS = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  ...['PROGRAMFILES', 'PROGRAMFILES(X86)', 'LOCALAPPDATA'].map(
    (folder) => `${process.env[folder]}\\Google\\Chrome\\Application\\chrome.exe`,
  ),
];

const findInstalled = () =>
  findProgram('chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable') ??
  APPLICATIONS.find(existsSync);

function chromiumPath() {
  const chosen = process.env.CHROME_PATH;
  if (chosen && !existsSync(chosen)) throw new Error(`CHROME_PATH names no file: ${chosen}`);
  if (!chosen && !findInstalled()) {
    installDebianPackages(
      ['chromium', 'fonts-liberation'],
      'No Chrome or Chromium was found. Install one, or set CHROME_PATH.',
    );
  }
  return chosen || findInstalled();
}

/** Puppeteer's launch options for the Chrome or Chromium on this computer. */
export function chromiumOptions() {
  return {
    executablePath: chromiumPath(),
    args: [
      '--disable-background-networking',
      '--disable-component-update',
      '--disable-quic',
      // Without a graphics card, emulating one takes more time than the tests do.
      '--disable-gpu',
      // A key's scroll would still be under way when a test aims its next press.
      '--disable-smooth-scrolling',
      // Each window would start two more pages for its address bar, and a spare process.
      '--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,SpareRendererForSitePerProcess',
      // Chromium refuses to start as root with its sandbox on.
      ...(isRoot ? ['--no-sandbox'] : []),
    ],
  };
}
