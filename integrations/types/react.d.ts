// `slide-puzzle/react`: the same module as `slide-puzzle`, with the tag typed for React 19's JSX.

import type { CSSProperties, DetailedHTMLProps, HTMLAttributes } from 'react';
import type { SlidePuzzle, SlidePuzzleEventMap } from './index.js';
import type { AttributeProps, Props } from './props.js';
import type { SlidePuzzleSet } from './set.js';
import type { EntryAttributes } from './entry.js';

export * from './index.js';

/** React listens for exactly the name that follows `on`. */
type Listeners = {
  [Type in keyof SlidePuzzleEventMap as `on${Type}`]?:
    ((event: SlidePuzzleEventMap[Type]) => void) | undefined;
};

/** A server writes props out as attributes, so there they need the attributes' names. */
interface PuzzleAttributes extends HTMLAttributes<SlidePuzzle>, Props, AttributeProps, Listeners {
  style?: CSSProperties | (CSSProperties & Record<`--slide-puzzle-${string}`, string>) | undefined;
}

interface SetAttributes extends HTMLAttributes<SlidePuzzleSet>, Listeners {
  index?: number | undefined;
  'onslide-puzzle-set-change'?: ((event: CustomEvent<{ index: number }>) => void) | undefined;
}

declare module 'react' {
  namespace JSX {
    interface IntrinsicElements {
      'slide-puzzle': DetailedHTMLProps<PuzzleAttributes, SlidePuzzle>;
      'slide-puzzle-set': DetailedHTMLProps<SetAttributes, SlidePuzzleSet>;
      'slide-puzzle-entry': DetailedHTMLProps<
        HTMLAttributes<HTMLElement> & EntryAttributes,
        HTMLElement
      >;
    }
  }
}

// Without this line a declaration file exports every name in it.
export {};
