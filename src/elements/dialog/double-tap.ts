import type { Game } from '../../game/game.ts';

/** A press this soon after an answer to a question, and this near it, is the rest of a double tap. */
const DOUBLE_TAP = { ms: 450, mousePx: 0.5, touchPx: 24 };

/** A question lies over the board, so the second half of a double tap on its answer would slide a tile. */
export function ignoreDoubleTaps(host: HTMLElement, game: Game, tiles: HTMLElement): void {
  let answer = { timeStamp: -Infinity, x: 0, y: 0 };
  let isSecondHalf = false;
  const isSoon = ({ timeStamp }: Event): boolean => timeStamp - answer.timeStamp < DOUBLE_TAP.ms;
  const onPress = (down: PointerEvent): void => {
    const reach = down.pointerType === 'touch' ? DOUBLE_TAP.touchPx : DOUBLE_TAP.mousePx;
    isSecondHalf = isSoon(down) && Math.hypot(down.x - answer.x, down.y - answer.y) < reach;
    if (isSecondHalf) down.stopPropagation();
  };
  // A mouse that has moved between the two is known by the system's count. The keyboard has no count.
  const onClick = (click: MouseEvent): void => {
    if ((isSecondHalf && click.detail > 0) || (click.detail > 1 && isSoon(click)))
      click.stopPropagation();
  };
  host.addEventListener('pointerup', ({ timeStamp, x, y }) => {
    if (game.snapshot.question) answer = { timeStamp, x, y };
  });
  tiles.addEventListener('pointerdown', onPress, true);
  tiles.addEventListener('click', onClick, true);
}
