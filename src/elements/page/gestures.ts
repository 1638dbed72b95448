const TOUCH = ['touchstart', 'touchmove', 'touchend'];
const POINTER = ['pointerdown', 'pointermove', 'pointerup', 'mousedown', 'mousemove', 'mouseup'];

/**
 * A gesture that begins on a tile that can move, or on the slider, is the game's alone, or a carousel would turn with it.
 * So is a touch on any control, which libraries such as FastClick would replace with a click on the host.
 */
export function claimGestures(root: EventTarget): void {
  let claimed: string[] = [];
  const claim = (event: Event): void => {
    const target = event.target as Element;
    if (event.type === 'pointerdown') {
      const isControl = target.closest('button:not([aria-disabled]), label, a');
      claimed = target.closest('[part~=tile-movable], [type=range]')
        ? [...TOUCH, ...POINTER]
        : isControl
          ? TOUCH
          : [];
    }
    const isHovering = event.type.endsWith('move') && (event as MouseEvent).buttons === 0;
    if (claimed.includes(event.type) && !isHovering) event.stopPropagation();
  };
  for (const type of [...TOUCH, ...POINTER]) root.addEventListener(type, claim, { passive: true });
}
