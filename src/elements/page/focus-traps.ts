import { findIn, focusedIn, type Host } from '../host.ts';

const STOPS = ':is(button, input, textarea, a, [tabindex]):not(:disabled, [tabindex="-1"])';

const stopsIn = ({ renderRoot }: Host): Element[] =>
  [...renderRoot.querySelectorAll(STOPS)].filter(
    (stop) => stop.getClientRects().length && !stop.closest('[inert]'),
  );

/**
 * A dialog's focus trap cannot see into a shadow root. It counts a tag with `tabindex` as one stop, and
 * would send the next Tab back to the dialog's start. So Tab presses inside the game are kept from
 * it, and the one that leaves is passed on as if it came from the tag.
 */
export function keepTabInside(host: Host): void {
  host.addEventListener('keydown', (event) => {
    if (event.key !== 'Tab' || !event.isTrusted || host.tabIndex < 0 || event.target !== host)
      return;
    const focused = focusedIn(host);
    if (!focused && event.shiftKey) return;
    event.stopPropagation();
    const isLeaving = !event.shiftKey && focused === stopsIn(host).at(-1);
    if (isLeaving && !host.dispatchEvent(new KeyboardEvent('keydown', event)))
      event.preventDefault();
  });
  // Focus on the tag itself is no use to the player, so it is passed inward. Some traps put it
  // there before the game sees the key.
  host.addEventListener('focusin', (event) => {
    if (event.composedPath()[0] !== host || !host.matches(':focus-visible')) return;
    (findIn(host, ':checked[type=radio]') ?? findIn(host, '[part=board]'))?.focus();
  });
}
