// play/ has its own copy of the game, so that its worker needs nothing from outside its scope.

import { createHash } from 'node:crypto';
import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { build } from 'esbuild';
import { browserScript } from './esbuild.mjs';

const hashOf = (content) => createHash('sha256').update(content).digest('base64');

/** Writes the worker for whatever is in the folder now. */
export function buildWorker(folder) {
  const names = readdirSync(folder, { recursive: true }).filter(
    (name) => name.includes('.') && name !== 'worker.js',
  );
  const files = names
    .sort()
    .map((name) => [
      name === 'index.html' ? './' : name.replaceAll('\\', '/'),
      `sha256-${hashOf(readFileSync(`${folder}/${name}`))}`,
    ]);
  const define = {
    FILES: JSON.stringify(Object.fromEntries(files)),
    VERSION: JSON.stringify(hashOf(`${files}`)),
  };
  return build({
    ...browserScript,
    define,
    entryPoints: ['demo/play/worker/worker.ts'],
    outdir: folder,
  });
}

export async function buildPlay(site, isForDevelopment) {
  const folder = `${site}/play`;
  for (const name of ['index.html', 'manifest.json', 'icons'])
    cpSync(`demo/play/${name}`, `${folder}/${name}`, { recursive: true });
  for (const name of ['slide-puzzle.js', 'locales'])
    cpSync(`${site}/${name}`, `${folder}/${name}`, { recursive: true });
  await build({
    ...browserScript,
    sourcemap: isForDevelopment,
    define: { WORKS_OFFLINE: `${!isForDevelopment}` },
    entryPoints: [
      { in: 'demo/play/play.ts', out: 'play' },
      { in: 'demo/play/play.css', out: 'play' },
      ...(isForDevelopment ? [{ in: 'demo/play/worker/retire.ts', out: 'worker' }] : []),
    ],
    outdir: folder,
  });
  if (!isForDevelopment) await buildWorker(folder);
}
