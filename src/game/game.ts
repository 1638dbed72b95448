import {
  isInProgress,
  lastTile,
  redo,
  restart,
  slide,
  takeHint,
  undo,
  type Attempt,
} from '../engine/attempt.ts';
import { sameBoard, type Board, type Direction } from '../engine/board.ts';
import { utcDate } from '../engine/dates.ts';
import { seriesOf } from '../engine/puzzle-id.ts';
import { sizeName } from '../engine/shape.ts';
import type { Settings } from '../settings/table.ts';
import type { Store } from '../storage/store.ts';
import { watchDate } from './calendar.ts';
import { Earlier, offersEarlier } from './earlier.ts';
import { Invitation } from './invitation.ts';
import { lessonAfter, type Lesson } from './lesson.ts';
import { readLink, type LinkFault } from './link.ts';
import { exportProgress, importProgress } from './transfer.ts';
import { LARGEST_COPY, readCopy, type CopyFault } from '../storage/copy.ts';
import { Guide } from './guide.ts';
import { Publisher } from './publisher.ts';
import { Replay } from './replay.ts';
import { Shelf } from './shelf.ts';
import type {
  Configuration,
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
  #earlier: Earlier | null = null;
  #invitation: Invitation | null = null;
  #linkFault: LinkFault | null = null;
  #lesson: Lesson | null = null;
  #isGoalOpen = false;
  #panel: Panel | null = null;
  #outcome: Outcome | null = null;
  #hasOpened = false;
  #isOnScreen = true;
  /** The player has asked for another board, which is news once it has loaded. */
  #isSwitching = false;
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
    setOnScreen: (isOnScreen) => {
      this.#isOnScreen = isOnScreen;
      this.#guide.setResting(!isOnScreen || this.#presence !== 'watched');
    },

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
      const isAtStake = attempt && (offer === 'today' ? !state.solved : isInProgress(attempt));
      const onAccept = (): void => this.#newPuzzle();
      if (isAtStake) this.#asked = { question: 'replace', about: attempt.start, onAccept };
      else onAccept();
    },

    pickSize: (shape) => this.#switchBoard(() => this.#shelf.pickBoard({ size: sizeName(shape) })),
    pickMode: (mode) => this.#switchBoard(() => this.#shelf.pickBoard({ mode })),
    flip: (switches) => {
      this.#shelf.remember(switches);
      if (switches.coach) this.#publish({ kind: 'coach' });
    },
    toggleGoal: () => void (this.#isGoalOpen = !this.#isGoalOpen),
    togglePanel: (panel) => {
      this.#panel = panel === this.#panel ? null : panel;
      this.#outcome = null;
    },
    askToDelete: () => void (this.#asked = { question: 'delete', onAccept: () => this.#erase() }),
    answer: (accept) => {
      const asked = this.#asked;
      this.#asked = null;
      if (asked?.about) this.#noteAction();
      if (!asked) this.#shelf.slot?.answer(accept);
      else if (accept) asked.onAccept();
    },

    openDate: (date) =>
      this.#switchBoard(() => this.#shelf.turnTo({ ...this.snapshot.settled.id, date })),
    turnPage: (way) =>
      void (this.snapshot.earlier && this.#earlier?.turn(way, this.snapshot.earlier)),
    takeLink: (link, isReload) => {
      const id = readLink(link, this.#describe());
      if (typeof id === 'string') return false;
      this.#invitation = new Invitation(id, isReload, this.#shelf);
      this.#linkFault = null;
      return true;
    },
    refuseLink: (link) => {
      const fault = readLink(link, this.snapshot);
      if (typeof fault === 'string') this.#linkFault = fault;
      this.#publish({ kind: 'link' });
    },
    exportProgress: () => exportProgress(this.#shelf, this.#store),
    importProgress: (text) => this.#import(text),
    loadFile: async (file) =>
      file.size > LARGEST_COPY
        ? this.#report('copyTooLarge')
        : this.#import(await file.text().catch(() => '')),

    watch: (kind) => {
      const { attempt, state } = this.snapshot;
      if (!attempt || !state.solved || this.#replay) return;
      const onFrame = (isNews: boolean): void =>
        this.#publish(isNews ? { kind: 'replay' } : undefined);
      this.#replay = new Replay(attempt, kind, this.#world, onFrame);
      onFrame(true);
    },
    togglePlaying: () => this.#replay?.togglePlaying(),
    step: (by) => {
      this.#replay?.step(by);
      this.#publish({ kind: 'replay' });
    },
    stopWatching: () => this.#stopWatching(),
  };

  #configure(settings: Configuration, given: keyof Settings): void {
    const { size, mode } = settings;
    this.#shelf.configure(settings);
    if (given === 'size') this.#shelf.choose({ size: size && sizeName(size) });
    if (given === 'mode') this.#shelf.choose({ mode });
    // The player's remembered switches outrank the page's first values, but not later ones.
    const isSwitch = given === 'arrows' || given === 'numbers' || given === 'coach';
    if (isSwitch && this.#hasOpened) this.#shelf.choose({ [given]: settings[given] });
  }

  #setPresence(presence: Presence): void {
    const isAwake = presence === 'watched' || presence === 'hidden';
    const wasAwake = this.#presence === 'watched' || this.#presence === 'hidden';
    this.#presence = presence;
    this.#shelf.setAwake(isAwake);
    // Not on being hidden: a freeze may follow at once, and a read under way would hold the database.
    if (presence === 'watched' || (isAwake && !wasAwake)) this.#shelf.changed();
    this.#guide.setResting(!this.#isOnScreen || presence !== 'watched');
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
    this.#noteAction();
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
    this.#switchBoard(() => this.#shelf.remember({ [seriesOf(settled.id)]: today }));
  }

  #switchBoard(choose: () => void): void {
    this.#noteAction();
    choose();
    this.#shelf.open();
    this.#isSwitching = true;
  }

  /** Once the player acts, notices have been seen and a link has done its work. */
  #noteAction(): void {
    this.#invitation?.spend();
    this.#invitation = this.#linkFault = this.#outcome = null;
  }

  #report<Told extends Outcome>(outcome: Told): Told {
    this.#outcome = outcome;
    this.#publish({ kind: 'outcome' });
    return outcome;
  }

  #erase(): void {
    this.#invitation = null;
    this.#outcome = 'deleting';
    this.#store.erase().then(
      () => this.#report('deleted'),
      () => this.#report('deleteFailed'),
    );
  }

  async #import(text: string): Promise<number | CopyFault> {
    const copy = readCopy(text);
    if (typeof copy === 'string') return this.#report(copy);
    this.#noteAction();
    return this.#report(
      await importProgress(copy, this.#shelf, this.#store, this.#world.randomId()),
    );
  }

  #followEarlier(): void {
    const { settings, settled } = this.#shelf;
    const today = utcDate(this.#world.now());
    if (this.#panel === 'earlier' && !(settled.id.date && offersEarlier(settings, today)))
      this.#panel = null;
    if (this.#panel !== 'earlier') return void (this.#earlier = null);
    this.#earlier ??= new Earlier(this.#shelf, this.#store, this.#world, () => this.#publish());
    this.#earlier.follow(today);
  }

  #stopWatching(): void {
    this.#replay?.close();
    this.#replay = null;
  }

  /** Lets go of whatever belonged to another board or position, and makes the snapshot. */
  #update(): void {
    const linked = this.#hasOpened && this.#invitation?.press();
    const attempt = this.#shelf.slot?.attempt ?? null;
    if (linked && !this.#asked) {
      this.#asked = {
        question: 'replace',
        about: attempt?.start,
        onAccept: () => this.#act('new', () => linked),
      };
    }
    const about = this.#asked?.about;
    if (about && !(attempt && sameBoard(about, attempt.start))) this.#asked = null;
    if (attempt !== this.snapshot.attempt) this.#stopWatching();
    const { coach } = this.#shelf.settled;
    this.#lesson =
      coach && attempt ? lessonAfter(this.#lesson, this.snapshot.attempt, attempt) : null;
    this.#guide.follow(attempt, coach);
    this.#followEarlier();
    this.#publisher.update(this.#describe());
  }

  #publish(news?: News): void {
    this.#publisher.holding(() => {
      this.#update();
      if (this.#isSwitching && this.snapshot.attempt) {
        this.#isSwitching = false;
        news ??= { kind: 'open' };
      }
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
      offer:
        mode === 'practice'
          ? mode
          : attempt && date && date !== today && !settings.date
            ? 'today'
            : null,
      hint: this.#guide.mark,
      lesson: this.#lesson,
      isSearching: this.#guide.isSearching,
      question: this.#asked?.question ?? slot?.question ?? null,
      isModal: this.#asked !== null,
      rivalMoves: slot?.rival?.moves ?? 0,
      replay: this.#replay?.frame ?? null,
      isGoalOpen: this.#isGoalOpen,
      panel: this.#panel,
      offersEarlier: !!date && offersEarlier(settings, today),
      earlier: this.#earlier?.page(today) ?? null,
      outcome: this.#outcome,
      linkFault: this.#linkFault,
    };
  }
}
