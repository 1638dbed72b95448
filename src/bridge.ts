// All that passes between a puzzle and the set, the scenes, the loader or embed.html. They come
// from other bundles, so this is only types and well-known symbols. It is private, and changes
// with the bridge's number.

import type { Shape } from './engine/shape.ts';
import type { Messages } from './messages/en.ts';
import type { Reading } from './settings/read.ts';
import type { SettingName, Settings } from './settings/table.ts';

export const BRIDGE = Symbol.for('slide-puzzle bridge 2');
/** On a set, the date to take for today. The builder previews a day to come by it. */
export const AS_OF = Symbol.for('slide-puzzle as of');
/** The element's class takes a `Painter` by this method. */
export const SCENES = Symbol.for('slide-puzzle scenes 1');
/** On the window, a loader's function that fetches the scripts which a puzzle needs. */
export const LOADER = Symbol.for('slide-puzzle loader');
export const SET_TAG = 'slide-puzzle-set';

/** What the scenes' script gives the game. */
export interface Painter {
  /** The seed is a daily's date, or another board's start. The description is in English. */
  sceneOf(seed: string): { address: string; kind: string; description: string };
  /** A canvas that is painted shortly, if it is then in the document. */
  thumbnailOf(date: string): HTMLCanvasElement;
}

/** What a set hands its puzzle. */
export interface Presentation {
  /** An entry's, laid over the author's. */
  readonly settings: Partial<Settings>;
  /** While it waits, the puzzle only holds the entry's place. */
  readonly isWaiting: boolean;
  /** Shown in the board's place while there is nothing to open. */
  readonly notice?: string;
  /** "Next picture". */
  readonly mainAction?: () => void;
  /** Whether the page's link is for another of the set's entries. */
  readonly skipsLink?: boolean;
}

/** What an embed has of a link: its board, only its storage key, or neither. */
export type Claim = 'board' | 'key' | 'none';

/** `puzzle[BRIDGE](onUpdate)` gives this, and calls back each time that the puzzle has drawn itself. */
export interface Bridge {
  /** The author's own. */
  settings(): Settings;
  today(): string;
  /** Whether a wide card has a column beside its board, and so wider edges. */
  hasColumn(): boolean;
  readonly language: {
    readonly tag: string;
    readonly direction: string;
    readonly messages: Messages;
    formatDate(date: string): string;
  };
  readonly sheet: CSSStyleSheet | undefined;
  /** The link in the page's address. */
  readonly link: { readonly text: string; readonly isReload: boolean } | null;

  present(presentation: Presentation): void;
  read<Name extends SettingName>(
    name: Name,
    given: unknown,
    shape?: Shape | null,
  ): Reading<Settings[Name]>;
  storageKeyOf(settings: Pick<Settings, 'image' | 'labels' | 'storageKey'>): string;
  hasKeyOf(link: string, storageKey: string): boolean;
  findMessages(tag: string): { tag: string; messages: Messages };
  claimOn(link: string): Claim;
  openLink(link: string, isReload: boolean): void;
  say(text: string): void;
  report(message: string): void;
}
