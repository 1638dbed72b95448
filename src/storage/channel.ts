import type { StoreListener } from './store.ts';

const CHANNEL_NAME = 'slide-puzzle';
export const ANY_PLACE = '';
const ERASED = 'erased';
/** Version 1 names a place with a space, as in `["","daily 3"]`. */
const VERSION_1_NAME = / [\d,]+"\]$/;

/** Tells the site's other tabs of changes. Saves are safe without it: tabs also read on waking. */
export class Channel {
  readonly #listener: StoreListener;
  #port: BroadcastChannel | null = null;

  constructor(listener: StoreListener) {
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
      const port = new BroadcastChannel(CHANNEL_NAME);
      port.onmessage = ({ data }) =>
        data === ERASED
          ? this.#listener.erased()
          : this.#listener.changed(VERSION_1_NAME.test(data) ? undefined : data);
      return port;
    } catch {
      return null;
    }
  }
}
