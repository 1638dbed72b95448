import type { ReactiveController } from 'lit';
import { focusedIn, type Host } from '../host.ts';

const OPENING = '[part=result], [part=coach], .goal, .panel, .days, .outcome, .by-hand';

/** Scrolls what has just opened into view, if the player is in this puzzle. */
export class Reveal implements ReactiveController {
  readonly #host: Host;
  readonly #seen = new WeakSet<Element>();

  constructor(host: Host) {
    this.#host = host;
  }

  hostUpdated(): void {
    for (const element of this.#host.renderRoot.querySelectorAll(OPENING)) {
      // One panel's element serves the next, so it goes by its first child.
      const content = element.firstElementChild ?? element;
      if (this.#seen.has(content)) continue;
      this.#seen.add(content);
      if (focusedIn(this.#host)) element.scrollIntoView({ block: 'nearest' });
    }
  }
}
