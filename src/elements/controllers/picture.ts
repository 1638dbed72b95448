import { columnOf, rowOf } from '../../engine/board.ts';
import type { Phrase } from '../../messages/en.ts';

/** Sharp on a dense screen, and small enough that the largest photo slides like a number. */
const PIXELS = 1200;
const THUMBNAIL_PIXELS = 360;

function square(
  pixels: number,
  paint: (context: CanvasRenderingContext2D) => void,
): HTMLCanvasElement {
  const canvas = document.createElement('canvas');
  canvas.width = canvas.height = pixels;
  const context = canvas.getContext('2d');
  if (context) {
    context.imageSmoothingQuality = 'high';
    paint(context);
  }
  return canvas;
}

/** The centre square. Cropping by overflow, not by a source rectangle, also suits SVG and rotated JPEG. */
const cropped = (image: HTMLImageElement): HTMLCanvasElement =>
  square(PIXELS, (context) => {
    // An SVG may have no size of its own.
    const shape = image.naturalWidth / image.naturalHeight || 1;
    const [width, height] = [PIXELS * Math.max(shape, 1), PIXELS / Math.min(shape, 1)];
    context.drawImage(image, (PIXELS - width) / 2, (PIXELS - height) / 2, width, height);
  });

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
  /** The whole square, once it has loaded. */
  whole: HTMLCanvasElement | null = null;
  failure: Phrase | null = null;

  #address = '';
  readonly #cuts = new Map<string, HTMLCanvasElement>();
  readonly #onSettled: () => void;

  constructor(onSettled: () => void) {
    this.#onSettled = onSettled;
  }

  get thumbnail(): HTMLCanvasElement | null {
    return this.#cut(0, 1, THUMBNAIL_PIXELS);
  }

  pieceOf(tile: number, size: number): HTMLCanvasElement | null {
    return this.#cut(tile - 1, size, Math.ceil(PIXELS / size));
  }

  async load(address: string): Promise<void> {
    if (address === this.#address) return;
    this.#address = address;
    this.whole = this.failure = null;
    this.#cuts.clear();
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
    if (hasLoaded) this.whole = cropped(image);
    else this.failure = causeOfFailure(image.src, wasBlocked);
    this.#onSettled();
  }

  #cut(cell: number, size: number, pixels: number): HTMLCanvasElement | null {
    const { whole } = this;
    if (!whole) return null;
    const name = `${cell}/${size}`;
    const [x, y] = [-columnOf(cell, size) * pixels, -rowOf(cell, size) * pixels];
    const cut =
      this.#cuts.get(name) ??
      square(pixels, (context) => context.drawImage(whole, x, y, pixels * size, pixels * size));
    this.#cuts.set(name, cut);
    return cut;
  }
}
