import { html, type TemplateResult } from 'lit';
import { MAX_SIZE } from '../engine/board.ts';
import { utcDate } from '../engine/daily.ts';
import { Game, type Action } from '../game/game.ts';
import type { Hint, PuzzleState } from '../game/state.ts';
import { addCatalogue, standardTag } from '../messages/catalogues.ts';
import { en, type Messages, type Phrase } from '../messages/en.ts';
import { describeAction } from './announcements.ts';
import { quote } from './attributes.ts';
import { BoardTiles } from './board-tiles.ts';
import { ConfigurableElement } from './configurable-element.ts';
import { Announcer } from './controllers/announcer.ts';
import { Drag } from './controllers/drag.ts';
import { findIn } from './controllers/host.ts';
import { Keys } from './controllers/keys.ts';
import { Language } from './controllers/language.ts';
import { PageLife } from './controllers/page-life.ts';
import { Picture } from './controllers/picture.ts';
import { Questions } from './controllers/questions.ts';
import { Replay } from './controllers/replay.ts';
import { Reporter, warn } from './controllers/reporter.ts';
import { Sharing } from './controllers/sharing.ts';
import type { HintPanel } from './hint-panel.ts';
import { boardStyles } from './styles/board.ts';
import { controlStyles } from './styles/controls.ts';
import { dialogStyles } from './styles/dialog.ts';
import { layoutStyles } from './styles/layout.ts';
import { readoutStyles } from './styles/readouts.ts';
import { themeStyles } from './styles/theme.ts';
import { tags } from './tags.ts';
import { board } from './views/board.ts';
import { controls } from './views/controls.ts';
import { wordingOf } from './views/dialog.ts';
import { folded } from './views/folds.ts';
import { pickers, status } from './views/heading.ts';
import type { Folds, Scene } from './views/scene.ts';
import { win } from './views/win.ts';

const world = {
  today: (): string => utcDate(Date.now()),
  randomId: (): string => crypto.getRandomValues(new Uint32Array(2)).join('.'),
};

/**
 * A sliding puzzle with daily and practice boards, hints, undo and saved progress.
 *
 * @tag slide-puzzle
 * @attr {string} lang - A language tag. The default is the nearest ancestor's, else English.
 *
 * @fires {CustomEvent<{ state: PuzzleState }>} slide-puzzle-change - Any change of `state`.
 * @fires {CustomEvent<{ tile: number, state: PuzzleState }>} slide-puzzle-move - A tile slid, by a move or a redo in this element.
 * @fires {CustomEvent<{ hint: Hint, state: PuzzleState }>} slide-puzzle-hint - A hint was shown.
 * @fires {CustomEvent<{ state: PuzzleState }>} slide-puzzle-solved - A move here finished the board.
 * @fires {CustomEvent<{ code: ErrorCode, message: string }>} slide-puzzle-error - A bad attribute, picture or storage fault.
 *
 * @cssprop --slide-puzzle-accent - The one colour that the others are derived from.
 * @cssprop --slide-puzzle-background - The game's own surface.
 * @cssprop --slide-puzzle-color - Text.
 * @cssprop --slide-puzzle-board-background - The tray.
 * @cssprop --slide-puzzle-tile-background - The tiles.
 * @cssprop --slide-puzzle-tile-color - The tiles' numerals.
 * @cssprop --slide-puzzle-hint-color - The ring and arrow on a hinted tile.
 * @cssprop --slide-puzzle-radius - How round the corners are.
 * @cssprop --slide-puzzle-spacing - The space between tiles.
 * @cssprop --slide-puzzle-font - The font family.
 * @cssprop --slide-puzzle-duration - How long a slide takes.
 * @cssprop --slide-puzzle-max-width - How wide the game may grow.
 *
 * @csspart board - The tray.
 * @csspart tile - Each tile.
 * @csspart tile-movable - A tile that can move.
 * @csspart tile-placed - A tile that is home.
 * @csspart tile-hinted - The tile that a hint marks.
 * @csspart controls - The row of main actions, with the strip under it.
 * @csspart button - Each button other than a tile.
 * @csspart hint-panel - The strip that holds a hint's text.
 * @csspart goal - The small picture of the finished board.
 * @csspart status - The board's date and the counts.
 * @csspart dialog - A question.
 */
export class SlidePuzzle extends ConfigurableElement {
  /** @internal */
  static override styles = [
    themeStyles,
    layoutStyles,
    controlStyles,
    readoutStyles,
    dialogStyles,
    boardStyles,
  ];

  /** Adds or amends a language for every puzzle on the page. English fills what it leaves out. */
  static registerLocale(tag: string, messages: Partial<Messages>): void {
    const standard = standardTag(tag);
    if (!standard) return warn(`registerLocale: "${tag}" is not a language tag.`);
    const refused = addCatalogue(standard, messages ?? {});
    if (refused.length)
      warn(`registerLocale: unknown or of the wrong type: ${refused.join(', ')}.`);
  }

  /** @internal */
  protected readonly _game: Game = new Game(this._options, world, (action) =>
    this.#changed(action),
  );

  readonly #say = (phrase: Phrase): void => this.#announcer.say(phrase(this.#language.messages));
  readonly #slidesFor = (tile: number): string => this._game.slidesFor(tile, this.#reach);

