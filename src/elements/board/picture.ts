import { columnOf, rowOf, shapeText, square, type Shape } from '../../engine/shape.ts';
import type { Phrase } from '../../messages/en.ts';

/** Sharp on a dense screen, and small enough that the largest photo slides like a number. */
const PIXELS = 1200;
const THUMBNAIL_PIXELS = 360;

type Size = readonly [width: number, height: number];

function painted(
  [width, height]: Size,
  paint: (context: CanvasRenderingContext2D) => void,
): HTMLCanvasElement {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const context = canvas.getContext('2d');
  if (context) {
    context.imageSmoothingQuality = 'high';
    paint(context);
  }
  return canvas;
}

/** The centre. Cropping by overflow, not by a source rectangle, also suits SVG and rotated JPEG. */
function cropped(
  image: HTMLImageElement,
  { columns, rows }: Shape,
  pixels: number,
): HTMLCanvasElement {
  const cell = Math.ceil(pixels / Math.max(columns, rows));
  const [width, height] = [cell * columns, cell * rows];
  // An SVG may have no size of its own.
  const aspect = image.naturalWidth / image.naturalHeight || 1;
  const [wide, high] = [Math.max(width, height * aspect), Math.max(height, width / aspect)];
  return painted([width, height], (context) =>
    context.drawImage(image, (width - wide) / 2, (height - high) / 2, wide, high),
  );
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

/**
 * Loads a picture once and cuts it up on canvases. Drawing needs no CORS, and the address never
 * goes near CSS.
 */
export class Picture {
  /** The picture in the board's shape, once it has loaded. */
  whole: HTMLCanvasElement | null = null;
  thumbnail: HTMLCanvasElement | null = null;
  failure: Phrase | null = null;

  #address = '';
  #image: HTMLImageElement | null = null;
  #shape = square(1);
  readonly #pieces = new Map<number, HTMLCanvasElement>();
  readonly #onSettled: () => void;

  constructor(onSettled: () => void) {
    this.#onSettled = onSettled;
  }

  /** Cuts the picture afresh if the board's shape has changed. */
  fit(shape: Shape): void {
    if (!this.#image || (this.whole && shapeText(shape) === shapeText(this.#shape))) return;
    this.#shape = shape;
    this.#pieces.clear();
    this.whole = cropped(this.#image, shape, PIXELS);
    this.thumbnail = cropped(this.#image, shape, THUMBNAIL_PIXELS);
  }

  pieceOf(tile: number): HTMLCanvasElement | null {
    const { whole } = this;
    if (!whole) return null;
    const shape = this.#shape;
    const cell = whole.width / shape.columns;
    const [x, y] = [-columnOf(tile - 1, shape) * cell, -rowOf(tile - 1, shape) * cell];
    const piece =
      this.#pieces.get(tile) ?? painted([cell, cell], (context) => context.drawImage(whole, x, y));
    this.#pieces.set(tile, piece);
    return piece;
  }

  async load(address: string): Promise<void> {
    if (address === this.#address) return;
    this.#address = address;
    this.#image = this.whole = this.thumbnail = this.failure = null;
    if (!address) return;
    const image = new Image();
    let wasBlocked = false;
    const noteViolation = ({
      effectiveDirective,
      disposition,
    }: SecurityPolicyViolationEvent): void => {
      wasBlocked ||= effectiveDirective === 'img-src' && disposition === 'enforce';
    };
    document.addEventListener('securitypolicyviolation', noteViolation);
    const hasLoaded = await new Promise((resolve) => {
      image.onload = () => resolve(true);
      // The violation and the timing entry can arrive just after the error.
      image.onerror = () => setTimeout(resolve, 50, false);
      image.src = address;
    });
    document.removeEventListener('securitypolicyviolation', noteViolation);
    // Decodes off the main thread. It may refuse a huge photo that can still be drawn.
    if (hasLoaded) await image.decode().catch(() => {});
    if (address !== this.#address) return;
    if (hasLoaded) this.#image = image;
    else this.failure = causeOfFailure(image.src, wasBlocked);
    this.#onSettled();
  }
}
