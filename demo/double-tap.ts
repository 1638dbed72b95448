/** A touch this soon after the last one, and this near it, is the second half of a double tap. */
const DOUBLE_TAP = { ms: 450, px: 24 };

/** Has a double tap or click on the page do what a single one does. A control with `data-repeats` takes both. */
export function ignoreSecondTaps(): void {
  let presses: PointerEvent[] = [];
  /** A puzzle has a guard of its own, for two taps that are both inside it. */
  const isExempt = (): boolean =>
    presses.length > 1 &&
    presses.every(({ target }) => (target as Element).closest('[data-repeats], slide-puzzle'));
  function isSecondTouch(): boolean {
    const [last, first] = presses;
    if (last?.pointerType !== 'touch') return false;
    // The first tap may have been on the page before, and this page's clock started with it.
    if (!first) return !!document.referrer && last.timeStamp < DOUBLE_TAP.ms;
    return (
      last.timeStamp - first.timeStamp < DOUBLE_TAP.ms &&
      Math.hypot(last.x - first.x, last.y - first.y) < DOUBLE_TAP.px
    );
  }
  const isAfterControl = (): boolean =>
    presses.length > 1 &&
    !!(presses[1].target as Element).closest(
      'button, a, summary, dialog, slide-puzzle, [type=radio], [type=checkbox]',
    );
  function onPress(press: PointerEvent): void {
    presses = [press, ...presses.slice(0, 1)];
    if (!isSecondTouch() || isExempt()) return;
    press.stopPropagation();
    // A tap on the bare page takes the focus away in Chromium, with no `mousedown` to cancel.
    if (isAfterControl()) press.preventDefault();
  }
  function onClick(click: MouseEvent): void {
    // The system counts a mouse's clicks. One that comes from the keyboard has no count.
    if (!(click.detail > 1 || (click.detail && isSecondTouch())) || isExempt()) return;
    click.preventDefault();
    click.stopPropagation();
  }
  addEventListener('pointerdown', onPress, true);
  addEventListener('click', onClick, true);
  // It is `mousedown` that moves the focus. In text, a double click still selects a word.
  addEventListener('mousedown', (down) => isAfterControl() && onClick(down), true);
}
