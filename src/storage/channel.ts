import type { StoreListener } from './store.ts';
import * as version1 from './version-1/adapter.ts';

const CHANNEL_NAME = 'slide-puzzle';
export const ANY_PLACE = '';
const ERASED = 'erased';

/** Tells the site's other tabs of changes. Saves are safe without it: tabs also read on waking. */
export class Channel {
  readonly #listener: StoreListener;
  readonly #connect: (name: string) => BroadcastChannel;
  #port: BroadcastChannel | null = null;

  constructor(listener: StoreListener, connect: (name: string) => BroadcastChannel) {
    this.#connect = connect;
    this.#listener = listener;
  }

  setOpen(isOpen: boolean): void {
    if (isOpen) {
      this.#port ??= this.#open();
    } else {
      this.#port?.close();
      this.#port = null;
    }
  }

  /** With no name, says that everything was erased. */
  post(name = ERASED): void {
    const port = this.#port ?? this.#open();
    port?.postMessage(name);
    if (port !== this.#port) port?.close();
  }

  #open(): BroadcastChannel | null {
    try {
      const port = this.#connect(CHANNEL_NAME);
      port.onmessage = ({ data }) =>
        data === ERASED
          ? this.#listener.erased()
          : this.#listener.changed(version1.isItsMessage(data) ? undefined : data);
      return port;
    } catch {
      return null;
    }
  }
}
