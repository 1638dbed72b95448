import { isDate } from '../engine/dates.ts';
import { plain, refuse, type Reader } from './reader.ts';

/** The year comes first. A time may follow, and is ignored with its zone: the written date counts. */
const YEAR_FIRST = /^(\d{4})(?:[-–/.\s年]+(\d\d?)[-–/.\s月]+(\d\d?)日?|(\d\d)(\d\d))(?:[t\s].*)?$/;
const YEAR_LAST = /^\d\d?\D+\d\d?\D+\d{2,4}\b/;

export const date: Reader<string> = {
  fallback: '',
  accepts: 'a date such as 2027-01-05',
  read(text) {
    const [year, ...rest] = YEAR_FIRST.exec(plain(text))?.slice(1).filter(Boolean) ?? [];
    if (!year) {
      refuse(
        YEAR_LAST.test(plain(text))
          ? 'day and month could be either way round; write the year first'
          : 'it is not a date',
      );
    }
    const written = [year, ...rest.map((number) => number.padStart(2, '0'))].join('-');
    return isDate(written) ? written : refuse('there is no such day');
  },
};
