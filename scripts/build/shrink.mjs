// A second pass over the one-file bundle. It also shortens the names of internal members, which
// esbuild must leave alone. The element tests and page tests all run against its output.

import { readdirSync, readFileSync } from 'node:fs';
import { minify } from 'terser';
import ts from 'typescript';

/** Classes and interfaces whose members a page, a locale file or a save relies on. */
const LASTING =
  /^(SlidePuzzle|ConfigurableElement|PuzzleState|Hint|Settings|Choices|Counts|Route)$/;
/** Files whose object keys they rely on. */
const LASTING_KEYS = /messages[\\/](en|board-faults)\.ts$|record\.ts$/;

function walk(path, code, visit) {
  const step = (node) => {
    visit(node);
    ts.forEachChild(node, step);
  };
  step(ts.createSourceFile(path, code, ts.ScriptTarget.Latest, true));
}

function internalNames(bundle) {
  const declared = new Set();
  const kept = new Set();
  for (const file of readdirSync('src', { recursive: true }).filter((name) =>
    name.endsWith('.ts'),
  )) {
    walk(file, readFileSync(`src/${file}`, 'utf8'), (node) => {
      const name = node.name && ts.isIdentifier(node.name) && node.name.text;
      if (ts.isObjectLiteralElement(node) && LASTING_KEYS.test(file)) kept.add(name);
      if (name && (ts.isClassElement(node) || ts.isTypeElement(node))) {
        const isLasting = LASTING.test(node.parent.name?.text) && !name.startsWith('_');
        (isLasting ? kept : declared).add(name);
      }
    });
  }
  // A name that is also a string may be looked up by it.
  walk('bundle.js', bundle, (node) => ts.isStringLiteral(node) && kept.add(node.text));
  return [...declared].filter((name) => !kept.has(name));
}

export async function shrink(bundle) {
  const { code } = await minify(bundle, {
    ecma: 2022,
    compress: { passes: 3 },
    // Terser itself spares every name that the DOM or the language uses.
    mangle: { properties: { regex: new RegExp(`^(${internalNames(bundle).join('|')})$`) } },
    format: { ascii_only: true, comments: false, wrap_func_args: false },
  });
  return code;
}
