import { findStaleLists } from './build/derived.mjs';

for (const { path } of await findStaleLists()) {
  console.error(`${path} does not match the settings table. Run \`npm run build\`.`);
  process.exitCode = 1;
}
