import { lastTile, redo, restart, slide, takeHint, undo, type Attempt } from '../engine/attempt.ts';
import { sameBoard, type Board, type Direction } from '../engine/board.ts';
import { utcDate } from '../engine/dates.ts';
import { sizeName } from '../engine/shape.ts';
import type { Settings } from '../settings/table.ts';
import type { Store } from '../storage/store.ts';
import { watchDate } from './calendar.ts';
import { seriesOf } from './choices.ts';
import { Guide } from './guide.ts';
import { Publisher } from './publisher.ts';
import { Replay } from './replay.ts';
import { Shelf } from './shelf.ts';
import type {
  Dispatch,
  Intents,
  Listener,
  News,
  Outcome,
  Panel,
  Presence,
  Snapshot,
} from './snapshot.ts';
import { stateOf } from './state.ts';
import type { Cancel, World } from './world.ts';

/** A question that the player opened. One about a board lapses when another board is shown. */
interface Asked {
  readonly question: 'replace' | 'delete';
  readonly about?: Board;
  readonly onAccept: () => void;
}

/** One embed's game. It applies each intent whole, makes a snapshot, and only then tells listeners. */
export class Game {
  readonly #world: World;
  readonly #store: Store;
  readonly #shelf: Shelf;
  readonly #guide: Guide;
  readonly #publisher: Publisher;
  #asked: Asked | null = null;
  #replay: Replay | null = null;
  #isGoalOpen = false;
  #panel: Panel | null = null;
  #outcome: Outcome | null = null;
  #hasOpened = false;
  #presence: Presence = 'gone';
  #stopWatchingDate?: Cancel;

