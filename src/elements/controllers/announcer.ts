import { html, type ReactiveController, type TemplateResult } from 'lit';
import type { Host } from './host.ts';

const QUIET_MS = 250;

/** Speaks through one permanent status region. Of a quick run of messages, only the first and last are spoken. */
export class Announcer implements ReactiveController {
  readonly #host: Host;
  #text = '';
  #waiting = '';
  #timer = 0;

  constructor(host: Host) {
    (this.#host = host).addController(this);
  }

  say(text: string): void {
    if (!this.#host.isConnected) return;
    if (this.#timer) this.#waiting = text;
    else this.#show(text);
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => {
      this.#timer = 0;
      if (this.#waiting) this.#show(this.#waiting);
    }, QUIET_MS);
  }

  /** Takes back a message that is no longer true. */
  retract(text: string): void {
    if (this.#waiting === text) this.#waiting = '';
    if (this.#text.trim() === text) this.#text = '';
  }

  render(): TemplateResult {
    return html`<div role="status" class="unseen" .textContent=${this.#text}></div>`;
  }

  hostDisconnected(): void {
    clearTimeout(this.#timer);
    this.#timer = 0;
  }

  #show(text: string): void {
    this.#waiting = '';
    // Screen readers skip text that has not changed, so a repeat gains a no-break space.
    this.#text = text === this.#text ? `${text}\u00a0` : text;
    this.#host.requestUpdate();
  }
}
