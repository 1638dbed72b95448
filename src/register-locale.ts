import type { SlidePuzzle } from './elements/slide-puzzle.ts';
import type { Messages } from './messages/en.ts';

/** What a locale file runs. It may come before or after the game, and does nothing on a server. */
export function register(tag: string, messages: Messages): void {
  void globalThis.customElements
    ?.whenDefined('slide-puzzle')
    .then((element) => (element as typeof SlidePuzzle).registerLocale(tag, messages));
}
