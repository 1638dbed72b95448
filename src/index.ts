import { define } from './elements/define.ts';
import type { SlidePuzzleEventMap } from './elements/events.ts';
import { SlidePuzzle } from './elements/slide-puzzle.ts';

export { SlidePuzzle };
export type { SlidePuzzleEventMap };
export type { BoardProgress, Hint, PuzzleState } from './game/state.ts';
export type { Messages } from './messages/public.ts';

declare global {
  interface HTMLElementTagNameMap {
    'slide-puzzle': SlidePuzzle;
  }

  // The events bubble, so they can be heard on any element, the document or the window.
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type
  interface GlobalEventHandlersEventMap extends SlidePuzzleEventMap {}
}

define();
