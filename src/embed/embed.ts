// The script of embed.html. Anyone can write the query, so only known names are taken from it.

import { COLOUR_NAMES, readColour } from '../settings/colours.ts';
import { quote, readSetting } from '../settings/read.ts';
import { attributeOf, SETTING_NAMES } from '../settings/table.ts';

declare const LOCALE_TAGS: string[];

// Some editors leave `&amp;` in an iframe's address.
const query = new URLSearchParams(location.search.replaceAll('&amp;', '&'));
const puzzle = document.createElement('slide-puzzle');

for (const name of SETTING_NAMES.map(attributeOf)) {
  const value = query.get(name);
  if (value !== null) puzzle.setAttribute(name, value);
}

for (const name of COLOUR_NAMES) {
  const value = query.get(name);
  const colour = value && readColour(value);
  if (colour) puzzle.style.setProperty(`--slide-puzzle-${name}`, colour);
  else if (value)
    console.warn(`${name}=${quote(value)} was ignored: use a hex colour or a colour’s name.`);
}

const show = (): void => document.querySelector('main')?.append(puzzle);
const [language] = readSetting('lang', query.get('lang')).value.split('-');

if (LOCALE_TAGS.includes(language)) {
  const script = document.createElement('script');
  script.src = `locales/${language}.js`;
  script.onload = script.onerror = show;
  document.head.append(script);
} else {
  show();
}
