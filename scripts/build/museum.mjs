// A static demo cannot have a file for every date. So one SVG holds three pictures, and the date in
// its fragment picks one. A date that it does not list gets the first.

import { readFileSync, writeFileSync } from 'node:fs';

const PICTURES = { lighthouse: 'xMidYMid', balloon: 'xMidYMin', sunflower: 'xMidYMin' };
const DAY_MS = 86_400_000;
const FIRST_DAY = Date.UTC(2026, 11, 1) / DAY_MS;
const DAYS = 3000;

function nested([name, alignment], index) {
  const source = readFileSync(`demo/pictures/${name}.svg`, 'utf8').replace(
    /(id="|url\(#|href="#)/g,
    `$1${name}-`,
  );
  const [viewBox] = /viewBox="[^"]*"/.exec(source);
  return source.replace(
    /<svg[^>]*>/,
    `<svg class="p${index}" ${viewBox} preserveAspectRatio="${alignment} slice">`,
  );
}

export function buildMuseumPicture(folder) {
  const marks = Array.from({ length: DAYS }, (_, index) => FIRST_DAY + index)
    .filter((day) => day % 3)
    .map(
      (day) => `<g id="${new Date(day * DAY_MS).toISOString().slice(0, 10)}" class="d${day % 3}"/>`,
    );
  writeFileSync(
    `${folder}/pictures/museum.svg`,
    `<svg xmlns="http://www.w3.org/2000/svg" width="1200" height="800" viewBox="0 0 1200 800">
<style>.p1,.p2{display:none}.d1:target~.p1,.d2:target~.p2{display:inline}</style>
${marks.join('')}${Object.entries(PICTURES).map(nested).join('')}</svg>`,
  );
}
