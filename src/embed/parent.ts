// What embed.html tells the page around it, and what it takes from embed-host.js.

import type { SlidePuzzle } from '../elements/slide-puzzle.ts';

const NAME = 'slide-puzzle';
const EVENTS = ['change', 'start', 'move', 'hint', 'solved', 'progress', 'error'].map(
  (name) => `${NAME}-${name}`,
);

export function talkToParent(puzzle: SlidePuzzle): void {
  if (parent === window) return;
  const post = (type: string, detail: unknown): void =>
    parent.postMessage({ source: NAME, type, detail }, '*');
  const postHeight = (): void => {
    const card = puzzle.shadowRoot?.querySelector('.frame');
    if (card) post('resize', { height: Math.ceil(card.getBoundingClientRect().height) });
  };
  const observer = new ResizeObserver(postHeight);
  for (const type of EVENTS)
    puzzle.addEventListener(type, (event) => post(type, (event as CustomEvent).detail));
  void puzzle.ready.then(() =>
    observer.observe(puzzle.shadowRoot?.querySelector('.frame') as Element),
  );

  addEventListener('message', ({ source, data }) => {
    if (source !== parent || data?.source !== NAME || data.type !== 'host') return;
    puzzle.toggleAttribute('data-fitted', true);
    // The game reads links from its own page's address, which here is ours to set.
    const address = new URL(location.href);
    if (data.detail?.link) {
      address.searchParams.set(NAME, data.detail.link);
      history.replaceState(null, '', address);
    }
    // Any setting makes it look again.
    puzzle.setAttribute('theme', puzzle.theme);
    postHeight();
  });
  post('hello', {});
}
