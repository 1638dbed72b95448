// A shared link names one board, and a page may have many puzzles. The first that offers it takes it.

import type { Game } from '../../game/game.ts';
import { hasKeyOf } from '../../game/link.ts';
import { pageQuery } from '../../settings/query.ts';

const LINK_PARAMETER = 'slide-puzzle';

interface Embed {
  readonly element: Element;
  readonly game: Game;
}

/** The link in the page's address, and what has come of it. */
let current:
  | { link: string; isReload: boolean; taker?: WeakRef<Element>; refusers?: Embed[] | null }
  | undefined;

/** An address against the page's own, or as it is if it cannot be resolved. */
export const resolved = (address: string): string =>
  Object.assign(document.createElement('a'), { href: address }).href;

/** The rest of the query stays exactly as it is written. */
export function withLink(address: string, link: string): string {
  const [, path, query = '', fragment] = /^([^?#]*)(?:\?([^#]*))?(.*)$/s.exec(address) as string[];
  const others = query.split('&').filter((pair) => pair && !/^(amp;)?slide-puzzle(=|$)/.test(pair));
  return `${path}?${[...others, `${LINK_PARAMETER}=${link}`].join('&')}${fragment}`;
}

function isReload(): boolean {
  const [entry] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  return entry?.type === 'reload' || entry?.type === 'back_forward';
}

/** Runs once every puzzle in the page's markup has had its turn. */
function afterTheOthers(act: () => void): void {
  if (document.readyState === 'loading')
    document.addEventListener('DOMContentLoaded', act, { once: true });
  else queueMicrotask(act);
}

/** Call whenever an embed's settings may have changed. */
export function presentLink(embed: Embed): void {
  const link = pageQuery().get(LINK_PARAMETER);
  if (link === null) return;
  if (link !== current?.link) current = { link, isReload: !current && isReload() };
  const arrival = current;
  if (arrival.taker?.deref()?.isConnected) return;
  // To an element that a framework makes in place of the taker, it is as good as a reload.
  if (embed.game.dispatch('takeLink', link, arrival.isReload || !!arrival.taker)) {
    arrival.taker = new WeakRef(embed.element);
  } else if (arrival.refusers !== undefined) {
    arrival.refusers?.push(embed);
  } else {
    const refusers = (arrival.refusers = [embed]);
    afterTheOthers(() => {
      const { game } = refusers.find(({ game }) => hasKeyOf(link, game.snapshot)) ?? embed;
      arrival.refusers = null;
      if (!arrival.taker) game.dispatch('refuseLink', link);
    });
  }
}