  constructor(world: World, store: Store) {
    this.#world = world;
    this.#store = store;
    this.#shelf = new Shelf(world, store, () => this.#publish());
    this.#guide = new Guide(world, (route) =>
      this.#act('hint', (attempt) => takeHint(attempt, route)),
    );
    this.#publisher = new Publisher(this.#describe());
  }

  get snapshot(): Snapshot {
    return this.#publisher.snapshot;
  }

  subscribe(listener: Listener): void {
    this.#publisher.listeners.add(listener);
  }

  readonly dispatch: Dispatch = (name, ...values) =>
    this.#publisher.holding(() => {
      const result = (this.#intents[name] as CallableFunction)(...values);
      if (name === 'configure' || !this.#hasOpened) this.#update();
      else this.#publish();
      return result;
    });

  readonly #intents: Intents = {
    configure: (settings, given) => this.#configure(settings, given),
    open: () => {
      this.#hasOpened = true;
      this.#shelf.open();
    },
    setPresence: (presence) => this.#setPresence(presence),

    slide: (slides) =>
      [...slides]
        .map((way) => this.#act('slide', (attempt) => slide(attempt, way as Direction)))
        .includes(true),
    undo: () => this.#act('undo', undo),
    redo: () => this.#act(this.snapshot.attempt?.restarted ? 'restore' : 'redo', redo),
    restart: () => void this.#act('restart', restart),
    hint: () => (this.snapshot.state.solved ? Promise.resolve(null) : this.#guide.request()),
    newPuzzle: () => this.#newPuzzle(),
    takeOffer: () => {
      const { attempt, state, offer } = this.snapshot;
      const isAtStake = attempt && !state.solved && (offer === 'today' || attempt.history);
      const onAccept = (): void => this.#newPuzzle();
      if (isAtStake) this.#asked = { question: 'replace', about: attempt.start, onAccept };
      else onAccept();
    },

    pickSize: (shape) => this.#shelf.pickBoard({ size: sizeName(shape) }),
    pickMode: (mode) => this.#shelf.pickBoard({ mode }),
    flip: (switches) => this.#shelf.remember(switches),
    toggleGoal: () => void (this.#isGoalOpen = !this.#isGoalOpen),
    togglePanel: (panel) => {
      this.#panel = panel === this.#panel ? null : panel;
      this.#outcome = null;
    },
    askToDelete: () => void (this.#asked = { question: 'delete', onAccept: () => this.#erase() }),
    answer: (accept) => {
      const asked = this.#asked;
      this.#asked = null;
      if (!asked) this.#shelf.slot?.answer(accept);
      else if (accept) asked.onAccept();
    },

    watch: () => {
      const { attempt, state } = this.snapshot;
      if (!attempt || !state.solved || this.#replay) return;
      const onFrame = (isNews: boolean): void =>
        this.#publish(isNews ? { kind: 'replay' } : undefined);
      this.#replay = new Replay(attempt.start, this.#world, onFrame);
      onFrame(true);
    },
    togglePlaying: () => this.#replay?.togglePlaying(),
    step: () => {
      this.#replay?.step();
      this.#publish({ kind: 'replay' });
    },
    stopWatching: () => this.#stopWatching(),
  };

  #configure(settings: Settings, given: keyof Settings): void {
    const { size, mode } = settings;
    this.#shelf.configure(settings);
    if (given === 'size') this.#shelf.choose({ size: size && sizeName(size) });
    if (given === 'mode') this.#shelf.choose({ mode });
    // The player's remembered switches outrank the page's first values, but not later ones.
    const isSwitch = given === 'arrows' || given === 'numbers';
    if (isSwitch && this.#hasOpened) this.#shelf.choose({ [given]: settings[given] });
  }

  #setPresence(presence: Presence): void {
    const isAwake = presence === 'watched' || presence === 'hidden';
    const wasAwake = this.#presence === 'watched' || this.#presence === 'hidden';
    this.#presence = presence;
    this.#shelf.setAwake(isAwake);
    // Not on being hidden: a freeze may follow at once, and a read under way would hold the database.
    if (presence === 'watched' || (isAwake && !wasAwake)) this.#shelf.changed();
    this.#guide.setResting(presence !== 'watched');
    this.#stopWatchingDate?.();
    if (isAwake) this.#stopWatchingDate = watchDate(this.#world, () => this.#publish());
    if (presence !== 'gone') return;
    this.#guide.stop();
    this.#stopWatching();
  }

  #act(kind: News['kind'], apply: (attempt: Attempt) => Attempt | null): boolean {
    const { slot } = this.#shelf;
    const before = slot?.attempt;
    const after = before && apply(before);
    if (!after) return false;
    this.#outcome = null;
    this.#shelf.holdOpenBoard();
    slot.change(after);
    this.#publish({ kind, tile: lastTile(kind === 'undo' ? before : after) });
    return true;
  }

  #newPuzzle(): void {
    const { slot } = this.#shelf;
    // The snapshot's date may be a minute old.
    const { offer, today, settled } = this.#describe();
    if (slot && offer === 'practice') this.#act('new', slot.freshAttempt);
    if (offer !== 'today') return;
    this.#shelf.remember({ [seriesOf(settled.id)]: today });
    this.#shelf.open();
    this.#publish({ kind: 'new' });
  }

  #erase(): void {
    const report = (outcome: Outcome): void => {
      this.#outcome = outcome;
      this.#publish({ kind: 'outcome' });
    };
    this.#store.erase().then(
      () => report('deleted'),
      () => report('deleteFailed'),
    );
  }

  #stopWatching(): void {
    this.#replay?.close();
    this.#replay = null;
  }

  /** Lets go of whatever belonged to another board or position, and makes the snapshot. */
  #update(): void {
    const attempt = this.#shelf.slot?.attempt ?? null;
    const about = this.#asked?.about;
    if (about && !(attempt && sameBoard(about, attempt.start))) this.#asked = null;
    if (attempt !== this.snapshot.attempt) this.#stopWatching();
    this.#guide.follow(attempt);
    this.#publisher.update(this.#describe());
  }

  #publish(news?: News): void {
    this.#publisher.holding(() => {
      this.#update();
      this.#publisher.enqueue(news);
    });
  }

  #describe(): Snapshot {
    const { settings, settled, slot } = this.#shelf;
    const { mode, date } = settled.id;
    const attempt = slot?.attempt ?? null;
    const today = utcDate(this.#world.now());
    return {
      settings,
      settled,
      state: stateOf(settled.id, attempt, slot?.saving ?? (settings.save ? 'on' : 'off')),
      attempt,
      failure: slot?.failure,
      today,
      offer: mode === 'practice' ? mode : attempt && date && date !== today ? 'today' : null,
      hint: this.#guide.mark,
      isSearching: this.#guide.isSearching,
      question: this.#asked?.question ?? slot?.question ?? null,
      isModal: this.#asked !== null,
      rivalMoves: slot?.rival?.moves ?? 0,
      replay: this.#replay?.frame ?? null,
      isGoalOpen: this.#isGoalOpen,
      panel: this.#panel,
      outcome: this.#outcome,
    };
  }
}
