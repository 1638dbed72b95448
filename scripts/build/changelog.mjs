import { readFileSync } from 'node:fs';

/** The changelog's versions, newest first. */
export const changes = () =>
  readFileSync('CHANGELOG.md', 'utf8')
    .split(/^## /m)
    .slice(1)
    .map((section) => {
      const [version, ...lines] = section.split('\n');
      return { version, text: lines.join('\n').trim() };
    });
