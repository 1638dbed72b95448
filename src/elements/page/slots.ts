import type { ReactiveController } from 'lit';
import { readSetting } from '../../settings/read.ts';
import { findIn, type Host } from '../host.ts';

export type Slotted = Readonly<Record<'heading' | 'solved', readonly Element[]>>;

/** The author's children. Slots are assigned by hand, so that choosing among dated ones writes nothing on them. */
export class Slots implements ReactiveController {
  slotted: Slotted = { heading: [], solved: [] };

  readonly #host: Host;
  readonly #observer = new MutationObserver(() => this.#host.requestUpdate());

  constructor(host: Host) {
    (this.#host = host).addController(this);
  }

  /** Children with that date show in place of the undated ones. */
  choose(date: string | null): void {
    const childrenOf = (name: string): Element[] => {
      const all = [...this.#host.children].filter(({ slot }) => slot === name);
      const dated = all.filter(
        (child) => readSetting('date', child.getAttribute('data-date')).value === date,
      );
      return dated.length ? dated : all.filter((child) => !child.hasAttribute('data-date'));
    };
    this.slotted = { heading: childrenOf('heading'), solved: childrenOf('solved') };
  }

  hostConnected(): void {
    this.#observer.observe(this.#host, {
      childList: true,
      subtree: true,
      attributeFilter: ['slot', 'data-date'],
    });
  }

  hostDisconnected(): void {
    this.#observer.disconnect();
  }

  hostUpdated(): void {
    for (const [name, children] of Object.entries(this.slotted)) {
      (findIn(this.#host, `slot[name=${name}]`) as HTMLSlotElement | null)?.assign(...children);
    }
  }
}
