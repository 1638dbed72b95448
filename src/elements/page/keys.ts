import { OPPOSITE, type Direction } from '../../engine/board.ts';
import { shows } from '../../settings/layout.ts';
import { spokenLesson } from '../coach/view.ts';
import { findIn, type Host } from '../host.ts';
import type { Scene } from '../scene.ts';
import { sentences } from '../widgets/view.ts';
import { positionText } from '../wording.ts';

const ARROWS: Partial<Record<string, Direction>> = {
  ArrowUp: 'U',
  ArrowRight: 'R',
  ArrowDown: 'D',
  ArrowLeft: 'L',
};

/** On a layout without Latin letters, shortcuts go by the key's place. */
const letterOf = ({ key, code }: KeyboardEvent): string =>
  /^[ -~]$/.test(key) ? key.toUpperCase() : code.replace(/^Key/, '');

const plainArrow = ({
  key,
  altKey,
  ctrlKey,
  metaKey,
  shiftKey,
}: KeyboardEvent): Direction | undefined =>
  altKey || ctrlKey || metaKey || shiftKey ? undefined : ARROWS[key];

/** Whether the browser itself works one of the game's controls with this key. */
function isNative(event: KeyboardEvent): boolean {
  const target = event.target as Element;
  if (event.key === 'Enter') return target.matches('button, a');
  if (event.key === ' ') return target.matches('button, input');
  return !!plainArrow(event) && target.matches('[type=radio]');
}

/** The keyboard. Keys that the game uses are kept from the page's handlers; all others pass through. */
export class Keys {
  readonly #host: Host;
  readonly #scene: () => Scene;
  readonly #say: (text: string) => void;
  /** Keys that are down and were the game's, so that their keypress and keyup are too. */
  readonly #claimed = new Set<string>();
  /** After a pointer's press the arrows are the board's, wherever that left the focus. */
  #wasPointer = false;

  constructor(host: Host, scene: () => Scene, say: (text: string) => void) {
    this.#host = host;
    this.#scene = scene;
    this.#say = say;
  }

  handleEvent(event: KeyboardEvent): void {
    const { type, code } = event;
    if (type === 'pointerdown' || event.key === 'Tab') this.#wasPointer = type === 'pointerdown';
    // What the author has put in a slot keeps its own keys.
    if (!code || !this.#host.renderRoot.contains(event.target as Node)) return;
    if (type === 'keydown') this.#claimed[this.#use(event) ? 'add' : 'delete'](code);
    if (this.#claimed.has(code)) event.stopPropagation();
    if (type === 'keyup') this.#claimed.delete(code);
  }

  #use(event: KeyboardEvent): boolean {
    const action = this.#actionFor(event);
    if (action) {
      event.preventDefault();
      action();
    }
    return !!action || isNative(event);
  }

  #actionFor(event: KeyboardEvent): (() => unknown) | undefined {
    const { question, isModal, replay, attempt, settings, panel, messages, dispatch } =
      this.#scene();
    const target = event.target as Element;
    if (question) {
      // Either answer about a conflicting save loses a board, so that one has to be chosen.
      if (event.key === 'Escape') return () => question !== 'conflict' && dispatch('answer', false);
      const isTrapped = event.key === 'Tab' && isModal && target.closest('.scrim');
      return isTrapped
        ? () => findIn(this.#host, '[part=dialog] button:not(:focus)')?.focus()
        : undefined;
    }
    if (event.altKey) return;
    const letter = letterOf(event);
    if (event.ctrlKey || event.metaKey) {
      const name = event.shiftKey ? 'redo' : 'undo';
      return letter === 'Z' && shows(settings, name) ? () => replay || dispatch(name) : undefined;
    }
    const isOnBoard = !!target.closest('[part=board]');
    const isReading = target.closest(panel ? '.menu, .panel, textarea' : 'textarea');
    const arrow = plainArrow(event);
    if (arrow && (isOnBoard || (this.#wasPointer && !isReading)))
      return () => this.#steer(arrow, isOnBoard);
    if (!isOnBoard || !attempt) return;
    // It slides a focused tile. On the board itself it would scroll the game away.
    if (event.key === ' ' && !isNative(event)) return () => {};
    if (letter === 'H' && shows(settings, 'hint')) return () => dispatch('hint');
    if (letter === 'P')
      return () =>
        this.#say(
          sentences(positionText((replay ?? attempt).board, messages), spokenLesson(this.#scene())),
        );
  }

  #steer(arrow: Direction, isOnBoard: boolean): void {
    const { setup, attempt, state, messages, dispatch } = this.#scene();
    if (!isOnBoard) findIn(this.#host, '[part=board]')?.focus({ preventScroll: true });
    const hasMoved = dispatch('slide', setup.arrows === 'gap' ? arrow : OPPOSITE[arrow]);
    if (!hasMoved && attempt && !state.solved) this.#say(messages.wall);
  }
}
