import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';

const LIMIT_BYTES = 50_000;

export function checkSize(path) {
  const bytes = gzipSync(readFileSync(path), { level: 9 }).length;
  const report = `${path} is ${bytes} bytes gzipped (limit ${LIMIT_BYTES})`;
  if (bytes > LIMIT_BYTES) throw new Error(report);
  // Standard output is left to `npm pack --json`, which runs this build.
  console.error(report);
}
