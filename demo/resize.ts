// Redraws a picture from the device: upright, smaller, and with none of its metadata.

/** No board is drawn wider than this. */
export const LONGEST_SIDE = 1600;

export interface Resized {
  /** Width ÷ height. */
  readonly ratio: number;
  /** One for each longest side that was asked for. */
  readonly copies: Blob[];
}

function encode(image: HTMLImageElement, scale: number): Promise<Blob | null> {
  const canvas = document.createElement('canvas');
  canvas.width = Math.max(Math.round(image.naturalWidth * scale), 1);
  canvas.height = Math.max(Math.round(image.naturalHeight * scale), 1);
  const context = canvas.getContext('2d', { willReadFrequently: true }) as CanvasRenderingContext2D;
  context.imageSmoothingQuality = 'high';
  context.drawImage(image, 0, 0, canvas.width, canvas.height);
  const { data } = context.getImageData(0, 0, canvas.width, canvas.height);
  let isOpaque = true;
  for (let alpha = 3; isOpaque && alpha < data.length; alpha += 4) isOpaque = data[alpha] === 255;
  return new Promise((resolve) =>
    canvas.toBlob(resolve, isOpaque ? 'image/jpeg' : 'image/webp', 0.85),
  );
}

/** Rejects if the browser cannot read it. */
export async function resize(picture: Blob, ...longestSides: number[]): Promise<Resized> {
  const image = new Image();
  try {
    await new Promise((onload, onerror) =>
      Object.assign(image, { onload, onerror, src: URL.createObjectURL(picture) }),
    );
    const longest = Math.max(image.naturalWidth, image.naturalHeight);
    const mostScale = picture.type === 'image/svg+xml' ? Infinity : 1;
    const copies: Blob[] = [];
    for (const side of longestSides) {
      const copy = await encode(image, Math.min(side / longest, mostScale));
      if (!copy) throw new Error('The picture could not be redrawn');
      copies.push(copy);
    }
    return { ratio: image.naturalWidth / image.naturalHeight, copies };
  } finally {
    URL.revokeObjectURL(image.src);
  }
}

export const unreadable = (name: string): string =>
  /\.hei[cf]$/i.test(name)
    ? `${name} is in the HEIC format, which this browser cannot read. Save it as a JPEG.`
    : `${name} could not be read: it is damaged, or is no picture that this browser knows.`;

export const extensionOf = (type: string): string =>
  type.replace('image/', '').replace('jpeg', 'jpg');

export const stemOf = (file: string): string => file.replace(/\.[a-z]\w{1,3}$/i, '');
