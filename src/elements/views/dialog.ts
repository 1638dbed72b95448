import { html, nothing, type TemplateResult } from 'lit';
import type { Game } from '../../game/game.ts';
import type { Messages } from '../../messages/en.ts';
import type { Question } from '../controllers/questions.ts';
import { button } from './basics.ts';
import type { Scene } from './scene.ts';

export function wordingOf(
  question: Question,
  messages: Messages,
  game: Game,
): [text: string, decline: string, accept: string] {
  switch (question) {
    case 'replace':
      return [messages.replaceQuestion, messages.keepPlaying, messages.replace];
    case 'delete':
      return [messages.deleteQuestion, messages.keepPlaying, messages.delete];
    case 'rival':
      return [
        messages.rivalQuestion(game.shelf.slot?.rivalMoves ?? 0),
        messages.keepPlaying,
        messages.useSaved,
      ];
    case 'unreadable':
      return [messages.unreadableQuestion, messages.continueUnsaved, messages.resetSaved];
  }
}

export function dialog({ game, questions, messages }: Scene): TemplateResult | typeof nothing {
  if (!questions.current) return nothing;
  const [text, decline, accept] = wordingOf(questions.current, messages, game);
  // The scrim takes the focus when it is clicked, so that Escape still arrives.
  return html`<div class="scrim" tabindex="-1">
    <div part="dialog" role="alertdialog" aria-labelledby="question" tabindex="-1">
      <p id="question" .textContent=${text}></p>
      <div class="row">
        ${button(decline, () => questions.answer(false), { look: 'accented' })}
        ${button(accept, () => questions.answer(true))}
      </div>
    </div>
  </div>`;
}
