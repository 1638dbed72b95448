import { columnOf, rowOf, type Shape } from '../../engine/shape.ts';
import type { Phrase } from '../../messages/en.ts';
import { WIDEST } from '../../settings/look-readers.ts';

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

/** How the picture is to be cut. */
export interface Cut {
  readonly shape: Shape;
  /** The board's width ÷ height. */
  readonly aspect: number;
  /** The part to keep, in per cent across and down. */
  readonly position: readonly [number, number];
}

/** An SVG may have no size of its own. */
const aspectOfImage = (image: HTMLImageElement): number =>
  image.naturalWidth / image.naturalHeight || 1;

/** Cropping by overflow, not by a source rectangle, also suits SVG and rotated JPEG. */
function cropped(
  image: HTMLImageElement,
  { shape, aspect, position }: Cut,
  pixels: number,
): HTMLCanvasElement {
  const whole = (length: number, cells: number): number => cells * Math.ceil(length / cells);
  const width = whole(pixels * Math.min(aspect, 1), shape.columns);
  const height = whole(pixels / Math.max(aspect, 1), shape.rows);
  const excess = aspectOfImage(image) / aspect;
  const [wide, high] = [width * Math.max(excess, 1), height / Math.min(excess, 1)];
  const [x, y] = [((width - wide) * position[0]) / 100, ((height - high) * position[1]) / 100];
  return painted([width, height], (context) => context.drawImage(image, x, y, wide, high));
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
  #cut?: Cut;
  readonly #pieces = new Map<number, HTMLCanvasElement>();
  readonly #onSettled: () => void;

  constructor(onSettled: () => void) {
    this.#onSettled = onSettled;
  }

  /** The picture's own width ÷ height, as far as a board can have it. */
  get aspect(): number | undefined {
    return this.#image
      ? Math.min(Math.max(aspectOfImage(this.#image), 1 / WIDEST), WIDEST)
      : undefined;
  }

  /** Cuts the picture afresh if the cut has changed. */
  fit(cut: Cut): void {
    if (!this.#image || (this.whole && JSON.stringify(cut) === JSON.stringify(this.#cut))) return;
    this.#cut = cut;
    this.#pieces.clear();
    this.whole = cropped(this.#image, cut, PIXELS);
    this.thumbnail = cropped(this.#image, cut, THUMBNAIL_PIXELS);
  }

  pieceOf(tile: number): HTMLCanvasElement | null {
    const { whole } = this;
    if (!whole || !this.#cut) return null;
    const { shape } = this.#cut;
    const [width, height] = [whole.width / shape.columns, whole.height / shape.rows];
    const [x, y] = [-columnOf(tile - 1, shape) * width, -rowOf(tile - 1, shape) * height];
    const piece =
      this.#pieces.get(tile) ??
      painted([width, height], (context) => context.drawImage(whole, x, y));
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
