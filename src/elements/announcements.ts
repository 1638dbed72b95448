import { columnOf, GAP, rowOf } from '../engine/board.ts';
import type { Action } from '../game/game.ts';
import type { PuzzleState } from '../game/state.ts';
import type { Messages } from '../messages/en.ts';
import { hintText } from './views/controls.ts';

/** What a screen reader is told about the player's own action. */
export function describeAction(
  { kind, tile, hint }: Action,
  { tiles, size, solved, moves, hints }: PuzzleState,
  messages: Messages,
): string {
  if (hint) return hintText(hint, tiles, messages);
  const gap = tiles.indexOf(GAP);
  const openings: Partial<Record<Action['kind'], string>> = {
    undo: messages.undone,
    redo: messages.redone,
    restore: messages.restored,
    restart: messages.restarted,
    new: messages.newBoard,
  };
  return [
    openings[kind] ?? messages.moved(tile as number),
    messages.gapAt(rowOf(gap, size) + 1, columnOf(gap, size) + 1),
    ...(solved ? [messages.solved(moves, hints)] : []),
  ].join(' ');
}
