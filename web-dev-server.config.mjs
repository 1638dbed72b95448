import { execFile } from 'node:child_process';
import { LOOPBACK } from './scripts/loopback.mjs';

/** Gives whether it succeeded. A fault is printed, and the last good files stay. */
const run = (script) =>
  new Promise((resolve) => {
    execFile(process.execPath, [script], (error, _, complaints) => {
      process.stderr.write(complaints);
      resolve(!error);
    });
  });

/** Builds on each save, holds requests back until that is done, and reloads the open pages. */
function rebuildOnChange() {
  let building = run('scripts/build-if-stale.mjs').then(() => run('scripts/build-dev.mjs'));
  let isQueued = false;
  return {
    name: 'rebuild-on-change',
    injectWebSocket: true,
    async serverStart({ fileWatcher, app, webSockets }) {
      app.middleware.unshift((_, next) => building.then(next));
      await building;
      const rebuild = async () => {
        isQueued = false;
        if (await run('scripts/build-dev.mjs'))
          webSockets.sendImport('data:text/javascript,location.reload()');
      };
      fileWatcher.add(['src', 'demo']).on('all', (_, path) => {
        if (isQueued || !/^(src|demo)/.test(path)) return;
        isQueued = true;
        building = building.then(rebuild);
      });
    },
  };
}

export default { rootDir: 'dist/dev', hostname: LOOPBACK, plugins: [rebuildOnChange()] };
