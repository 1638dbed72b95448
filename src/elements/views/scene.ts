import type { Game } from '../../game/game.ts';
import type { PuzzleState } from '../../game/state.ts';
import type { Messages, Phrase } from '../../messages/en.ts';
import type { Settings } from '../attributes.ts';
import type { Language } from '../controllers/language.ts';
import type { Picture } from '../controllers/picture.ts';
import type { Questions } from '../controllers/questions.ts';
import type { Replay } from '../controllers/replay.ts';
import type { Sharing } from '../controllers/sharing.ts';

/** What the player has unfolded. */
export interface Folds {
  readonly goal?: boolean;
  readonly section?: 'help' | 'privacy';
  /** What came of "Delete saved progress". */
  readonly deletion?: Phrase;
}

/** All that the views draw from and act on. */
export interface Scene {
  readonly game: Game;
  readonly state: PuzzleState;
  readonly settings: Settings;
  readonly messages: Messages;
  readonly language: Language;
  readonly picture: Picture;
  readonly questions: Questions;
  readonly replay: Replay;
  readonly sharing: Sharing;
  /** Why the author's board or picture is not the one shown. */
  readonly problem: string;
  readonly folds: Folds;
  fold(change: Folds): void;
  say(phrase: Phrase): void;
}
