import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { it } from 'node:test';
import { expect } from 'chai';

const importsOf = (path) =>
  [...readFileSync(path, 'utf8').matchAll(/from '(\..*\.ts)';/g)].map(([, name]) =>
    join(dirname(path), name),
  );

it('no file of the source imports itself by way of others, even for a type', () => {
  const sound = new Set();
  const visit = (path, chain) => {
    expect(chain, [...chain, path].join(' → ')).not.to.include(path);
    if (!sound.has(path)) for (const next of importsOf(path)) visit(next, [...chain, path]);
    sound.add(path);
  };
  for (const name of readdirSync('src', { recursive: true }))
    if (name.endsWith('.ts')) visit(join('src', name), []);
  expect(sound.size).to.be.above(100);
});
