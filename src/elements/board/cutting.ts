// Cuts a picture up on canvases. Drawing needs no CORS, and the address never goes near CSS.

import { columnOf, rowOf, type Shape } from '../../engine/shape.ts';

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
export function cropped(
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

export const thumbnailOf = (whole: HTMLCanvasElement): HTMLCanvasElement =>
  drawn(whole, THUMBNAIL_PIXELS, THUMBNAIL_PIXELS);

export function pieceOf(whole: HTMLCanvasElement, shape: Shape, tile: number): HTMLCanvasElement {
  const [width, height] = [whole.width / shape.columns, whole.height / shape.rows];
  return drawn(whole, width, height, [
    -columnOf(tile - 1, shape) * width,
    -rowOf(tile - 1, shape) * height,
  ]);
}
