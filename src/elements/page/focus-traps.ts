import { findIn, focusedIn, type Host } from '../host.ts';

const STOPS = ':is(button, input, textarea, a, [tabindex]):not(:disabled, [tabindex="-1"])';

const stopsIn = ({ renderRoot }: Host): Element[] =>
  [...renderRoot.querySelectorAll(STOPS)].filter(
    (stop) => stop.getClientRects().length && !stop.closest('[inert]'),
  );

/**
 * A dialog's focus trap cannot see into a shadow root. It counts a tag with `tabindex` as one stop, and
 * would send the next Tab back to the dialog's start. So it hears only of the Tab that leaves the game, as the tag's own.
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
  // The tag itself is no use to the player, and some traps act before the game can.
  host.addEventListener('focusin', (event) => {
    if (event.composedPath()[0] !== host || !host.matches(':focus-visible')) return;
    (findIn(host, ':checked[type=radio]') ?? findIn(host, '[part=board]'))?.focus();
  });
}
