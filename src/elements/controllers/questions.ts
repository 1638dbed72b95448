import type { ReactiveController } from 'lit';
import type { Game } from '../../game/game.ts';
import { findIn, focusedIn, type Host } from './host.ts';

export type Question = 'replace' | 'delete' | 'unreadable' | 'rival';

interface Asked {
  readonly question: Question;
  readonly onAccept: () => void;
  /** The board that it is about. */
  readonly start: string;
}

/** The open question, and where the focus goes as questions and other controls come and go. */
export class Questions implements ReactiveController {
  readonly #host: Host;
  readonly #game: Game;
  readonly #onUnseen: (question: Question) => void;
  #asked: Asked | null = null;
  #shown: Question | null = null;
  #focusedBefore: HTMLElement | null = null;
  #returnTo: HTMLElement | null = null;

  /** `onUnseen` is for a question that appears while the player is elsewhere on the page. */
  constructor(host: Host, game: Game, onUnseen: (question: Question) => void) {
    (this.#host = host).addController(this);
    this.#game = game;
    this.#onUnseen = onUnseen;
  }

  get current(): Question | null {
    return this.#asked?.question ?? this.#game.shelf.slot?.question ?? null;
  }

  /** Only a question that the player opened holds the focus. Storage's leave other boards in reach. */
  get isModal(): boolean {
    return this.#asked !== null;
  }

  get #start(): string {
    return `${this.#game.attempt?.start}`;
  }

  ask(question: Question, onAccept: () => void): void {
    this.#asked = { question, onAccept, start: this.#start };
    this.#host.requestUpdate();
  }

  answer(accept: boolean): void {
    const asked = this.#asked;
    this.#asked = null;
    this.#host.requestUpdate();
    if (!asked) this.#game.answer(accept);
    else if (accept) asked.onAccept();
  }

  /** Escape. Either answer about a rival save loses a board, so that one has to be chosen. */
  dismiss(): void {
    if (this.current !== 'rival') this.answer(false);
  }

  focusOtherAnswer(): void {
    findIn(this.#host, '[part=dialog] button:not(:focus)')?.focus();
  }

  hostUpdate(): void {
    this.#focusedBefore = focusedIn(this.#host);
    if (this.#asked?.question === 'replace' && this.#asked.start !== this.#start)
      this.#asked = null;
  }

  hostUpdated(): void {
    const host = this.#host;
    const { current } = this;
    const before = this.#focusedBefore;
    const isNew = current !== this.#shown;
    if (isNew && !this.#shown) this.#returnTo = before;
    this.#shown = current;
    if (isNew && current) {
      if (before || this.isModal) this.#focusQuestion();
      else this.#onUnseen(current);
    } else if (before && !before.isConnected) {
      const opener = isNew && this.#returnTo?.isConnected ? this.#returnTo : null;
      (opener ?? findIn(host, '[part=board]'))?.focus({ preventScroll: !opener });
    }
  }

  /** Storage's questions come unasked, so a key that is already on its way must not answer them. */
  #focusQuestion(): void {
    const dialog = findIn(this.#host, '[part=dialog]');
    (this.isModal ? dialog?.querySelector('button') : dialog)?.focus({ preventScroll: true });
    dialog?.scrollIntoView({ block: 'nearest' });
  }
}