  readonly #announcer = new Announcer(this);
  readonly #language = new Language(this);
  readonly #picture = new Picture(() => this.requestUpdate());
  readonly #replay = new Replay(this, this._game, this.#say);
  readonly #sharing = new Sharing(this, this._game);
  readonly #reporter = new Reporter(this, this._game, (isUnsaved) =>
    this.#announcer[isUnsaved ? 'say' : 'retract'](this.#language.messages.notSaving),
  );
  readonly #questions = new Questions(this, this._game, (question) =>
    this.#say((messages) => wordingOf(question, messages, this._game)[0]),
  );
  readonly #keys = new Keys(this._game, this.#questions);
  readonly #tiles = new BoardTiles();
  readonly #hintPanel = document.createElement(tags.hintPanel) as HintPanel;
  readonly #awaitingReady: (() => void)[] = [];
  #folds: Folds = {};

  constructor() {
    super();
    this.addController(new PageLife(this, this._game));
    this.addController(new Drag(this._game, this.#tiles, this.#slidesFor));
  }

  /** Resolves when the board now configured is on screen and playable. It never rejects. */
  get ready(): Promise<void> {
    return new Promise((resolve) => {
      if (this.#isReady) resolve();
      else this.#awaitingReady.push(resolve);
    });
  }

  /** An immutable snapshot, current as soon as a method returns. Read it after `ready`. */
  get state(): PuzzleState {
    return this._game.state;
  }

  /** Slides the tile with that number. False if it cannot move. */
  slide(tile: number): boolean {
    return this._game.slide(this.#slidesFor(tile));
  }

  /** Takes back the last slide. False if there is none. */
  undo(): boolean {
    return this._game.undo();
  }

  /** Makes an undone slide again, or brings the whole attempt back straight after a restart. */
  redo(): boolean {
    return this._game.redo();
  }

  /** Returns to the starting arrangement, with moves and hints at zero. */
  restart(): void {
    this._game.restart();
  }

  /** Opens a fresh practice board, or today's daily if the open one is older. It does not ask. */
  newPuzzle(): void {
    this._game.newPuzzle();
  }

  /** Shows a hint, as the button does. Null if the board is solved, or changed meanwhile. */
  hint(): Promise<Hint | null> {
    return this._game.hint();
  }

  /** How many tiles one move may push. A finished board rests. */
  get #reach(): number {
    return this.state.solved ? 0 : this.reach === 'line' ? MAX_SIZE : 1;
  }

  get #isReady(): boolean {
    return !this.isUpdatePending && this._game.attempt !== null;
  }

  /** @internal */
  protected override willUpdate(): void {
    this._game.open();
    void this.#picture.load(this.image);
  }

  /** @internal */
  protected override render(): TemplateResult {
    const scene = this.#scene();
    const { game, state, messages, language, picture } = scene;
    const tiles = this.#replay.tiles ?? state.tiles;
    const hinted = game.guide.mark?.tile;
    this.#tiles.draw({ tiles, hinted, messages, picture, reach: this.#reach });
    return html`<div class="surface ${this.theme}">
      <div
        class="frame"
        lang=${language.tag}
        dir=${language.direction}
        @keydown=${this.#keys}
        @keypress=${this.#keys}
        @keyup=${this.#keys}
        @slide-intent=${({ detail }: CustomEvent<number>) => this.#tap(detail)}
        @hint-intent=${() => this.hint()}
      >
        <div class="layout ${this.image ? 'with-picture' : ''}">
          ${pickers(scene)} ${status(scene)} ${board(scene, tiles, this.#tiles.layer)}
          ${controls(scene, this.#hintPanel)} ${win(scene)} ${folded(scene)}
        </div>
        ${this.#announcer.render()}
      </div>
    </div>`;
  }

  /** @internal */
  protected override updated(): void {
    findIn(this, '.frame')?.style.setProperty('--_size', `${this.size}`);
    for (const { report } of this._refusals.values())
      this.#reporter.reportMistake('attribute', report);
    const { failure } = this.#picture;
    if (failure) {
      this.#reporter.reportMistake(
        'image',
        `image=${quote(this.image)} is not shown: ${failure(en)}.`,
      );
    }
    this.#reporter.publish();
    if (this.#isReady) for (const resolve of this.#awaitingReady.splice(0)) resolve();
  }

  #scene(): Scene {
    const { messages } = this.#language;
    const boardCause = this._refusals.get('board')?.cause(messages);
    const imageCause = (this._refusals.get('image')?.cause ?? this.#picture.failure)?.(messages);
    const problems = [
      boardCause && messages.boardRefused(boardCause),
      imageCause && messages.imageRefused(imageCause),
    ];
    return {
      game: this._game,
      state: this.state,
      settings: this._settings,
      messages,
      language: this.#language,
      picture: this.#picture,
      questions: this.#questions,
      replay: this.#replay,
      sharing: this.#sharing,
      problem: problems.join(' ').trim(),
      folds: this.#folds,
      fold: (change) => {
        this.#folds = { ...this.#folds, ...change };
        this.requestUpdate();
      },
      say: this.#say,
    };
  }

  #tap(tile: number): void {
    if (!this.slide(tile) && !this.state.solved) this.#tiles.elementOf(tile)?.nudge();
  }

  #changed(action?: Action): void {
    if (action) {
      this.#say((messages) => describeAction(action, this.state, messages));
      this.#folds = { ...this.#folds, deletion: undefined };
    }
    this.requestUpdate();
    this.#reporter.publish(action);
  }
}
