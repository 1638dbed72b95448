import type { Board, Direction } from '../../engine/board.ts';
import { columnOf, rowOf } from '../../engine/shape.ts';
import type { Lesson } from '../../game/lesson.ts';
import type { Messages } from '../../messages/en.ts';
import { WAYS } from '../wording.ts';

type Wording = (first: number, second: number) => string;

function fullWording({ kind, stage, isSideways }: Lesson, messages: Messages): Wording {
  const turn = { ready: messages.coachTurnReady, half: messages.coachTurnHalf };
  return {
    home: messages.coachHome,
    park: isSideways ? messages.coachParkSideways : messages.coachPark,
    free: stage === 'half' ? messages.coachFreeHalf : messages.coachFree,
    clear: messages.coachClear,
    bring: messages.coachBring,
    turn: stage ? turn[stage] : messages.coachTurn,
    circle: () => messages.coachCircle,
  }[kind];
}

const cueWording = ({ kind, target: [tile] }: Lesson, messages: Messages): Wording =>
  ({
    home: messages.cueHome,
    park: messages.cuePark,
    free: () => messages.cueMove(tile),
    clear: () => messages.cueMove(tile),
    bring: messages.cueBring,
    turn: () => messages.cueHome(tile),
    circle: () => messages.cueCircle,
  })[kind];

/** What to do, and unless the player has learned it, why. */
export function stepText(lesson: Lesson, messages: Messages): string {
  const [first, second] = lesson.tiles;
  return (lesson.way === null ? cueWording : fullWording)(lesson, messages)(first, second);
}

/** What the marks on the board show. */
export const targetText = (
  { target: [tile, cell] }: Lesson,
  board: Board,
  messages: Messages,
): string => messages.coachTarget(tile, rowOf(cell, board) + 1, columnOf(cell, board) + 1);

/** What the drawing shows. */
export const wayText = ({ way }: Lesson, messages: Messages): string =>
  way
    ? messages.coachWay([...way].map((slide) => messages.way(WAYS[slide as Direction])).join(', '))
    : '';
