import { gapOf, tilesMoved, OPPOSITE, type Direction } from '../../engine/board.ts';
import { columnOf, rowOf } from '../../engine/shape.ts';
import type { News, Snapshot } from '../../game/snapshot.ts';
import type { Messages } from '../../messages/en.ts';
import { hintText, replayText } from '../controls/view.ts';
import { outcomeText } from '../panels/privacy.ts';

/** What a screen reader is told about the player's own action. */
export function describeNews({ kind, tile }: News, snapshot: Snapshot, messages: Messages): string {
  const { attempt, state, hint, replay, outcome, linkFault } = snapshot;
  if (kind === 'outcome') return outcome === null ? '' : outcomeText(outcome, messages);
  if (kind === 'link') return linkFault ? messages[linkFault] : '';
  if (!attempt) return messages.newBoard;
  const { board } = attempt;
  if (kind === 'hint' && hint) return hintText(hint, board, messages);
  if (kind === 'replay' && replay) {
    const way = replay.route?.slides[replay.step - 1] as Direction | undefined;
    const moved = way ? messages.moved(tilesMoved(replay.board, OPPOSITE[way])[0]) : '';
    return `${moved} ${replayText(replay, messages)}`.trim();
  }
  const openings: Partial<Record<News['kind'], string>> = {
    undo: messages.undone,
    redo: messages.redone,
    restore: messages.restored,
    restart: `${messages.restarted} ${messages.redoRestores}`,
    open: messages.board(state.size, state.rows) + '.',
    new: messages.newBoard,
  };
  const gap = gapOf(board);
  return [
    openings[kind] ?? messages.moved(tile as number),
    messages.gapAt(rowOf(gap, board) + 1, columnOf(gap, board) + 1),
    ...(state.solved ? [messages.solved(state.moves, state.hints)] : []),
  ].join(' ');
}
