import { LitElement, type PropertyDeclarations } from 'lit';
import type { Mode } from '../engine/puzzle-id.ts';
import { shapeText } from '../engine/shape.ts';
import { world } from '../game/browser.ts';
import { Game } from '../game/game.ts';
import { readSetting, type Reading } from '../settings/read.ts';
import { attributeOf, DEFAULTS, SETTING_NAMES, type SettingName } from '../settings/table.ts';
import { withStorageKey } from './storage-key.ts';

/** A setter takes its own type, or whatever the attribute takes. Null restores the default. */
type Given<Value = string> = Value | string | null | undefined;

/** Numbers alone do not say how many rows there are, so giving them back must not reshape anything. */
const isReadBack = (given: unknown, reading: unknown): boolean =>
  Array.isArray(given) && given.every(Number.isInteger) && `${given}` === `${reading}`;

/** The attributes of `<slide-puzzle>` and their properties. The settings table describes them. */
export abstract class ConfigurableElement extends LitElement {
  /** @internal */
  static override properties: PropertyDeclarations = Object.fromEntries(
    SETTING_NAMES.map((name) => [name, { attribute: attributeOf(name), noAccessor: true }]),
  );

  /** @internal */
  protected readonly _game = new Game(world);

  /** @internal How each given setting was read. */
  protected readonly _readings = new Map<SettingName, Reading<unknown>>();

  #settings = DEFAULTS;
  #givenBoard: unknown;

  get size(): number {
    return this._game.snapshot.state.size;
  }
  set size(value: Given<number>) {
    const { shape } = this._game.snapshot.settled.id;
    // Vue clears a numeric property by setting it to 0.
    this.#set('size', value === 0 ? null : value === shape.columns ? shapeText(shape) : value);
    // The size may say what shape the board is.
    if (this.#givenBoard) this.#set('board', this.#givenBoard);
  }

  get mode(): Mode {
    return this._game.snapshot.settled.mode;
  }
  set mode(value: Given) {
    this.#set('mode', value);
  }

  get sizes(): number[] {
    return this._game.snapshot.settled.sizes.map(({ columns }) => columns);
  }
  set sizes(value: Given<number | readonly (number | string)[]>) {
    const { sizes } = this._game.snapshot.settled;
    this.#set('sizes', isReadBack(value, this.sizes) ? sizes.map(shapeText) : value);
  }

  get modes(): Mode[] {
    return [...this._game.snapshot.settled.modes];
  }
  set modes(value: Given<readonly string[]>) {
    this.#set('modes', value);
  }

  get board(): readonly number[] | null {
    return this.#settings.board?.tiles ?? null;
  }
  set board(value: Given<readonly number[] | readonly (readonly number[])[]>) {
    if (!this.board || !isReadBack(value, this.board))
      this.#set('board', (this.#givenBoard = value));
  }

  get shuffle(): 'light' | 'medium' | 'full' {
    return this.#settings.shuffle;
  }
  set shuffle(value: Given) {
    this.#set('shuffle', value);
  }

  get date(): string {
    return this.#settings.date;
  }
  set date(value: Given) {
    this.#set('date', value);
  }

  get since(): string {
    return this.#settings.since;
  }
  set since(value: Given) {
    this.#set('since', value);
  }

  get save(): boolean {
    return this.#settings.save;
  }
  set save(value: Given<boolean>) {
    this.#set('save', value);
  }

  get storageKey(): string {
    return this.#settings.storageKey;
  }
  set storageKey(value: Given) {
    this.#set('storageKey', value);
  }

  get privacyUrl(): string {
    return this.#settings.privacyUrl;
  }
  set privacyUrl(value: Given) {
    this.#set('privacyUrl', value);
  }

  get shareUrl(): string {
    return this.#settings.shareUrl;
  }
  set shareUrl(value: Given) {
    this.#set('shareUrl', value);
  }

  get image(): string {
    return this.#settings.image;
  }
  set image(value: Given) {
    this.#set('image', value);
  }

  get imageAlt(): string {
    return this.#settings.imageAlt;
  }
  set imageAlt(value: Given) {
    this.#set('imageAlt', value);
  }

  get imagePosition(): string {
    return this.#settings.imagePosition.map((percent) => `${percent}%`).join(' ');
  }
  set imagePosition(value: Given) {
    this.#set('imagePosition', value);
  }

  get aspect(): number | 'image' | null {
    return this.#settings.aspect;
  }
  set aspect(value: Given<number>) {
    this.#set('aspect', value);
  }

  get heading(): string {
    return this.#settings.heading;
  }
  set heading(value: Given) {
    this.#set('heading', value);
  }

  get solvedText(): string {
    return this.#settings.solvedText;
  }
  set solvedText(value: Given) {
    this.#set('solvedText', value);
  }

  get solvedUrl(): string {
    return this.#settings.solvedUrl;
  }
  set solvedUrl(value: Given) {
    this.#set('solvedUrl', value);
  }

  get hide(): string[] {
    return [...this.#settings.hide];
  }
  set hide(value: Given<readonly string[]>) {
    this.#set('hide', value);
  }

  get numbers(): boolean {
    return this.#settings.numbers;
  }
  set numbers(value: Given<boolean>) {
    this.#set('numbers', value);
  }

  get coach(): boolean {
    return this.#settings.coach;
  }
  set coach(value: Given<boolean>) {
    this.#set('coach', value);
  }

  get arrows(): 'gap' | 'tile' {
    return this.#settings.arrows;
  }
  set arrows(value: Given) {
    this.#set('arrows', value);
  }

  get reach(): 'tile' | 'line' {
    return this.#settings.reach;
  }
  set reach(value: Given) {
    this.#set('reach', value);
  }

  get theme(): 'auto' | 'light' | 'dark' {
    return this.#settings.theme;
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

  #set(name: SettingName, given: unknown): void {
    const reading = readSetting(name, given, this.#settings.size);
    this._readings.set(name, reading);
    this.#settings = { ...this.#settings, [name]: reading.value };
    this._game.dispatch('configure', withStorageKey(this.#settings), name);
    this.requestUpdate();
  }
}
