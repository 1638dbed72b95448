/** A press this soon after a click, and this near it, is the rest of a double tap. */
const DOUBLE_TAP = { ms: 450, mousePx: 0.5, touchPx: 24 };

const controlOf = ({ target }: Event): Element | null =>
  (target as Element).closest('button, label, a');

const repeats = (control: Element | null): boolean => !!control?.matches('[data-repeats]');

const isTile = (control: Element | null): boolean => !!control?.matches('[part~=tile]');

/**
 * The second half of a double tap or click goes neither to a control that has just appeared, nor to
 * one that is not meant to repeat.
 */
export function ignoreDoubleTaps(root: Node): void {
  let first:
    { x: number; y: number; time: number; control: Element | null; label?: string } | undefined;
  let isSecondHalf = false;
  /** A click's own position is rounded, and not alike in all browsers. */
  let pressed = { x: 0, y: 0 };

  const isInside = (event: Event): boolean => event.composedPath().includes(root);

  /** `isDouble` is false for a mouse that the system has not counted as clicking twice. */
  function isUnmeant(event: MouseEvent, isDouble: boolean): boolean {
    const control = controlOf(event);
    if (!first || event.timeStamp - first.time > DOUBLE_TAP.ms) return false;
    // A second press that lands on no control is ignored too, since it would take the focus away.
    if (isDouble && first.control)
      return (
        !repeats(first.control) || !repeats(control) || isTile(control) !== isTile(first.control)
      );
    if (!control || (isTile(control) && isTile(first.control))) return false;
    if (control === first.control) return control.textContent !== first.label;
    const { left, right, top, bottom } = control.getBoundingClientRect();
    const { x, y } = first;
    return !first.control?.isConnected || (x >= left && x <= right && y >= top && y <= bottom);
  }

  function onPress(down: PointerEvent): void {
    pressed = { x: down.x, y: down.y };
    const reach = down.pointerType === 'touch' ? DOUBLE_TAP.touchPx : DOUBLE_TAP.mousePx;
    const isNear = first && Math.hypot(down.x - first.x, down.y - first.y) < reach;
    isSecondHalf = !!isNear && isUnmeant(down, down.pointerType === 'touch');
    if (isSecondHalf) down.stopPropagation();
  }

  function onClick(click: MouseEvent): void {
    // A click from the keyboard has a `detail` of 0, and is never ignored. A mouse's second click
    // has 2, even if the mouse has moved a little.
    if (!click.detail) return;
    if (isSecondHalf || (click.detail > 1 && isUnmeant(click, true))) {
      click.stopPropagation();
      click.preventDefault();
      return;
    }
    if (click.type !== 'click' || !isInside(click)) return;
    const control = controlOf(click);
    first = { ...pressed, time: click.timeStamp, control, label: control?.textContent };
    for (const type of ['pointerdown', 'mousedown', 'click'])
      root.ownerDocument?.addEventListener(type, onNextPress, { capture: true, once: true });
  }

  /** The first tap may shorten the card. The second must not then follow a link of the page around it. */
  function onNextPress(event: Event): void {
    if (isInside(event) || !first || event.timeStamp - first.time > DOUBLE_TAP.ms) return;
    const press = event as PointerEvent;
    (press.type === 'pointerdown' ? onPress : onClick)(press);
    // A tap on the bare page takes the focus away in Chromium, with no `mousedown` to cancel.
    if (isSecondHalf && press.pointerType === 'touch') press.preventDefault();
  }

  root.addEventListener('pointerdown', onPress as EventListener, true);
  // It is `mousedown` that moves the focus.
  for (const type of ['mousedown', 'click'])
    root.addEventListener(type, onClick as EventListener, true);
}
