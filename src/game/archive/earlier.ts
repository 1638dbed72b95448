import { daysBefore } from '../../engine/dates.ts';
import { seriesOf } from '../../engine/puzzle-id.ts';
import type { Holding, Place, Sliced } from '../../storage/store.ts';
import type { Preferences } from '../preferences.ts';
import type { Shelf } from '../shelf.ts';
import { isPlayed, withHand } from './holdings.ts';

const PAGE_LENGTH = 10;
const DAYS_WITHOUT_SINCE = 30;

export type Standing = 'solved' | 'begun' | 'untouched' | 'unreadable';

type ReadDailies = (end: Place, count: number) => Promise<Holding[]>;

export interface EarlierPage {
  readonly days: readonly { readonly date: string; readonly standing: Standing }[];
  readonly hasNewer: boolean;
  readonly hasOlder: boolean;
}

function standingOf(holding?: Holding): Standing {
  if (holding?.marks.length) return 'solved';
  if (holding?.isUnreadable) return 'unreadable';
  return holding && isPlayed(holding) ? 'begun' : 'untouched';
}

/** A page is so little work that it needs no pause. */
function atOnce<Result>(work: Sliced<Result>): Result {
  for (let step = work.next(); ; step = work.next()) if (step.done) return step.value;
}

export const hasEarlier = ({ settings, current }: Preferences, today: string): boolean =>
  !!current.place.id.date && !settings.date && settings.since < today;

/** "Earlier boards", while it is open. It reads from storage only the page that is shown. */
export class Earlier {
  readonly #shelf: Shelf;
  readonly #readDailies: ReadDailies;
  readonly #onRead: () => void;
  /** The date that each older page ends before. The last is the page that is wanted. */
  readonly #ends: string[] = [];
  #requested = '';
  #read: { end: string; stored: Holding[] } | null = null;

  constructor(shelf: Shelf, readDailies: ReadDailies, onRead: () => void) {
    this.#shelf = shelf;
    this.#readDailies = readDailies;
    this.#onRead = onRead;
  }

  turn(way: 'older' | 'newer', today: string): void {
    const page = this.page(today);
    const date = page?.hasOlder && page.days.at(-1)?.date;
    if (way === 'newer') this.#ends.pop();
    else if (date && date !== this.#ends.at(-1)) this.#ends.push(date);
  }

  /** Reads the page again if anything that it shows may have changed. */
  reconcile(today: string): void {
    const { preferences, outsideChanges } = this.#shelf;
    const { place } = preferences.current;
    const { save } = preferences.settings;
    const end = this.#ends.at(-1) ?? today;
    const request = `${[place.storageKey, seriesOf(place.id), end, save, outsideChanges]}`;
    if (request === this.#requested) return;
    this.#requested = request;
    const before = { ...place, id: { ...place.id, date: end } };
    void this.#readDailies(before, PAGE_LENGTH + 1).then((stored) => {
      if (request !== this.#requested) return;
      this.#read = { end, stored };
      this.#onRead();
    });
  }

  /** Null until storage has answered. */
  page(today: string): EarlierPage | null {
    if (!this.#read) return null;
    const { end, stored } = this.#read;
    const { preferences } = this.#shelf;
    const { settings } = preferences;
    const open = preferences.current.place;
    const isListed = (holding: Holding): boolean =>
      holding.place.storageKey === open.storageKey &&
      seriesOf(holding.place.id) === seriesOf(open.id) &&
      standingOf(holding) !== 'untouched';
    const holdings = new Map(
      atOnce(withHand(stored, this.#shelf))
        .filter(isListed)
        .map((holding) => [holding.place.id.date as string, holding]),
    );
    const first = settings.since || daysBefore(today, DAYS_WITHOUT_SINCE);
    const run = [...Array(PAGE_LENGTH + 1).keys()].map((days) => daysBefore(end, days + 1));
    const dates = [...new Set([...run.filter((date) => date >= first), ...holdings.keys()])]
      .filter((date) => date < end && date >= settings.since)
      .sort()
      .reverse();
    const days = dates
      .slice(0, PAGE_LENGTH)
      .map((date) => ({ date, standing: standingOf(holdings.get(date)) }));
    return { days, hasNewer: end !== today, hasOlder: dates.length > PAGE_LENGTH };
  }
}
