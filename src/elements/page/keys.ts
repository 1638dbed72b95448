import { OPPOSITE, type Direction } from '../../engine/board.ts';
import type { Game } from '../../game/game.ts';
import { findIn, type Host } from '../host.ts';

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
  readonly #host: Host;
  readonly #game: Game;
  /** Keys that are down and were the game's, so that their keypress and keyup are too. */
  readonly #claimed = new Set<string>();

  constructor(host: Host, game: Game) {
    this.#host = host;
    this.#game = game;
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
    const { dispatch, snapshot } = this.#game;
    const { question, isModal, replay, settled } = snapshot;
    const arrow = this.#plainArrow(event);
    const target = event.target as Element;
    if (question) {
      // Either answer about a rival save loses a board, so that one has to be chosen.
      if (event.key === 'Escape') return () => question !== 'rival' && dispatch('answer', false);
      const isTrapped = event.key === 'Tab' && isModal && target.closest('.scrim');
      const other = findIn(this.#host, '[part=dialog] button:not(:focus)');
      return isTrapped ? () => other?.focus() : undefined;
    }
    if (isUndoKey(event)) return () => replay || dispatch(event.shiftKey ? 'redo' : 'undo');
    if (arrow && target.closest('[part=board]')) {
      return () => dispatch('slide', settled.arrows === 'gap' ? arrow : OPPOSITE[arrow]);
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
