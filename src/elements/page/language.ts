import type { ReactiveController } from 'lit';
import { catalogueWatchers, findMessages } from '../../messages/catalogues.ts';
import { en, type Messages } from '../../messages/en.ts';
import { readSetting } from '../../settings/read.ts';
import type { Host } from '../host.ts';

const RIGHT_TO_LEFT = /^(ar|ckb|dv|fa|he|ps|sd|ug|ur|yi)\b/;

/** The tiles' digits are the card's. */
const DIGITS = { numberingSystem: 'latn' };

/** An element and everything around it, nearest first, out through shadow roots. */
function ancestryOf(element: Element): Element[] {
  const { parentElement, parentNode } = element;
  const outer = parentElement ?? (parentNode instanceof ShadowRoot ? parentNode.host : null);
  return outer ? [element, ...ancestryOf(outer)] : [element];
}

const nearestTag = (element: Element): string =>
  ancestryOf(element)
    .map((outer) => readSetting('lang', outer.getAttribute('lang')).value)
    .find(Boolean) ?? 'en';

/** The element's language and its messages, kept current as `lang` changes and catalogues arrive. */
export class Language implements ReactiveController {
  /** The language really in use, which is English if the one asked for has no catalogue. */
  tag = 'en';
  messages: Messages = en;

  readonly #host: Host;
  #dateFormat: Intl.DateTimeFormat | null = null;
  readonly #dates = new Map<string, string>();

  readonly #refresh = (): void => {
    ({ tag: this.tag, messages: this.messages } = findMessages(nearestTag(this.#host)));
    this.#dateFormat = null;
    this.#dates.clear();
    this.#host.requestUpdate();
  };

  readonly #observer = new MutationObserver(this.#refresh);

  constructor(host: Host) {
    (this.#host = host).addController(this);
  }

  get direction(): 'ltr' | 'rtl' {
    return RIGHT_TO_LEFT.test(this.tag) ? 'rtl' : 'ltr';
  }

  /** A daily's date, which reads the same wherever the player is. */
  formatDate(date: string): string {
    this.#dateFormat ??= new Intl.DateTimeFormat(this.tag, {
      dateStyle: 'medium',
      timeZone: 'UTC',
      ...DIGITS,
    });
    if (!this.#dates.has(date)) this.#dates.set(date, this.#dateFormat.format(Date.parse(date)));
    return this.#dates.get(date) as string;
  }

  /** A moment in the player's own time zone. */
  formatTime(time: Date): string {
    return time.toLocaleTimeString(this.tag, { timeStyle: 'short', ...DIGITS });
  }

  hostConnected(): void {
    for (const element of ancestryOf(this.#host)) {
      this.#observer.observe(element, { attributeFilter: ['lang'] });
    }
    catalogueWatchers.add(this.#refresh);
    this.#refresh();
  }

  hostDisconnected(): void {
    this.#observer.disconnect();
    catalogueWatchers.delete(this.#refresh);
  }
}
