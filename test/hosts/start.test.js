import assert from 'node:assert/strict';
import { spawn, spawnSync } from 'node:child_process';
import { appendFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { copyOfCheckout } from '../support/package.js';
import { until } from '../support/page-helpers.js';
import { useBrowser } from '../support/tabs.js';

const host = useBrowser();

/** Runs `npm start` until the test ends, and gives the address that it prints. */
function start(folder, context) {
  // Its own process group, so that the server under npm ends with it.
  const isWindows = process.platform === 'win32';
  const npm = spawn('npm start', { cwd: folder, detached: !isWindows, shell: true });
  const end = () =>
    isWindows ? spawnSync('taskkill', ['/pid', npm.pid, '/t', '/f']) : process.kill(-npm.pid);
  context.after(() => npm.exitCode ?? end());
  let output = '';
  npm.stderr.on('data', (text) => (output += text));
  return new Promise((resolve, reject) => {
    npm.on('exit', () => reject(new Error(`npm start ended:\n${output}`)));
    npm.stdout.on('data', (text) => {
      const [address] = /http:\/\/localhost:\d+\//.exec((output += text)) ?? [];
      if (address) resolve(address);
    });
  });
}

describe('npm start', { timeout: 600_000 }, () => {
  it('installs and serves the demo from a fresh clone, on localhost alone, and shows each change, also with a type error', async (context) => {
    const folder = copyOfCheckout();
    rmSync(join(folder, 'dist'), { recursive: true });
    const address = await start(folder, context);
    const tab = await host.open(address);
    assert.equal((await tab.play()).saving, 'on');
    // Each change would reload it, and the last just as its profile is being closed.
    await tab.page.close();

    const anotherAddress = address.replace('localhost', '127.0.0.2');
    await assert.rejects(fetch(anotherAddress, { signal: AbortSignal.timeout(5000) }));

    const served = async (name) => (await fetch(address + name)).text();
    for (const [file, added, name] of [
      ['demo/site.css', '.just-added { color: red }', 'site.css'],
      ['src/elements/card/styles.css', '.just-added { color: red }', 'slide-puzzle.js'],
      ['demo/pages/privacy.html', '<p>just-added</p>', 'privacy.html'],
      [
        'src/index.ts',
        "const count: number = 'just-added'; console.log(count);",
        'slide-puzzle.js.map',
      ],
    ]) {
      appendFileSync(join(folder, file), added);
      await until(
        async () => (await served(name)).includes(added.includes('count') ? added : 'just-added'),
        120_000,
      );
    }
    assert.match(await served('slide-puzzle.js'), /sourceMappingURL=slide-puzzle\.js\.map/);
  });
});
