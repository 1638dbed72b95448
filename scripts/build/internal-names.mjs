// The members that the minifier may rename: those that no page, catalogue, save or library knows by name.

import { readdirSync, readFileSync } from 'node:fs';
import ts from 'typescript';

/** Every word in these is kept. They hold the stored formats and the public names. */
const KEPT_FILES =
  /^(storage.(record|notes|copy|version-1|transactions)|messages.en|settings.table|game.state|elements.events)\.ts$/;
const PUBLIC_CLASSES = /(slide-puzzle|configurable-element)\.ts$/;
/** The members of these are kept too. Terser's own list of the platform's names has gaps. */
const PLATFORM_TYPES = [
  'node_modules/typescript/lib/lib.dom.d.ts',
  'node_modules/@lit/reactive-element/reactive-element.d.ts',
  'node_modules/@lit/reactive-element/reactive-controller.d.ts',
];

const read = (path) => readFileSync(path, 'utf8');
const wordsIn = (text) => text.match(/\w+/g) ?? [];

export function internalNames() {
  const declared = new Set();
  const kept = PLATFORM_TYPES.flatMap((path) =>
    read(path).match(/(?<=^ +[\w ]*?)\w+(?=\??[(:<])/gm),
  );
  for (const file of readdirSync('src', { recursive: true }).filter((name) =>
    name.endsWith('.ts'),
  )) {
    const visit = (node) => {
      const isMember = (ts.isClassElement(node) || ts.isTypeElement(node)) && node.name;
      if (isMember) declared.add(node.name.text);
      if (isMember && PUBLIC_CLASSES.test(file)) kept.push(node.name.text);
      if (ts.isIdentifier(node) && KEPT_FILES.test(file)) kept.push(node.text);
      // A name in a string may be used to look a member up.
      if (ts.isStringLiteralLike(node)) kept.push(node.text);
      if (ts.isTemplateLiteralToken(node)) kept.push(...wordsIn(node.text));
      ts.forEachChild(node, visit);
    };
    if (!file.includes('locales'))
      visit(ts.createSourceFile(file, read(`src/${file}`), ts.ScriptTarget.Latest));
  }
  for (const name of kept) declared.delete(name);
  return [...declared].filter((name) => /^\w+$/.test(name ?? ''));
}
