import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { LOOPBACK } from './scripts/loopback.mjs';

const build = () => promisify(execFile)(process.execPath, ['scripts/build.mjs']);

/** Serves the built site, so the demo runs the very file that authors download. */
function rebuildOnChange() {
  let building = build();
  return {
    name: 'rebuild-on-change',
    async serverStart({ fileWatcher, app }) {
      app.middleware.unshift((_, next) => building.then(next));
      await building;
      fileWatcher.add(['src', 'demo']).on('change', (path) => {
        if (!/^(src|demo)/.test(path)) return;
        building = building.then(build).catch((error) => console.error(error.message));
      });
    },
  };
}

export default {
  rootDir: 'dist/site',
  hostname: LOOPBACK,
  injectWebSocket: false,
  plugins: [rebuildOnChange()],
};
