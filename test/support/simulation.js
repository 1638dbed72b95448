// A site with no browser: a clock and a disk that move only when a test says so.

import { Game } from '../../src/game/game.ts';
import { slidesFor } from '../../src/game/snapshot.ts';
import { readSetting } from '../../src/settings/read.ts';
import { DEFAULTS } from '../../src/settings/table.ts';
import { landDrafts, writerOf } from '../../src/storage/drafts.ts';
import { readRecord, toRecord } from '../../src/storage/record.ts';
import { nameOf } from '../../src/storage/store.ts';
import { besideGap } from './oracles.js';
import { drive } from './searches.js';

const promisesSettled = () => new Promise(setImmediate);

export class Site {
  time = Date.parse('2026-12-25T12:00Z');
  records = new Map();
  choices = new Map();
  /** By place and writer. */
  notes = new Map();
  /** Transactions that have been asked for, oldest first. */
  queue = [];
  writes = 0;
  era = 0;
  isFull = false;
  takesNotes = true;
  /** Searches that are under way, as `{ search, signal, resolve }`. */
  searches = new Set();
  tabs = new Set();

  #timers = new Set();
  #ids = 0;

  world = {
    now: () => this.time,
    randomId: () => `id${this.#ids++}x`,
    after: (ms, act) => {
      const timer = { due: this.time + ms, act };
      this.#timers.add(timer);
      return () => this.#timers.delete(timer);
    },
    search: (search, signal) =>
      new Promise((resolve) => {
        const running = { search, resolve };
        this.searches.add(running);
        signal.onabort = () => (this.searches.delete(running), resolve(null));
      }),
  };

  async pass(ms) {
    const end = this.time + ms;
    for (;;) {
      const [next] = [...this.#timers].sort((a, b) => a.due - b.due);
      if (!(next?.due <= end)) break;
      this.#timers.delete(next);
      this.time = Math.max(this.time, next.due);
      next.act();
    }
    this.time = end;
    await promisesSettled();
  }

  /** Lets the disk finish that many transactions. */
  async spin(count = 1000) {
    for (; count > 0 && this.queue.length; count--) {
      this.queue.shift().run();
      await promisesSettled();
    }
  }

  /** Runs the searches that are under way now to their ends. */
  async think() {
    for (const running of [...this.searches]) {
      this.searches.delete(running);
      running.resolve(drive(running.search).value);
    }
    await promisesSettled();
  }

  /** A tab whose game has asked for its board. */
  visit(attributes) {
    return new Tab(this, attributes);
  }

  /** A tab whose board has loaded. */
  async open(attributes) {
    const tab = this.visit(attributes);
    await this.spin();
    return tab;
  }
}

class Tab {
  /** Everything that listeners were told, as `[snapshot, news]`. */
  told = [];
  hearsOthers = true;

  constructor(site, attributes = {}) {
    this.site = site;
    this.store = new MemoryStore(site, this);
    this.game = new Game({ ...site.world, store: this.store });
    this.dispatch = this.game.dispatch;
    this.game.subscribe((...told) => this.told.push(told));
    site.tabs.add(this);
    this.dispatch('setPresence', 'watched');
    this.set(attributes);
  }

  get snapshot() {
    return this.game.snapshot;
  }

  get state() {
    return this.snapshot.state;
  }

  set(attributes) {
    for (const [name, given] of Object.entries(attributes)) {
      this.settings = { ...(this.settings ?? DEFAULTS), [name]: readSetting(name, given).value };
      this.dispatch('configure', this.settings, name);
    }
    this.dispatch('open');
  }

  slide(tile) {
    return this.dispatch('slide', slidesFor(this.snapshot, tile));
  }

  /** Makes legal moves, never straight back. Each turn gives other ones. */
  wander(count, turn = 0) {
    for (let move = 0, last; move < count; move++) {
      const tiles = besideGap(this.state.tiles, this.state.size).filter((tile) => tile !== last);
      this.slide((last = tiles[(turn + move) % tiles.length]));
    }
  }

  async hint() {
    const hint = this.dispatch('hint');
    if (this.snapshot.isSearching) await this.site.think();
    return hint;
  }

  async win() {
    while (!this.state.solved) this.slide((await this.hint()).tile);
  }

  /** The page goes at once, and with it the transactions that it was waiting for. */
  close() {
    this.dispatch('setPresence', 'gone');
    this.site.tabs.delete(this);
    this.site.queue = this.site.queue.filter(({ tab }) => tab !== this);
  }
}

class MemoryStore {
  constructor(site, tab) {
    Object.assign(this, { site, tab });
  }

  #transact(work) {
    return new Promise((resolve, reject) => {
      const run = () => {
        try {
          resolve(work());
        } catch (error) {
          reject(error);
        }
      };
      this.site.queue.push({ tab: this.tab, run });
    });
  }

  #tell(what, ...values) {
    for (const tab of this.site.tabs) {
      if (tab.hearsOthers || tab === this.tab) tab.store.listener?.[what](...values);
    }
  }

  sync(place, draft, mayReplaceUnreadable) {
    const { site } = this;
    const name = nameOf(place);
    return this.#transact(() => {
      let saved = site.records.has(name) ? readRecord(site.records.get(name), place.id) : null;
      if (saved === 'unreadable' && !mayReplaceUnreadable) return { saved, era: site.era };
      if (saved === 'unreadable') saved = (site.records.delete(name), null);
      const drafts = this.notedDrafts(place).concat(draft ?? []);
      const { landed, disputed } = landDrafts(saved, drafts);
      if (landed) {
        if (site.isFull) throw new Error('The disk is full');
        site.writes++;
        site.records.set(name, structuredClone(toRecord(landed)));
      }
      for (const [key, note] of site.notes) {
        if (drafts.includes(note) && !disputed.includes(note)) site.notes.delete(key);
      }
      if (landed) this.#tell('changed', name, landed.revision);
      return { saved: landed ?? saved, rival: disputed[0], era: site.era };
    });
  }

  note(place, draft) {
    if (this.site.takesNotes) this.site.notes.set(nameOf(place) + writerOf(draft.revision), draft);
  }

  notedDrafts(place) {
    return [...this.site.notes].flatMap(([key, note]) =>
      key.startsWith(nameOf(place)) ? note : [],
    );
  }

  readChoices({ storageKey }) {
    return this.#transact(() => this.notedChoices(storageKey));
  }

  notedChoices(storageKey) {
    return this.site.choices.get(storageKey) ?? {};
  }

  remember(storageKey, choices) {
    this.site.choices.set(storageKey, { ...this.notedChoices(storageKey), ...choices });
  }

  erase() {
    return this.#transact(() => {
      for (const kept of ['records', 'choices', 'notes']) this.site[kept].clear();
      this.#tell('erased');
    });
  }

  listen(listener, isListening) {
    this.listener = isListening ? listener : null;
  }
}
