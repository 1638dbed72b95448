// Puts each page of the demo into the shared layout, and fills in its `{{drawing}}` and `{{source}}`.

import { readdirSync, readFileSync, writeFileSync } from 'node:fs';

const read = (path) => readFileSync(`demo/${path}`, 'utf8');
const escape = (text) => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');

const WAYS = { '→': 'right', '↓': 'down', '←': 'left', '↑': 'up' };
const CELL = 32;

/** A 3 × 3 board from rows such as `1 _ 2←/. . 3↑/. . .`: `_` is the gap and `.` is any tile. */
function drawing(notation) {
  const rows = notation.split('/').map((row) => row.split(' '));
  const shapes = rows.flatMap((cells, row) =>
    cells.map((cell, column) => {
      const [, number, way] = /^(\d*)(.?)$/.exec(cell);
      const [x, y] = [column, row].map((step) => 19 + CELL * step);
      const turn = 90 * Object.keys(WAYS).indexOf(way);
      return [
        cell !== '_' && `<rect x="${x - 14.5}" y="${y - 14.5}" width="29" height="29" rx="5"/>`,
        number && `<text x="${x}" y="${y + 5}">${number}</text>`,
        WAYS[way] && `<path d="M8-4l5 4-5 4z" transform="translate(${x} ${y}) rotate(${turn})"/>`,
      ];
    }),
  );
  const inWords = (cell) =>
    ({ _: 'gap', '.': 'any tile' })[cell] ?? cell.replace(/\D/, (way) => ` slides ${WAYS[way]}`);
  const label = rows.map((cells, row) => `Row ${row + 1}: ${cells.map(inWords).join(', ')}.`);
  return `<svg class="drawing" viewBox="0 0 102 102" role="img" aria-label="${label.join(' ')}">
    <rect class="tray" width="102" height="102" rx="9"/>${shapes.flat().filter(Boolean).join('')}
  </svg>`;
}

const FILLERS = { drawing, source: (path) => escape(read(path).trim()) };

export function buildPages() {
  for (const name of readdirSync('demo/pages')) {
    const content = read(`pages/${name}`).replace(/\{\{(\w+)\s+(.*?)\s*\}\}/gs, (_, kind, text) =>
      FILLERS[kind](text.replace(/\s+/g, ' ')),
    );
    const page = read('layout.html')
      .replace('{{title}}', `${/<h1.*?>(.*)<\/h1>/.exec(content)[1]} · slide-puzzle`)
      .replace(`<a href="${name}"`, '$& aria-current="page"')
      .replace('{{content}}', () => content);
    writeFileSync(`dist/site/${name}`, page);
  }
}
