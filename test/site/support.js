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
