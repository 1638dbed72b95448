import type { ReactiveController } from 'lit';
import { nextUtcMidnight } from '../../engine/daily.ts';
import type { Game } from '../../game/game.ts';
import type { Host } from './host.ts';

/** Timers stand still while a device sleeps, so one long wait could miss midnight by hours. */
const LONGEST_WAIT_MS = 60_000;

const DOCUMENT_EVENTS = ['visibilitychange', 'freeze', 'resume'];
const WINDOW_EVENTS = ['pagehide', 'pageshow', 'focus'];

/** Wakes the game and lets it rest along with its page, and notices when the UTC date changes. */
export class PageLife implements ReactiveController {
  readonly #host: Host;
  readonly #game: Game;
  #isAwake = false;
  #timer = 0;
  #midnight = 0;

  constructor(host: Host, game: Game) {
    this.#host = host;
    this.#game = game;
  }

  hostConnected(): void {
    for (const type of DOCUMENT_EVENTS) document.addEventListener(type, this);
    for (const type of WINDOW_EVENTS) window.addEventListener(type, this);
    this.#setAwake(true);
  }

  hostDisconnected(): void {
    for (const type of DOCUMENT_EVENTS) document.removeEventListener(type, this);
    for (const type of WINDOW_EVENTS) window.removeEventListener(type, this);
    this.#setAwake(false);
    this.#game.guide.stop();
  }

  handleEvent({ type }: Event): void {
    // A frozen page could not answer another tab's request to close the database.
    this.#setAwake(type !== 'freeze' && type !== 'pagehide');
  }

  #setAwake(isAwake: boolean): void {
    const isWatched = isAwake && !document.hidden;
    this.#game.shelf.setActive(isAwake);
    // Not on being hidden: a freeze may follow at once, and a read under way would hold the database.
    if (isWatched || (isAwake && !this.#isAwake)) this.#game.shelf.changed();
    this.#isAwake = isAwake;
    this.#game.guide.setResting(!isWatched);
    clearTimeout(this.#timer);
    if (isAwake) this.#watchDate();
  }

  #watchDate(): void {
    const now = Date.now();
    const midnight = nextUtcMidnight(now);
    if (midnight !== this.#midnight) this.#host.requestUpdate();
    this.#midnight = midnight;
    this.#timer = setTimeout(() => this.#watchDate(), Math.min(midnight - now, LONGEST_WAIT_MS));
  }
}
