// A private desktop with Orca on it. What Orca says is read from its log.

import { execFileSync, spawn } from 'node:child_process';
import { chmodSync, existsSync, readFileSync } from 'node:fs';
import { once } from 'node:events';
import { join } from 'node:path';
import { findProgram, installDebianPackages } from '../../scripts/system-packages.mjs';
import { temporaryFolder } from '../support/folders.js';
import { until } from '../support/page-helpers.js';

const PACKAGES =
  'orca xvfb xdotool dbus-x11 at-spi2-core speech-dispatcher speech-dispatcher-espeak-ng openbox x11-xkb-utils x11-xserver-utils xkb-data';
const PATIENCE_MS = 90_000;

const FILES = {
  '.libao': 'default_driver=null\n',
  '.config/speech-dispatcher/speechd.conf':
    'AudioOutputMethod "libao"\nAddModule "espeak-ng" "sd_espeak-ng" "espeak-ng.conf"\nDefaultModule espeak-ng\n',
  '.local/share/orca/orca-customizations.py': `import orca.debug, orca.settings
orca.debug.debugFile.reconfigure(line_buffering=True)
orca.settings.sayAllOnLoad = False
orca.settings.enableKeyEcho = False
`,
};

export async function startDesktop() {
  if (
    !['orca', 'Xvfb', 'xdotool', 'openbox', 'speech-dispatcher'].every((name) => findProgram(name))
  ) {
    installDebianPackages(PACKAGES.split(' '), 'The screen reader test needs Orca and a desktop.');
  }
  const home = temporaryFolder(FILES);
  chmodSync(home, 0o700);
  const log = join(home, 'orca.log');
  const env = {
    ...process.env,
    HOME: home,
    XDG_RUNTIME_DIR: home,
    GSETTINGS_BACKEND: 'memory',
    ACCESSIBILITY_ENABLED: '1',
    GNOME_ACCESSIBILITY: '1',
  };
  const started = [];
  const start = (program, ...values) => {
    started.unshift(spawn(program, values, { env, stdio: ['ignore', 'pipe', 'ignore'] }));
    return started[0];
  };
  const firstLine = async ({ stdout }) => `${(await once(stdout, 'data'))[0]}`.trim();

  env.DISPLAY = `:${await firstLine(start('Xvfb', '-displayfd', '1', '-nolisten', 'tcp', '-screen', '0', '1000x900x24'))}`;
  env.DBUS_SESSION_BUS_ADDRESS = await firstLine(
    start('dbus-daemon', '--session', '--print-address'),
  );
  start(
    '/usr/libexec/at-spi-bus-launcher',
    '--launch-immediately',
    '--a11y=1',
    '--screen-reader=1',
  );
  start('openbox');
  start('speech-dispatcher', '-s', '-t', '0');
  start('orca', '--disable', 'braille', '--debug-file', log);

  let alreadyHeard = 0;
  const utterances = () =>
    existsSync(log)
      ? [
          ...readFileSync(log, 'utf8').matchAll(/SPEECH OUTPUT: '(.*?)'\s*(?:voice=\S*)?\s*\{/g),
        ].map(([, text]) => text)
      : [];
  const unheard = () => utterances().slice(alreadyHeard).join(' | ');

  const desktop = {
    env,
    transcript: [],

    /** Waits until Orca has said this, and gives all that it has said since the last key. */
    async hear(words) {
      await until(() => words.test(unheard()), PATIENCE_MS).catch(() => {
        throw new Error(`Orca never said ${words}, only: ${unheard()}`);
      });
      return unheard();
    },

    press(key, words) {
      desktop.transcript.push(unheard(), `[${key}]`);
      alreadyHeard = utterances().length;
      execFileSync('xdotool', ['key', key], { env });
      return desktop.hear(words);
    },

    // The launcher ends its bus only if it is asked to stop, and Orca puts off such a request.
    stop: () =>
      started.forEach((child) => child.kill(child.spawnfile === 'orca' ? 'SIGKILL' : 'SIGTERM')),
  };
  await desktop.hear(/Screen reader on/).catch((error) => {
    desktop.stop();
    throw error;
  });
  return desktop;
}
