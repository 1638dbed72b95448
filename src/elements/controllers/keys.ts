import { OPPOSITE, type Direction } from '../../engine/board.ts';
import type { Game } from '../../game/game.ts';
import type { Questions } from './questions.ts';

const ARROWS: Partial<Record<string, Direction>> = {
  ArrowUp: 'U',
  ArrowRight: 'R',
  ArrowDown: 'D',
  ArrowLeft: 'L',
};

/** On a layout without Latin letters, shortcuts go by the key's place. */
const isUndoKey = ({ key, code, ctrlKey, metaKey, altKey }: KeyboardEvent): boolean =>
  (ctrlKey || metaKey) && !altKey && (/^[ -~]$/.test(key) ? /z/i.test(key) : code === 'KeyZ');

/** The keyboard. Keys that the game uses are kept from the page's handlers; all others pass through. */
export class Keys {
  readonly #game: Game;
  readonly #questions: Questions;
  /** Keys that are down and were the game's, so that their keypress and keyup are too. */
  readonly #claimed = new Set<string>();

  constructor(game: Game, questions: Questions) {
    this.#game = game;
    this.#questions = questions;
  }

  handleEvent(event: KeyboardEvent): void {
    const { type, code } = event;
    if (type === 'keydown') {
      if (this.#use(event)) this.#claimed.add(code);
      else this.#claimed.delete(code);
    }
    if (this.#claimed.has(code)) event.stopPropagation();
    if (type === 'keyup') this.#claimed.delete(code);
  }

  #use(event: KeyboardEvent): boolean {
    const action = this.#actionFor(event);
    if (action) {
      event.preventDefault();
      action();
    }
    return !!action || this.#isNative(event);
  }

  #actionFor(event: KeyboardEvent): (() => unknown) | undefined {
    const game = this.#game;
    const questions = this.#questions;
    const arrow = this.#plainArrow(event);
    const target = event.target as Element;
    if (questions.current) {
      if (event.key === 'Escape') return () => questions.dismiss();
      const isTrapped = event.key === 'Tab' && questions.isModal && target.closest('.scrim');
      return isTrapped ? () => questions.focusOtherAnswer() : undefined;
    }
    if (isUndoKey(event)) return () => (event.shiftKey ? game.redo() : game.undo());
    if (arrow && target.closest('[part=board]')) {
      return () => game.slide(game.shelf.arrows === 'gap' ? arrow : OPPOSITE[arrow]);
    }
  }

  /** Whether the browser itself works one of the game's controls with this key. */
  #isNative(event: KeyboardEvent): boolean {
    const target = event.target as Element;
    if (event.key === 'Enter') return target.matches('button, a');
    if (event.key === ' ') return target.matches('button, input');
    return !!this.#plainArrow(event) && target.matches('[type=radio]');
  }

  #plainArrow({ key, altKey, ctrlKey, metaKey, shiftKey }: KeyboardEvent): Direction | undefined {
    return altKey || ctrlKey || metaKey || shiftKey ? undefined : ARROWS[key];
  }
}
