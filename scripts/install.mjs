// Installs the dependencies when they are missing or older than the lockfile.
import { execSync } from 'node:child_process';
import { statSync } from 'node:fs';

const modified = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

if (modified('node_modules/.package-lock.json') < modified('package-lock.json')) {
  // Whatever asked for this builds next, so `prepare` need not.
  execSync('npm ci --include=dev --ignore-scripts', { stdio: 'inherit' });
}
