// One picture of the album: large, with how it was solved, and the ways to keep it or play it again.

import type { BoardProgress } from '../../src/game/state.ts';
import { create, find, say } from '../dom.ts';
import { sceneAddress } from '../scene-address.ts';
import { puzzle } from './game.ts';
import { queryFor } from './invitation.ts';
import { words } from './language.ts';

const SAVED_PIXELS = 2048;

const view = find<HTMLElement>('#picture');
let shown:
  | {
      boards: readonly BoardProgress[];
      opener: HTMLElement;
      scrollTop: number;
      file: Promise<File>;
    }
  | undefined;
const formats = new Map<string, Intl.DateTimeFormat>();

export function formatDate(date: string, style: Intl.DateTimeFormatOptions): string {
  const { lang } = document.documentElement;
  const name = `${lang} ${Object.values(style)}`;
  const options = { ...style, timeZone: 'UTC', calendar: 'gregory', numberingSystem: 'latn' };
  if (!formats.has(name)) formats.set(name, new Intl.DateTimeFormat(lang, options));
  return (formats.get(name) as Intl.DateTimeFormat).format(Date.parse(date));
}

export async function paintScene(
  canvas: HTMLCanvasElement,
  date: string,
  pixels: number,
): Promise<void> {
  const image = Object.assign(new Image(), { src: sceneAddress(date) });
  await image.decode();
  canvas.width = canvas.height = pixels;
  canvas.getContext('2d')?.drawImage(image, 0, 0, pixels, pixels);
}

async function fileOf(date: string): Promise<File> {
  const canvas = create('canvas', {});
  await paintScene(canvas, date, SAVED_PIXELS);
  const blob = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
  canvas.width = 0;
  if (!blob) throw new Error('The browser would not draw it');
  return new File([blob], `puzzle-${date}.png`, { type: blob.type });
}

/** A board that was solved may have been restarted since, so an unseen puzzle opens it to ask. */
async function howSolved({ size, rows, shuffle, date }: BoardProgress): Promise<string> {
  const probe = create('slide-puzzle', { hidden: true });
  Object.assign(probe, { sizes: `${size}x${rows}`, modes: 'daily', shuffle, date });
  await view.appendChild(probe).ready;
  const { solved, moves } = probe.state;
  probe.remove();
  const name = `\u2066${size} × ${rows}\u2069`;
  return solved ? words().solvedIn.replace('{size}', name).replace('{moves}', `${moves}`) : name;
}

function show(isPicture: boolean): void {
  view.hidden = !isPicture;
  for (const selector of ['#album-head', '#months']) find(selector).hidden = isPicture;
}

export async function openPicture(
  boards: readonly BoardProgress[],
  opener: HTMLElement,
): Promise<void> {
  const date = `${boards[0].date}`;
  // The file is made at once, since a share sheet opens only straight after the press.
  const own = (shown = {
    boards,
    opener,
    scrollTop: find('#months').scrollTop,
    file: fileOf(date),
  });
  own.file.catch(() => {});
  say(find('#picture-title'), formatDate(date, { dateStyle: 'long' }));
  for (const selector of ['#how-solved', '#picture .problem']) say(find(selector));
  find<HTMLImageElement>('#picture img').src = sceneAddress(date);
  // Its board opens in a fresh page, which would have none of the progress that is not being saved.
  find('#open-board').hidden = puzzle.state.saving !== 'on';
  show(true);
  find('#back-to-album').focus();
  const texts = await Promise.all(boards.map(howSolved));
  if (shown === own) say(find('#how-solved'), texts.join(' · '));
}

export function closePicture(): void {
  show(false);
  if (shown) find('#months').scrollTop = shown.scrollTop;
  (shown?.opener.isConnected ? shown.opener : find('#months')).focus({ preventScroll: true });
  shown = undefined;
}

const withFile = (use: (file: File) => unknown) => (): unknown =>
  shown?.file.then(use).catch(({ name }: Error) => {
    // Closing the share sheet is the player's own decision.
    if (name !== 'AbortError') say(find('#picture .problem'), words().pictureFailed);
  });

export function setUpPicture(): void {
  find('#back-to-album').onclick = closePicture;
  find('#album').oncancel = (cancel) => {
    if (!shown) return;
    cancel.preventDefault();
    closePicture();
  };
  find('#save-picture').onclick = withFile((file) => {
    const href = URL.createObjectURL(file);
    create('a', { href, download: file.name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 10_000);
  });
  const sample = new File([], 'a.png', { type: 'image/png' });
  find('#share-picture').hidden = !navigator.canShare?.({ files: [sample] });
  // With text beside it, some apps drop the picture.
  find('#share-picture').onclick = withFile((file) => navigator.share({ files: [file] }));
  find('#open-board').onclick = () => {
    const [{ size, rows, shuffle, date }] = shown?.boards ?? [];
    const shape = { columns: size, rows };
    location.replace(
      queryFor({ mode: 'daily', shape, date: `${date}`, ...(shuffle !== 'full' && { shuffle }) }),
    );
  };
}
