// Lets Node 20 import the source: node --import ./scripts/typescript.mjs

import { readFile } from 'node:fs/promises';
import { register } from 'node:module';
import { isMainThread } from 'node:worker_threads';
import { transform } from 'esbuild';

if (isMainThread) register(import.meta.url);

export async function load(url, context, nextLoad) {
  const file = new URL(url);
  if (!file.pathname.endsWith('.ts')) return nextLoad(url, context);
  const { code } = await transform(await readFile(file), {
    loader: 'ts',
    sourcefile: url,
    sourcemap: 'inline',
  });
  return { format: 'module', source: code, shortCircuit: true };
}
