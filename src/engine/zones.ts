// Which date it is, and when the next begins. A zone is `UTC`, `local`, an offset such as `+05:30`, or an IANA name.

import { daysBefore, utcDate } from './dates.ts';

const MINUTE_MS = 60_000;
/** No zone is further ahead of UTC than this one, nor is any this far behind. */
export const EARLIEST_ZONE = '+14:00';
const FURTHEST_MINUTES = 15 * 60;

const formats = new Map<string, Intl.DateTimeFormat>();

/** The date at a moment, as YYYY-MM-DD. */
export function dateIn(time: number, zone: string): string {
  if (zone === 'UTC') return utcDate(time);
  if (zone === 'local') return utcDate(time - new Date(time).getTimezoneOffset() * MINUTE_MS);
  // The oldest browsers take no offset for a zone.
  if (/^[+-]/.test(zone)) return utcDate(time - Date.parse(`1970-01-01T00:00${zone}`));
  const format =
    formats.get(zone) ??
    new Intl.DateTimeFormat('en-US', {
      timeZone: zone,
      year: 'numeric',
      month: '2-digit',
      day: '2-digit',
    });
  formats.set(zone, format);
  const [month, day, year] = format.format(time).split('/');
  return `${year}-${month}-${day}`;
}

/** The first moment of a date. It is searched for, because some days have no 00:00. */
export function startOfDay(date: string, zone: string): number {
  const midnight = Date.parse(date);
  let [before, after] = [-FURTHEST_MINUTES, FURTHEST_MINUTES];
  while (after - before > 1) {
    const middle = Math.floor((before + after) / 2);
    if (dateIn(midnight + middle * MINUTE_MS, zone) < date) before = middle;
    else after = middle;
  }
  return midnight + after * MINUTE_MS;
}

export const endOfDay = (date: string, zone: string): number =>
  startOfDay(daysBefore(date, -1), zone);
