import { readFile } from 'node:fs/promises';
import { transformSync } from 'esbuild';
import ts from 'typescript';

const minifyCss = (css, target) =>
  transformSync(css, { loader: 'css', minify: true, target }).code.trim();

/** Only white space with a line break is layout of the source. A plain space may be meant. */
const minifyHtml = (html) =>
  html.replace(/(?<=[>}])\s*\n\s*(?=<|\$\{|`)|\s*\n\s*(?=\/?>)/g, '').replace(/\s*\n\s*/g, ' ');

/** The literal pieces of each `css` and `html` template, with their delimiters, in source order. */
function findPieces(node, pieces = []) {
  const tag = ts.isTaggedTemplateExpression(node) && node.tag.getText();
  if (tag === 'css' || tag === 'html') {
    const { head = node.template, templateSpans = [] } = node.template;
    for (const piece of [head, ...templateSpans.map((span) => span.literal)]) {
      pieces.push({ tag, start: piece.getStart(), end: piece.end });
    }
  }
  ts.forEachChild(node, (child) => void findPieces(child, pieces));
  return pieces.sort((a, b) => a.start - b.start);
}

/** An esbuild plugin. esbuild leaves template literals alone, and ours are a third of the source. */
export const minifyTemplates = (target) => ({
  name: 'minify-templates',
  setup(build) {
    build.onLoad({ filter: /elements.*\.ts$/ }, async ({ path }) => {
      let source = await readFile(path, 'utf8');
      const pieces = findPieces(ts.createSourceFile(path, source, ts.ScriptTarget.Latest, true));
      for (const { tag, start, end } of pieces.reverse()) {
        const piece = source.slice(start, end);
        const minified =
          tag === 'css' ? `\`${minifyCss(piece.slice(1, -1), target)}\`` : minifyHtml(piece);
        source = source.slice(0, start) + minified + source.slice(end);
      }
      return { contents: source, loader: 'ts' };
    });
  },
});
