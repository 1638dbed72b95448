// Cache plugins minify a page's scripts again, and misread template literals. So the script has none.

import ts from 'typescript';

/** Lit knows a template by its array of strings, which therefore has to be the same array each time. */
const HELPER = `const templateCache = {}, templateStrings = (strings) =>
  (templateCache[strings] ??= Object.assign(strings, { raw: strings }));`;

const piecesOf = ({ head, templateSpans = [], text }) => ({
  texts: [head?.text ?? text, ...templateSpans.map(({ literal }) => literal.text)],
  values: templateSpans.map(({ expression }) => `(${rewrite(expression)})`),
});

function rewrite(node) {
  if (ts.isTaggedTemplateExpression(node)) {
    const { texts, values } = piecesOf(node.template);
    return `${rewrite(node.tag)}(${[`templateStrings(${JSON.stringify(texts)})`, ...values]})`;
  }
  if (ts.isTemplateLiteral(node)) {
    const { texts, values } = piecesOf(node);
    const terms = texts.flatMap((text, index) => [
      ...(text || !index ? [JSON.stringify(text)] : []),
      ...values.slice(index, index + 1),
    ]);
    return `(${terms.join('+')})`;
  }
  const { text } = node.getSourceFile();
  let [result, at] = ['', node.getStart()];
  ts.forEachChild(node, (child) => {
    result += text.slice(at, child.getStart()) + rewrite(child);
    at = child.end;
  });
  return result + text.slice(at, node.end);
}

export function withoutTemplates(script) {
  const source = ts.createSourceFile('script.js', script, ts.ScriptTarget.Latest, true);
  return `(() => { ${HELPER} ${rewrite(source)} })();`;
}
