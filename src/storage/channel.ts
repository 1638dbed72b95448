import * as version1 from './version-1/adapter.ts';

const CHANNEL_NAME = 'slide-puzzle';
const LOADED = '';
const CHOSE = 'choices';
const ERASED = 'erased';
/** Gives the id of the deletion that the next message is about. Earlier scripts know only that one. */
const DELETION = 'deletion ';

interface Hearer {
  changed(name?: string): void;
  chose(): void;
  loaded(): void;
  deleted(id?: string): void;
  cleared(): void;
}

/** Tells the site's other tabs of changes. Saves are safe without it: tabs also read on waking. */
export class Channel {
  readonly #listener: Hearer;
  readonly #connect: (name: string) => BroadcastChannel;
  #deletion?: string;
  #port: BroadcastChannel | null = null;

  constructor(listener: Hearer, connect: (name: string) => BroadcastChannel) {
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

  postChose(): void {
    this.post(CHOSE);
  }

  postLoaded(): void {
    this.post(LOADED);
  }

  postDeleted(id: string): void {
    this.post(DELETION + id, LOADED);
  }

  /**
   * Only now do earlier scripts hear of it, since they take the store to be empty when they do. Any tab may
   * have read it again meanwhile, because Web Storage can lag between processes.
   */
  postCleared(id: string): void {
    this.post(DELETION + id, ERASED);
  }

  /** A message is the name of a place that has changed. */
  post(...messages: string[]): void {
    const port = this.#port ?? this.#open();
    for (const message of messages) port?.postMessage(message);
    if (port !== this.#port) port?.close();
  }

  #hear(message: string): void {
    const deletion = this.#deletion;
    this.#deletion = message.startsWith(DELETION) ? message.slice(DELETION.length) : undefined;
    if (message === ERASED && deletion) this.#listener.cleared();
    else if (message === ERASED || deletion) this.#listener.deleted(deletion);
    else if (message === CHOSE) this.#listener.chose();
    else if (message === LOADED) this.#listener.loaded();
    else if (!this.#deletion)
      this.#listener.changed(version1.isItsMessage(message) ? undefined : message);
  }

  #open(): BroadcastChannel | null {
    try {
      const port = this.#connect(CHANNEL_NAME);
      port.onmessage = ({ data }) => this.#hear(`${data}`);
      return port;
    } catch {
      return null;
    }
  }
}
