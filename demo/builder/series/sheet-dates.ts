import { daysBefore, isDate, utcDate } from '../../../src/engine/dates.ts';
import { readSetting } from '../../../src/settings/read.ts';

const YEAR_LAST = /^(\d\d?)[-/.] ?(\d\d?)[-/.] ?(?:20)?(\d\d)(?:\s.*)?$/;
const MONTH_IN_WORDS = /^(?=.*\b(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec))(?=.*\d\D+\d\d)/i;

function readPlainly(cell: string): string {
  // A spreadsheet's own count of days.
  if (/^[45]\d{4}$/.test(cell)) return daysBefore('1899-12-30', -cell);
  const time =
    MONTH_IN_WORDS.test(cell) &&
    Date.parse(`${cell.replace(/(\d)(st|nd|rd|th)/, '$1').replaceAll('-', ' ')} UTC`);
  // Browsers read 30 February as a day in March.
  if (time && new RegExp(`\\b0?${new Date(time).getUTCDate()}(?!\\d)`).test(cell))
    return utcDate(time);
  return readSetting('date', cell).value;
}

/** A column of dates as YYYY-MM-DD. One that cannot be read is empty, and adds to the problems. */
export function readDates(cells: string[], problems: string[]): string[] {
  const parts = cells.map((cell) => YEAR_LAST.exec(cell));
  const [isDayFirst, isMonthFirst] = [1, 2].map((at) =>
    parts.some((found) => found && +found[at] > 12),
  );
  const doubtful = parts.find((found) => found && +found[1] !== +found[2]);
  const isInDoubt = !!doubtful && isDayFirst === isMonthFirst;
  if (isInDoubt)
    problems.push(
      `In dates such as ${doubtful[0]}, day and month could be either way round, so they were left out. Write the year first, as in 2027-01-05.`,
    );
  return cells.map((cell, at) => {
    const [, first, second, year] = parts[at] ?? [];
    if (year && isInDoubt) return '';
    const [day, month] = isMonthFirst ? [second, first] : [first, second];
    const date = year
      ? `20${year}-${month.padStart(2, '0')}-${day.padStart(2, '0')}`
      : readPlainly(cell);
    if (isDate(date)) return date;
    problems.push(`“${cell}” is not a date, and was left out.`);
    return '';
  });
}
