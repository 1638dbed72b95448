// The WordPress plugin's template for translators.

const CALL =
  /(?:\/\* (translators:.*?) \*\/[^\n]*\n[^\n]*?)?__\(\s*(['"])((?:(?!\2).)*)\2,\s*['"]slide-puzzle['"]/g;
const HEADER = /^ \* (?:Plugin Name|Description): (.*)/gm;

/** WordPress looks the block's own words up with these contexts. */
function blockMessages(json) {
  const { title, description, keywords } = JSON.parse(json);
  return Object.entries({ title: [title], description: [description], keyword: keywords }).flatMap(
    ([field, texts]) => texts.map((text) => ({ text, context: `block ${field}` })),
  );
}

function messagesIn(name, source) {
  if (name === 'block.json') return blockMessages(source);
  return [
    ...[...source.matchAll(HEADER)].map(([, text]) => ({ text })),
    ...[...source.matchAll(CALL)].map(([, comment, , text]) => ({ text, comment })),
  ];
}

/** From files, each `[path, text]`. A script's translations are found by the path that its messages name. */
export function pot(files, version) {
  const header = [
    `Project-Id-Version: Slide Puzzle ${version}`,
    'MIME-Version: 1.0',
    'Content-Type: text/plain; charset=UTF-8',
    'Content-Transfer-Encoding: 8bit',
    'X-Domain: slide-puzzle',
  ].map((line) => JSON.stringify(`${line}\n`));
  const entries = new Map();
  for (const [name, source] of files) {
    for (const { text, context, comment } of messagesIn(name, source)) {
      const id = `${context ? `msgctxt "${context}"\n` : ''}msgid ${JSON.stringify(text)}`;
      const notes = [comment && `#. ${comment}`, `#: ${name}`, comment && '#, php-format'];
      entries.set(id, new Set([...(entries.get(id) ?? []), ...notes.filter(Boolean)]));
    }
  }
  const blocks = [...entries].map(([id, notes]) => [...notes, id, 'msgstr ""'].join('\n'));
  return `${[['msgid ""', 'msgstr ""', ...header].join('\n'), ...blocks].join('\n\n')}\n`;
}
