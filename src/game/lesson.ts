import type { Attempt } from '../engine/attempt.ts';
import { sameBoard } from '../engine/board.ts';
import { sameStep, STEP_KINDS, stepOf, type Step } from '../solver/coach.ts';

export interface Lesson extends Step {
  /** How the step before ended, if that is worth a word. */
  readonly remark?: 'coachBroken' | 'coachAhead';
}

function remarkOn(last: Step, next: Step, { board }: Attempt): Lesson['remark'] {
  const gained = next.settled.length - last.settled.length;
  const isDone = last.targets.every(([tile, cell]) => board.tiles[cell] === tile);
  if (gained > 0) return gained > last.tiles.length || !isDone ? 'coachAhead' : undefined;
  const isBack = !isDone && STEP_KINDS.indexOf(next.kind) < STEP_KINDS.indexOf(last.kind);
  return gained < 0 || isBack ? 'coachBroken' : undefined;
}

/** The same lesson for as long as its step stands. Only a single move earns a remark. */
export function lessonAfter(
  last: Lesson | null,
  before: Attempt | null,
  attempt: Attempt,
): Lesson | null {
  const step = stepOf(attempt.board);
  if (!step || !last || !before || !sameBoard(before.start, attempt.start)) return step;
  if (sameStep(last, step)) return last;
  return attempt.moves === before.moves + 1
    ? { ...step, remark: remarkOn(last, step, attempt) }
    : step;
}
