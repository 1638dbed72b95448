// The words of a series, from a spreadsheet's CSV file or pasted cells.

import Papa from 'papaparse';
import { readDates } from './sheet-dates.ts';

const COLUMNS = {
  file: /^(file|picture|image|photo)( ?(file|name|filename))?$/,
  alt: /^(description|(image )?alt(ernative)?( text)?)$/,
  title: /^(title|heading)$/,
  message: /^(message|caption|solved text)$/,
  link: /^(link|(solved )?url)$/,
  date: /^(date|day)$/,
};

type Column = keyof typeof COLUMNS;
export type Row = Partial<Record<Column, string>> & { file: string };

export interface Sheet {
  readonly rows: Row[];
  readonly problems: string[];
}

const NAMES = Object.keys(COLUMNS) as Column[];
const HEADER_WITHIN = 30;

function columnOf(cell: string): Column | undefined {
  const words = cell
    .toLowerCase()
    .replace(/[^\p{L}]+/gu, ' ')
    .trim();
  return NAMES.find((name) => COLUMNS[name].test(words));
}

/** Of all separators and first rows, those that name the most columns. */
function findTable(
  text: string,
): { columns: (Column | undefined)[]; body: string[][]; isCut: boolean } | undefined {
  const tables = [',', ';', '\t', '|'].flatMap((delimiter) => {
    // Papa Parse sees a quoted cell only where nothing comes before the quote.
    const tidy = text.replace(new RegExp(`(^|[${delimiter}]) *("(?:[^"]|"")*")`, 'gm'), '$1$2');
    const { data, errors } = Papa.parse(tidy, { delimiter, skipEmptyLines: 'greedy' });
    const isCut = errors.some(({ code }) => code === 'MissingQuotes');
    return data
      .slice(0, HEADER_WITHIN)
      .map((cells, at) => ({ columns: cells.map(columnOf), body: data.slice(at + 1), isCut }));
  });
  const known = ({ columns }: (typeof tables)[number]): number => columns.filter(Boolean).length;
  return tables
    .filter(({ columns }) => columns.includes('file'))
    .sort((a, b) => known(b) - known(a))[0];
}

export function readCells(text: string): Sheet {
  const table = findTable(
    text
      .normalize()
      .replace(/\r\n?/g, '\n')
      .replaceAll('\u00a0', ' ')
      .replace(/[\ufeff\u200b]|^```.*/gm, ''),
  );
  if (!table)
    return {
      rows: [],
      problems: [
        'No row names the columns. Head them file, description, title, message, link and date; only file is needed.',
      ],
    };
  const { columns, body, isCut } = table;
  const problems = NAMES.filter((name) => columns.indexOf(name) !== columns.lastIndexOf(name)).map(
    (name) => `Two columns could be “${name}”. The first was used.`,
  );
  if (!body.length) problems.push('There are no rows under the headings.');
  if (isCut)
    problems.push('A quotation mark is never closed, so the last cell took in the rows after it.');
  const rows = body.flatMap((cells): Row[] => {
    const filled = NAMES.map((name) => [name, cells[columns.indexOf(name)]?.trim()]).filter(
      ([, cell]) => cell,
    );
    const row: Row = Object.fromEntries(filled);
    if (!row.file && filled.length) problems.push(`The row with “${filled[0][1]}” names no file.`);
    return row.file && columnOf(row.file) !== 'file' ? [row] : [];
  });
  const dated = rows.filter(({ date }) => date);
  readDates(
    dated.map(({ date }) => date as string),
    problems,
  ).forEach((date, at) => {
    if (date) dated[at].date = date;
    else delete dated[at].date;
  });
  return { rows, problems };
}

export function readSheet(bytes: ArrayBuffer | Uint8Array): Sheet {
  let text: string;
  try {
    text = new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return {
      rows: [],
      problems: ['The spreadsheet is not UTF-8. Save it as “CSV UTF-8”, or paste its cells.'],
    };
  }
  return readCells(text);
}
