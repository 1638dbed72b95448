// A launcher for @web/test-runner that drives WebKitGTK's MiniBrowser over WebDriver.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { setTimeout as pause } from 'node:timers/promises';

/** WebDriver's code points for the keys that the tests name. */
const KEYS = {
  Tab: '\ue004',
  Enter: '\ue007',
  Shift: '\ue008',
  Control: '\ue009',
  Escape: '\ue00c',
  Space: '\ue00d',
  ArrowLeft: '\ue012',
  ArrowUp: '\ue013',
  ArrowRight: '\ue014',
  ArrowDown: '\ue015',
  Meta: '\ue03d',
};

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await new Promise((resolve) => server.close(resolve));
  return port;
}

function keyActions({ press, down = press, up = press }) {
  const steps = [
    down && { type: 'keyDown', value: KEYS[down] ?? down },
    up && { type: 'keyUp', value: KEYS[up] ?? up },
  ];
  return { type: 'key', id: 'keyboard', actions: steps.filter(Boolean) };
}

function mouseActions({ type, position: [x, y] = [] }) {
  const move = { type: 'pointerMove', x, y };
  const [down, up] = ['pointerDown', 'pointerUp'].map((type) => ({ type, button: 0 }));
  const actions = { move: [move], down: [down], up: [up], click: [move, down, up] }[type];
  return { type: 'pointer', id: 'mouse', actions };
}

export function webkit() {
  let driver, address, starting, session;
  const active = new Set();

  async function call(method, path, body) {
    const response = await fetch(address + path, { method, body: body && JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit refused ${path}: ${value.error} ${value.message}`);
    return value;
  }

  async function start() {
    const port = await freePort();
    address = `http://127.0.0.1:${port}`;
    driver = spawn('WebKitWebDriver', ['--host=127.0.0.1', `--port=${port}`], { stdio: 'ignore' });
    // The driver says nothing when it starts to listen.
    while (driver.exitCode === null && !(await call('GET', '/status').catch(() => null)))
      await pause(50);
    const { sessionId } = await call('POST', '/session', { capabilities: {} });
    session = `/session/${sessionId}`;
    await call('POST', `${session}/window/rect`, { width: 900, height: 900 });
  }

  const launcher = {
    name: 'WebKit',
    type: 'webdriver',
    concurrency: 1,
    isActive: (id) => active.has(id),
    getBrowserUrl: () => call('GET', `${session}/url`),
    async startSession(id, url) {
      await (starting ??= start());
      active.add(id);
      await call('POST', `${session}/url`, { url });
    },
    async stopSession(id) {
      active.delete(id);
      return {};
    },
    async stop() {
      if (session) await call('DELETE', session);
      driver?.kill();
    },
  };

  const input = {
    name: 'webkit-input',
    async executeCommand({ command, payload }) {
      const actionsOf = { 'send-keys': keyActions, 'send-mouse': mouseActions }[command];
      if (!actionsOf) return;
      await call('POST', `${session}/actions`, { actions: [actionsOf(payload)] });
      return true;
    },
  };

  return { launcher, input };
}
