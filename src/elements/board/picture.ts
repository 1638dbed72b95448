import type { ReactiveController } from 'lit';
import { columnOf, rowOf, type Shape } from '../../engine/shape.ts';
import type { Phrase } from '../../messages/en.ts';
import { WIDEST } from '../../settings/look-readers.ts';
import type { Host } from '../host.ts';

/** How the picture is to be cut. */
export interface Cut {
  readonly shape: Shape;
  /** The board's width ÷ height. */
  readonly aspect: number;
  /** The part to keep, in per cent across and down. */
  readonly position: readonly [number, number];
  /** The board's width in the screen's own pixels. */
  readonly pixels: number;
}

const THUMBNAIL_PIXELS = 300;

/** A canvas of that size, with the source drawn at an offset or, with none, to fill it. */
function drawn(
  source: CanvasImageSource,
  width: number,
  height: number,
  offset?: [number, number],
): HTMLCanvasElement {
  const canvas = Object.assign(document.createElement('canvas'), {
    width: width || 1,
    height: height || 1,
  });
  const context = canvas.getContext('2d') as CanvasRenderingContext2D;
  context.imageSmoothingQuality = 'high';
  if (offset) context.drawImage(source, ...offset);
  else context.drawImage(source, 0, 0, width, height);
  return canvas;
}

/** Scaled first and cropped after, because an SVG with no size takes its shape from the canvas. */
function cropped(
  image: HTMLImageElement,
  { shape, aspect, position, pixels }: Cut,
): HTMLCanvasElement {
  const excess = image.naturalWidth / image.naturalHeight / aspect;
  const sourcePixels = /svg/i.test(image.src.slice(0, 2048))
    ? pixels
    : image.naturalWidth / Math.max(excess, 1);
  const across = Math.min(pixels, sourcePixels);
  const width = shape.columns * Math.ceil(across / shape.columns);
  const height = shape.rows * Math.ceil(across / aspect / shape.rows);
  const scaled = drawn(
    image,
    Math.ceil(width * Math.max(excess, 1)),
    Math.ceil(height / Math.min(excess, 1)),
  );
  return drawn(scaled, width, height, [
    ((width - scaled.width) * position[0]) / 100,
    ((height - scaled.height) * position[1]) / 100,
  ]);
}

/** An image's error event gives no reason, so the cause is pieced together from what else is known. */
function causeOfFailure(url: string, wasBlocked: boolean): Phrase {
  const timing = performance.getEntriesByName(url).at(-1) as PerformanceResourceTiming | undefined;
  const status = timing?.responseStatus ?? 0;
  if (wasBlocked) return (messages) => messages.imageBlocked;
  if (status >= 400) return (messages) => messages.imageStatus(status);
  if (status || url.startsWith('data:')) return (messages) => messages.imageFormat;
  return (messages) => messages.imageUnreachable;
}

/** Loads a picture once and cuts it up on canvases. Drawing needs no CORS, and the address never goes near CSS. */
export class Picture implements ReactiveController {
  /** An unseen image to put over the board. Being lazy, it waits until it is near the screen, and holds up no `load`. */
  source: HTMLImageElement | null = null;
  /** The picture in the board's shape, once it has loaded. */
  whole: HTMLCanvasElement | null = null;
  failure: Phrase | null = null;

  #address = '';
  #isLoaded = false;
  #cut?: Cut;
  /** By tile. The gap's place holds the thumbnail. */
  #pieces: HTMLCanvasElement[] = [];
  #wasBlocked = false;
  readonly #host: Host;

  /** A restart of the graphics process leaves every canvas blank. */
  readonly #repaint = (): void => {
    this.whole = null;
    this.#host.requestUpdate();
  };

  constructor(host: Host) {
    (this.#host = host).addController(this);
  }

  /** The picture's own width ÷ height, as far as a board can have it. */
  get aspect(): number | undefined {
    if (!this.#isLoaded || !this.source) return;
    return Math.min(
      Math.max(this.source.naturalWidth / this.source.naturalHeight, 1 / WIDEST),
      WIDEST,
    );
  }

  get thumbnail(): HTMLCanvasElement | null {
    const { whole } = this;
    return whole && (this.#pieces[0] ??= drawn(whole, THUMBNAIL_PIXELS, THUMBNAIL_PIXELS));
  }

  pieceOf(tile: number): HTMLCanvasElement | null {
    const { whole } = this;
    if (!whole || !this.#cut) return null;
    const { shape } = this.#cut;
    const [width, height] = [whole.width / shape.columns, whole.height / shape.rows];
    return (this.#pieces[tile] ??= drawn(whole, width, height, [
      -columnOf(tile - 1, shape) * width,
      -rowOf(tile - 1, shape) * height,
    ]));
  }

  /** Cuts the picture afresh if the cut has changed. */
  fit(cut: Cut): void {
    if (
      !this.#isLoaded ||
      !this.source ||
      (this.whole && JSON.stringify(cut) === JSON.stringify(this.#cut))
    )
      return;
    this.#cut = cut;
    this.#pieces = [];
    this.whole = cropped(this.source, cut);
  }

  load(address: string): void {
    if (address === this.#address) return;
    this.source?.removeAttribute('src');
    this.#address = address;
    this.#isLoaded = this.#wasBlocked = false;
    this.#pieces = [];
    this.source = this.whole = this.failure = null;
    if (!address) return;
    const image = (this.source = Object.assign(new Image(), {
      loading: 'lazy',
      alt: '',
      src: address,
    }));
    const settle = (failure: Phrase | null): void => {
      if (image !== this.source) return;
      this.#isLoaded = !(this.failure = failure);
      this.#host.requestUpdate();
    };
    image.onload = () => {
      // While an SVG is in the document, Safari gives its box for its own size.
      image.remove();
      settle(image.naturalWidth ? null : (messages) => messages.imageFormat);
    };
    // The violation and the timing entry can arrive just after the error.
    image.onerror = () => setTimeout(() => settle(causeOfFailure(image.src, this.#wasBlocked)), 50);
  }

  hostConnected(): void {
    this.#host.renderRoot.addEventListener('contextrestored', this.#repaint, true);
    document.addEventListener('securitypolicyviolation', this);
  }

  /** Cancels a request that is still open. */
  hostDisconnected(): void {
    document.removeEventListener('securitypolicyviolation', this);
    if (!this.#isLoaded && !this.failure) this.load('');
  }

  handleEvent({ effectiveDirective, disposition }: SecurityPolicyViolationEvent): void {
    this.#wasBlocked ||= effectiveDirective === 'img-src' && disposition === 'enforce';
  }
}
