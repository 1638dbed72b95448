// A shared link names one board, and a page may have many puzzles. The first that has that board takes it.

import type { Game } from '../../game/game.ts';
import { hasKeyOf } from '../../game/link.ts';
import { linkIn } from '../../settings/query.ts';

interface Embed {
  readonly element: Element & { readonly ready: Promise<void> };
  readonly game: Game;
}

/** The link in the page's address, and what has come of it. */
interface Arrival {
  readonly link: string;
  readonly isReload: boolean;
  taker?: WeakRef<Element>;
  /** Those that are hidden or lack the board, until the page's other puzzles have had their turn. */
  passed?: Embed[] | null;
}

let current: Arrival | undefined;

export function isReload(): boolean {
  const [entry] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  return entry?.type === 'reload' || entry?.type === 'back_forward';
}

/** Runs once every puzzle in the page's markup has had its turn. */
function afterTheOthers(act: () => void): void {
  if (document.readyState === 'loading')
    document.addEventListener('DOMContentLoaded', act, { once: true });
  else queueMicrotask(act);
}

const isDisplayed = (element: Element): boolean =>
  element.getClientRects().length > 0 &&
  getComputedStyle(element).visibility === 'visible' &&
  !element.closest('[aria-hidden=true], [inert]');

/** A frame's page is not the reader's, and it cannot tell whether they have scrolled. */
async function bringIntoView({ element }: Embed): Promise<void> {
  await element.ready;
  if (window === top && !location.hash && !scrollY) element.scrollIntoView({ block: 'nearest' });
}

function take(arrival: Arrival, embed: Embed): boolean {
  // To an element that a framework makes in place of the taker, it is as good as a reload.
  const isAgain = arrival.isReload || !!arrival.taker;
  if (!embed.game.dispatch('takeLink', arrival.link, isAgain)) return false;
  arrival.taker = new WeakRef(embed.element);
  if (!isAgain) void bringIntoView(embed);
  return true;
}

function conclude(arrival: Arrival, passed: Embed[]): void {
  arrival.passed = null;
  if (arrival.taker) return;
  const taker = passed.find((embed) => take(arrival, embed));
  if (taker) return taker.game.dispatch('open');
  const shown = [...passed.filter(({ element }) => isDisplayed(element)), ...passed];
  const { game } =
    shown.find(({ game }) => hasKeyOf(arrival.link, game.snapshot.settings.storageKey)) ?? shown[0];
  game.dispatch('refuseLink', arrival.link);
}

/** Call whenever an embed's settings may have changed. */
export function presentLink(embed: Embed): void {
  const link = linkIn(location.search);
  if (link === null) return;
  if (link !== current?.link) current = { link, isReload: !current && isReload() };
  const arrival = current;
  if (arrival.taker?.deref()?.isConnected) return;
  const mayTake = arrival.passed === null || !!arrival.taker || isDisplayed(embed.element);
  if (mayTake && take(arrival, embed)) return;
  if (arrival.passed === undefined) {
    const passed: Embed[] = (arrival.passed = []);
    afterTheOthers(() => conclude(arrival, passed));
  }
  arrival.passed?.push(embed);
}
