// What a screen reader is told about the player's own action.

import { gapOf, OPPOSITE, tilesMoved, type Board, type Direction } from '../../engine/board.ts';
import { columnOf, rowOf } from '../../engine/shape.ts';
import type { Frame } from '../../game/replay.ts';
import type { News } from '../../game/snapshot.ts';
import type { Messages } from '../../messages/en.ts';
import { shows } from '../../settings/layout.ts';
import { spokenLesson } from '../coach/view.ts';
import type { Scene } from '../scene.ts';
import { sentences } from '../widgets/view.ts';
import { hintText, positionText, replayText, reportText, keyOfHint } from '../wording.ts';

function describeWin({ state, settings, slotted, offer, messages }: Scene): string {
  const actions = [
    offer && (offer === 'today' ? messages.playToday : messages.newPractice),
    shows(settings, 'share') && messages.share,
    shows(settings, 'watch') && messages.watchMine,
    shows(settings, 'undo') && messages.undo,
  ].filter(Boolean);
  return sentences(
    messages.solved(state.moves, state.hints),
    slotted.solved.map(({ textContent }) => textContent).join(' ') || settings.solvedText,
    actions.length && messages.nextActions(actions.join(', ')),
  );
}

function describeFrame(frame: Frame, messages: Messages): string {
  const { route, step, board, isPlaying } = frame;
  if (!route || isPlaying) return `${messages.replay}. ${replayText(frame, messages)}`;
  const way = route.slides[step - 1] as Direction | undefined;
  return sentences(
    way && messages.moved(tilesMoved(board, OPPOSITE[way])[0]),
    messages.solutionStep(step, route.slides.length),
    step === route.slides.length && messages.replayEnded,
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
  const { attempt, setup, hint, replay, report, linkFault, messages } = scene;
  if (news.kind === 'report') return report ? reportText(report, messages) : '';
  if (news.kind === 'link') return linkFault ? messages[linkFault] : '';
  if (news.kind === 'replay') return replay ? describeFrame(replay, messages) : '';
  if (!attempt || news.kind === 'coach') return '';
  if (news.kind !== 'hint' || !hint) return describePlay(news, attempt.board, scene);
  const way = keyOfHint(hint, attempt.board, setup);
  return `${hintText(hint, attempt.board, messages)} ${messages.hintKey(way)}`;
}

/** Puts one puzzle's news into words. The coach's step comes with them when it has changed. */
export function newsReader(): (news: News, scene: Scene) => string {
  let spoken: Scene['lesson'];
  return (news, scene) => {
    const isNewStep = scene.lesson !== spoken;
    spoken = scene.lesson;
    return sentences(describeNews(news, scene), isNewStep && spokenLesson(scene));
  };
}
