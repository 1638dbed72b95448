// `slide-puzzle/vue`: the same module as `slide-puzzle`, with the tag typed for Vue 3's templates.

import type { HTMLAttributes, PublicProps } from 'vue';
import type { SlidePuzzle, SlidePuzzleEventMap } from './index.js';
import type { EntryAttributes } from './entry.js';
import type { Props } from './props.js';
import type { SlidePuzzleSet } from './set.js';

export * from './index.js';

/** Vue checks `@slide-puzzle-move` as the prop `onSlidePuzzleMove`. */
type Listeners = {
  [
    Type in keyof SlidePuzzleEventMap as Type extends `slide-puzzle-${infer Name}`
      ? `onSlidePuzzle${Capitalize<Name>}`
      : never
  ]?: (event: SlidePuzzleEventMap[Type]) => void;
};

declare module 'vue' {
  interface GlobalComponents {
    'slide-puzzle': new () => SlidePuzzle & {
      /** @deprecated Only for checking templates. The element has no such property. */
      $props: HTMLAttributes & PublicProps & Props & Listeners;
    };
    'slide-puzzle-set': new () => SlidePuzzleSet & {
      /** @deprecated Only for checking templates. */
      $props: HTMLAttributes &
        PublicProps &
        Listeners & {
          index?: number;
          onSlidePuzzleSetChange?: (event: CustomEvent<{ index: number }>) => void;
        };
    };
    'slide-puzzle-entry': new () => HTMLElement & {
      /** @deprecated Only for checking templates. */
      $props: HTMLAttributes & PublicProps & EntryAttributes;
    };
  }
}

// Without this line a declaration file exports every name in it.
export {};
