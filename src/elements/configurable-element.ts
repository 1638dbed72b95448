import { LitElement, type PropertyDeclarations } from 'lit';
import { hashText } from '../engine/random.ts';
import type { Choices } from '../game/choices.ts';
import type { Game } from '../game/game.ts';
import type { Options } from '../game/shelf.ts';
import type { Arrows, Mode } from '../game/state.ts';
import type { Phrase } from '../messages/en.ts';
import {
  attributeOf,
  readSetting,
  SETTING_NAMES,
  type Reach,
  type Settings,
  type Theme,
} from './attributes.ts';

/** A setter takes its own type, or whatever the attribute takes. Null restores the default. */
type Given<Value = string> = Value | string | null | undefined;

/** By file name alone, so that progress survives a move to a CDN or a cache-busting query. */
function storageKeyOf(image: string): string {
  const { protocol, pathname, href } = new URL(image, 'https://a/');
  return `picture ${protocol === 'data:' ? hashText(href) : pathname.match(/([^/]*)\/?$/)?.[1]}`;
}

/** The attributes of `<slide-puzzle>` and their properties. */
export abstract class ConfigurableElement extends LitElement {
  /** @internal */
  static override properties: PropertyDeclarations = Object.fromEntries(
    SETTING_NAMES.map((name) => [name, { attribute: attributeOf(name), noAccessor: true }]),
  );

  /** @internal */
  protected readonly _settings = Object.fromEntries(
    SETTING_NAMES.map((name) => [name, readSetting(name, null).value]),
  ) as unknown as Settings;

  /** @internal Why a setting's present value was refused. */
  protected readonly _refusals = new Map<keyof Settings, { report: string; cause: Phrase }>();

  /** @internal */
  protected abstract readonly _game: Game;

  /**
   * The size that it opens on, 3 to 8. The property follows what the player picks.
   * @attr size
   */
  get size(): number {
    return this._game.shelf.size;
  }
  set size(value: Given<number>) {
    // Vue clears a numeric property by setting it to 0.
    this.#set('size', value === 0 ? null : value);
  }

  /**
   * The mode that it opens on, `daily` or `practice`. The property follows what the player picks.
   * @attr mode
   */
  get mode(): Mode {
    return this._game.shelf.mode;
  }
  set mode(value: Given) {
    this.#set('mode', value);
  }

  /**
   * The sizes offered. `size` is always among them. With one, there is no picker.
   * @attr sizes
   */
  get sizes(): number[] {
    return this._game.shelf.sizes;
  }
  set sizes(value: Given<number | readonly number[]>) {
    this.#set('sizes', value);
  }

  /**
   * The modes offered. `mode` is always among them. With one, there is no picker.
   * @attr modes
   */
  get modes(): Mode[] {
    return this._game.shelf.modes;
  }
  set modes(value: Given<readonly string[]>) {
    this.#set('modes', value);
  }

  /**
   * One fixed start, such as `1 2 3/4 5 6/7 0 8`. It sets the size, and there are no pickers.
   * @attr board
   */
  get board(): readonly number[] | null {
    return this._settings.board;
  }
  set board(value: Given<readonly number[] | readonly (readonly number[])[]>) {
    this.#set('board', value);
  }

  /**
   * `on` or `off`. Off never touches storage and shows no warning.
   * @attr save
   */
  get save(): boolean {
    return this._settings.save;
  }
  set save(value: Given<boolean>) {
    this.#set('save', value);
  }

  /**
   * Embeds with the same key share progress.
   * @attr storage-key
   */
  get storageKey(): string {
    return this._settings.storageKey;
  }
  set storageKey(value: Given) {
    this.#set('storageKey', value);
  }

  /**
   * Adds a link to the site's own notice under "Privacy". http(s) or relative.
   * @attr privacy-url
   */
  get privacyUrl(): string {
    return this._settings.privacyUrl;
  }
  set privacyUrl(value: Given) {
    this.#set('privacyUrl', value);
  }

  /**
   * The address that a shared result names. http(s) or relative.
   * @attr share-url
   */
  get shareUrl(): string {
    return this._settings.shareUrl;
  }
  set shareUrl(value: Given) {
    this.#set('shareUrl', value);
  }

  /**
   * The address of a picture to cut into tiles.
   * @attr image
   */
  get image(): string {
    return this._settings.image;
  }
  set image(value: Given) {
    this.#set('image', value);
  }

  /**
   * A description of the picture.
   * @attr image-alt
   */
  get imageAlt(): string {
    return this._settings.imageAlt;
  }
  set imageAlt(value: Given) {
    this.#set('imageAlt', value);
  }

  /**
   * `on` or `off`: numbers on picture tiles at first. The player can switch them.
   * @attr numbers
   */
  get numbers(): boolean {
    return this._settings.numbers;
  }
  set numbers(value: Given<boolean>) {
    this.#set('numbers', value);
  }

  /**
   * `gap` or `tile`: what an arrow key moves at first. The player can switch it.
   * @attr arrows
   */
  get arrows(): Arrows {
    return this._settings.arrows;
  }
  set arrows(value: Given) {
    this.#set('arrows', value);
  }

  /**
   * `tile` or `line`. With `line`, any tile in the gap's row or column pushes the tiles between.
   * @attr reach
   */
  get reach(): Reach {
    return this._settings.reach;
  }
  set reach(value: Given) {
    this.#set('reach', value);
  }

  /**
   * `auto` (follows the page's `color-scheme`), `light` or `dark`.
   * @attr theme
   */
  get theme(): Theme {
    return this._settings.theme;
  }
  set theme(value: Given) {
    this.#set('theme', value);
  }

  /** @internal */
  override attributeChangedCallback(name: string, old: string | null, value: string | null): void {
    // `lang` is the native property, and setting it would write the attribute back.
    if (name === 'lang') this.#set(name, value);
    else super.attributeChangedCallback(name, old, value);
  }

  /** @internal */
  protected get _options(): Options {
    const { storageKey, image } = this._settings;
    return { ...this._settings, storageKey: storageKey || (image && storageKeyOf(image)) };
  }

  #set<Name extends keyof Settings>(name: Name, given: unknown): void {
    const { value, refusal } = readSetting(name, given);
    const isChange = value !== this._settings[name];
    this._settings[name] = value;
    if (refusal) this._refusals.set(name, refusal);
    else this._refusals.delete(name);
    // The player's remembered switches outrank the page's first values, but not later changes.
    const isSwitch = name === 'arrows' || name === 'numbers';
    const isChoice =
      name === 'size' || name === 'mode' || (isSwitch && isChange && this.hasUpdated);
    const choices: Choices = isChoice ? { [name]: value ?? undefined } : {};
    this._game.configure(this._options, choices);
    this.requestUpdate();
  }
}
