import { continues, isInProgress, outranks, type Attempt } from '../engine/attempt.ts';
import { sameBoard } from '../engine/board.ts';
import type { Holding, Verdict } from './store.ts';

export function verdictOn(
  theirs: Attempt,
  { attempt: ours, isUnreadable }: Pick<Holding, 'attempt' | 'isUnreadable'> = {},
): Verdict {
  if (ours && !outranks(theirs, ours))
    return isInProgress(ours) && !sameBoard(ours.start, theirs.start) ? 'otherPractice' : 'behind';
  if (isUnreadable) return 'unreadable';
  return !ours || continues(theirs, ours) ? 'better' : 'disputed';
}
