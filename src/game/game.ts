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
import { watchDate } from './calendar.ts';
import { offersEarlier } from './earlier.ts';
import { Guide } from './guide.ts';
import { Invitation } from './invitation.ts';
import { lessonAfter, type Lesson } from './lesson.ts';
import { readLink, type LinkFault } from './link.ts';
import { Panels } from './panels.ts';
import type { Preferences } from './preferences.ts';
import { Publisher } from './publisher.ts';
import { Replay } from './replay.ts';
import { Shelf } from './shelf.ts';
import type {
  Configuration,
  Dispatch,
  Intents,
  Listener,
  News,
  Presence,
  Snapshot,
} from './snapshot.ts';
import { stateOf } from './state.ts';
import { exportProgress } from './transfer.ts';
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
  readonly #shelf: Shelf;
  readonly #preferences: Preferences;
  readonly #panels: Panels;
  readonly #guide: Guide;
  readonly #publisher: Publisher;
  #asked: Asked | null = null;
  #replay: Replay | null = null;
  #invitation: Invitation | null = null;
  #linkFault: LinkFault | null = null;
  #lesson: Lesson | null = null;
  #hasOpened = false;
  /** The player has asked for another board, which is news once it has loaded. */
  #isSwitching = false;
  #isAwake = false;
  #stopWatchingDate?: Cancel;

  constructor(world: World) {
    this.#world = world;
    this.#shelf = new Shelf(world, this.#publish);
    this.#preferences = this.#shelf.preferences;
    this.#panels = new Panels(this.#shelf, world, this.#publish);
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
      const isAtStake = attempt && (offer === 'today' ? !state.solved : isInProgress(attempt));
      const onAccept = (): void => this.#newPuzzle();
      if (isAtStake) this.#asked = { question: 'replace', about: attempt.start, onAccept };
      else onAccept();
    },

    pickSize: (shape) => this.#switchBoard(() => this.#shelf.pick({ size: sizeName(shape) })),
    pickMode: (mode) => this.#switchBoard(() => this.#shelf.pick({ mode })),
    flip: (switches) => {
      this.#preferences.remember(switches);
      if (switches.coach) this.#publish({ kind: 'coach' });
    },
    toggleGoal: () => void (this.#panels.isGoalOpen = !this.#panels.isGoalOpen),
    togglePanel: (panel) => this.#panels.toggle(panel),
    askToDelete: () => {
      const onAccept = (): void => {
        this.#invitation = null;
        this.#panels.erase();
      };
      this.#asked = { question: 'delete', onAccept };
    },
    answer: (accept) => {
      const asked = this.#asked;
      this.#asked = null;
      if (asked?.about) this.#noteAction();
      if (!asked) this.#shelf.slot?.answer(accept);
      else if (accept) asked.onAccept();
    },

    openDate: (date) =>
      this.#switchBoard(() => this.#preferences.turnTo({ ...this.snapshot.settled.id, date })),
    turnPage: (way) =>
      void (this.snapshot.earlier && this.#panels.earlier?.turn(way, this.snapshot.earlier)),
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
    exportProgress: () => exportProgress(this.#shelf, this.#world),
    importProgress: (copy) => this.#panels.load(copy, () => this.#noteAction()),

    watch: (kind) => {
      const { attempt, state } = this.snapshot;
      if (!attempt || !state.solved || this.#replay) return;
      const onFrame = (isNews: boolean): void =>
        this.#publish(isNews ? { kind: 'replay' } : undefined);
      this.#replay = new Replay(attempt, kind, this.#world, onFrame);
      onFrame(true);
    },
    togglePlaying: () => {
      this.#replay?.togglePlaying();
      this.#publish({ kind: 'replay' });
    },
    step: (by) => {
      this.#replay?.step(by);
      this.#publish({ kind: 'replay' });
    },
    stopWatching: () => this.#stopWatching(),
  };

  #configure(settings: Configuration, given: keyof Settings): void {
    const { size, mode } = settings;
    this.#shelf.configure(settings);
    if (given === 'size') this.#preferences.choose({ size: size && sizeName(size) });
    if (given === 'mode') this.#preferences.choose({ mode });
    // The player's remembered switches outrank the page's first values, but not later ones.
    const isSwitch = given === 'arrows' || given === 'numbers' || given === 'coach';
    if (isSwitch && this.#hasOpened) this.#preferences.choose({ [given]: settings[given] });
  }

  #setPresence(presence: Presence): void {
    const isAwake = presence === 'watched' || presence === 'hidden';
    this.#shelf.setAwake(isAwake);
    // Not on being hidden: a freeze may follow at once, and a read under way would hold the database.
    if (presence === 'watched' || (isAwake && !this.#isAwake)) this.#shelf.changed();
    this.#isAwake = isAwake;
    this.#guide.setResting(presence !== 'watched');
    this.#stopWatchingDate?.();
    if (isAwake) this.#stopWatchingDate = watchDate(this.#world, this.#publish);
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
    this.#shelf.retryOthers(slot);
    this.#preferences.hold();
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
    this.#switchBoard(() => this.#preferences.remember({ [seriesOf(settled.id)]: today }));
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
    this.#invitation = this.#linkFault = this.#panels.outcome = null;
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
    const { coach } = this.#preferences.current.settled;
    this.#lesson =
      coach && attempt ? lessonAfter(this.#lesson, this.snapshot.attempt, attempt) : null;
    this.#guide.follow(attempt, coach);
    this.#panels.follow(utcDate(this.#world.now()));
    this.#publisher.update(this.#describe());
  }

  readonly #publish = (news?: News): void =>
    this.#publisher.holding(() => {
      this.#update();
      if (this.#isSwitching && this.snapshot.attempt) {
        this.#isSwitching = false;
        news ??= { kind: 'open' };
      }
      this.#publisher.enqueue(news);
    });

  #describe(): Snapshot {
    const { settings } = this.#preferences;
    const { settled } = this.#preferences.current;
    const { slot } = this.#shelf;
    const { isGoalOpen, panel, earlier, outcome } = this.#panels;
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
      isGoalOpen,
      panel,
      offersEarlier: offersEarlier(this.#preferences, today),
      earlier: earlier?.page(today) ?? null,
      outcome,
      linkFault: this.#linkFault,
    };
  }
}
