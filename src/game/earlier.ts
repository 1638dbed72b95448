import { isBegun, type Attempt } from '../engine/attempt.ts';
import { isSolved } from '../engine/board.ts';
import { daysBefore } from '../engine/dates.ts';
import { seriesOf } from '../engine/puzzle-id.ts';
import type { Kept } from '../storage/store.ts';
import type { Preferences } from './preferences.ts';
import type { Shelf } from './shelf.ts';
import { whenOverdue, type World } from './world.ts';

const PAGE_LENGTH = 10;
const DAYS_WITHOUT_SINCE = 30;

export type Mark = 'solved' | 'begun' | 'untouched';

export interface EarlierPage {
  readonly days: readonly { readonly date: string; readonly mark: Mark }[];
  readonly hasNewer: boolean;
  readonly hasOlder: boolean;
}

const markOf = (attempt?: Attempt): Mark =>
  !attempt || !isBegun(attempt) ? 'untouched' : isSolved(attempt.board) ? 'solved' : 'begun';

export const hasEarlier = ({ settings, current }: Preferences, today: string): boolean =>
  !!current.place.id.date && !settings.date && settings.since < today;

/** "Earlier boards", while it is open. It reads from storage only the page that is shown. */
export class Earlier {
  readonly #shelf: Shelf;
  readonly #world: World;
  readonly #onRead: () => void;
  /** The date that each older page ends before. The last is the page that is wanted. */
  readonly #ends: string[] = [];
  #requested = '';
  #read: { end: string; stored: Kept[] } | null = null;

  constructor(shelf: Shelf, world: World, onRead: () => void) {
    this.#shelf = shelf;
    this.#world = world;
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
    const show = (stored: Kept[] = []): void => {
      if (request !== this.#requested) return;
      this.#read = { end, stored };
      this.#onRead();
    };
    if (!save) return show();
    this.#world.store
      .dailiesBefore({ ...place, id: { ...place.id, date: end } }, PAGE_LENGTH + 1)
      .finally(whenOverdue(this.#world, show))
      .then(show, () => show());
  }

  /** Null until storage has answered. */
  page(today: string): EarlierPage | null {
    if (!this.#read) return null;
    const { end, stored } = this.#read;
    const { preferences, held } = this.#shelf;
    const { settings } = preferences;
    const open = preferences.current.place;
    const attempts = new Map(
      [...stored, ...held]
        .filter(
          ({ place }) =>
            place.storageKey === open.storageKey && seriesOf(place.id) === seriesOf(open.id),
        )
        .map(({ place, attempt }) => [place.id.date as string, attempt]),
    );
    const first = settings.since || daysBefore(today, DAYS_WITHOUT_SINCE);
    const run = [...Array(PAGE_LENGTH + 1).keys()].map((days) => daysBefore(end, days + 1));
    const dates = [...new Set([...run.filter((date) => date >= first), ...attempts.keys()])]
      .filter((date) => date < end && date >= settings.since)
      .sort()
      .reverse();
    const days = dates
      .slice(0, PAGE_LENGTH)
      .map((date) => ({ date, mark: markOf(attempts.get(date)) }));
    return { days, hasNewer: end !== today, hasOlder: dates.length > PAGE_LENGTH };
  }
}
