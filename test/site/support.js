import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { temporaryFolder } from '../support/folders.js';
import { until } from '../support/page-helpers.js';

/** The builder with everything unfolded. */
export async function openBuilder(host, address = '/builder.html') {
  const tab = await host.open(address, { width: 1200 });
  const { page } = tab;
  await tab.state();
  await page.$$eval('details', (all) => all.forEach((details) => (details.open = true)));
  return Object.assign(tab, {
    tick: (name, value) => page.click(`[name=${name}][value="${value}"]`),
    async write(name, text) {
      await page.$eval(`[name=${name}]:not([type])`, (field) => (field.focus(), field.select()));
      await page.keyboard.press('Backspace');
      await page.keyboard.sendCharacter(text);
    },
    async download(name) {
      const downloadPath = temporaryFolder();
      await host.profile.setDownloadBehavior({ policy: 'allow', downloadPath });
      await page.bringToFront();
      await page.click('.download:not([hidden])');
      const path = join(downloadPath, name);
      await until(() => existsSync(path) && readFileSync(path).length);
      return path;
    },
    /** Reloads once the address has caught up with the form. */
    async reopen(expected) {
      await page.waitForFunction((text) => location.hash.includes(text), {}, expected);
      await tab.reload();
    },
    says: (id) => page.$eval(`#${id}`, ({ textContent }) => textContent),
    async snippet(format) {
      await page.bringToFront();
      await page.click(`[name=format][value=${format}]`);
      return page.$eval('#snippet', ({ value }) => value);
    },
  });
}

/** An Exif segment that says "turn right", with a secret after it. */
const EXIF = Buffer.concat([
  Buffer.from(
    'ffe10028457869660000' + '4d4d002a00000008' + '0001011200030000000100060000' + '00000000',
    'hex',
  ),
  Buffer.from('SECRET'),
]);

/** 2,400 × 1,200 as it is stored, and to be shown on its side. */
export async function cameraPhoto(tab) {
  const stored = await tab.peek(() => {
    const canvas = Object.assign(document.createElement('canvas'), { width: 2400, height: 1200 });
    Object.assign(canvas.getContext('2d'), { fillStyle: 'teal' }).fillRect(0, 0, 2400, 1200);
    return canvas.toDataURL('image/jpeg').split(',')[1];
  });
  const jpeg = Buffer.from(stored, 'base64');
  return Buffer.concat([jpeg.subarray(0, 2), EXIF, jpeg.subarray(2)]);
}
