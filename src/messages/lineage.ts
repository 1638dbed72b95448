/** The tags whose catalogues serve a standard tag, the most general first. */
export function lineageOf(tag: string): string[] {
  const tags = tag.split('-').map((_, index, parts) => parts.slice(0, index + 1).join('-'));
  // These regions write Traditional Chinese without saying so.
  if (/^zh-(TW|HK|MO)\b/.test(tag)) tags.splice(1, 0, 'zh-Hant');
  return tags;
}
