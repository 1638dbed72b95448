// Runs the test files that it is given in one process, so that the source is compiled once.

import { pathToFileURL } from 'node:url';

for (const file of process.argv.slice(2)) await import(pathToFileURL(file));
