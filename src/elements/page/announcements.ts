// What a screen reader is told about the player's own action.

import { gapOf, type Board } from '../../engine/board.ts';
import { columnOf, rowOf } from '../../engine/shape.ts';
import type { News } from '../../game/snapshot.ts';
import { shows } from '../../settings/layout.ts';
import { spokenStep } from '../coach/view.ts';
import { spokenFrame } from '../review/wording.ts';
import type { Scene } from '../scene.ts';
import { sentences } from '../widgets/view.ts';
import { hintText, positionText, reportText, keyOfHint } from '../wording.ts';

function describeWin({ state, settings, slotted, offer, mainAction, messages }: Scene): string {
  const actions = [
    mainAction && messages.nextPicture,
    offer && (offer === 'today' ? messages.playToday : messages.newPractice),
    shows(settings, 'share') && messages.share,
    shows(settings, 'watch') && messages.review,
    shows(settings, 'undo') && messages.undo,
  ].filter(Boolean);
  return sentences(
    messages.solved(state.moves, state.hints),
    slotted.solved.map(({ textContent }) => textContent).join(' ') || settings.solvedText,
    actions.length && messages.nextActions(actions.join(', ')),
  );
}

function describePlay({ kind, tile = 0 }: News, board: Board, scene: Scene): string {
  const { state, messages, language } = scene;
  const wholly: Partial<Record<News['kind'], string>> = {
    restore: messages.restored,
    restart: `${messages.restarted} ${messages.redoRestores}`,
    new: messages.newBoard,
    open: sentences(
      `${messages.board(board.columns, board.rows)}.`,
      state.date && `${language.formatDate(state.date)}.`,
    ),
  };
  if (wholly[kind])
    return sentences(
      wholly[kind],
      state.solved ? describeWin(scene) : positionText(board, messages),
    );
  const gap = gapOf(board);
  return sentences(
    kind === 'undo'
      ? `${messages.undone} ${messages.movedBack(tile)}`
      : sentences(kind === 'redo' && messages.redone, messages.moved(tile)),
    messages.gapAt(rowOf(gap, board) + 1, columnOf(gap, board) + 1),
    state.solved && describeWin(scene),
  );
}

function describeNews(news: News, scene: Scene): string {
  const { attempt, setup, hint, review, report, linkFault, messages } = scene;
  if (news.kind === 'report') return report ? reportText(report, messages) : '';
  if (news.kind === 'link') return linkFault ? messages[linkFault] : '';
  if (news.kind === 'review') return review ? spokenFrame(review, messages) : '';
  if (!attempt || news.kind === 'coach') return '';
  if (news.kind !== 'hint' || !hint) return describePlay(news, attempt.board, scene);
  const way = keyOfHint(hint, attempt.board, setup);
  return `${hintText(hint, attempt.board, messages)} ${messages.hintKey(way)}`;
}

/** Puts one puzzle's news into words. The coach's step comes with them when it has changed. */
export function newsReader(): (news: News, scene: Scene) => string {
  let spoken = '';
  return (news, scene) => {
    const { lesson, messages } = scene;
    const step = spokenStep(scene);
    const isNewStep = step !== spoken || news.kind === 'coach';
    spoken = step;
    const remark = isNewStep && lesson?.remark && messages[lesson.remark];
    return sentences(describeNews(news, scene), remark, isNewStep && step);
  };
}
