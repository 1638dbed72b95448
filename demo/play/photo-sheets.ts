// Choosing, cropping and removing the photo.

import { find, say } from '../dom.ts';
import { choose, puzzle } from './game.ts';
import { words } from './language.ts';
import { keepPhoto, photo, photoFrom, type StoredPhoto } from './photo.ts';
import { adopt } from './preferences.ts';
import { openSheet } from './sheets.ts';

const chooser = find('[type=file]');
const frame = find<HTMLElement>('#crop');
const picture = find<HTMLImageElement>('#crop img');
const slider = find('#cropping [type=range]');

export function complain(text?: string): void {
  say(find('#puzzles .problem'), text);
  if (text) find('#puzzles .problem').scrollIntoView({ block: 'nearest' });
}

export const askForPhoto = (): void => chooser.click();

/** The kept part has the board's shape. This is its share of the photo's width and of its height. */
function keptShares(): [across: number, down: number] {
  const { size, rows } = puzzle.state;
  const ratio = picture.naturalWidth / picture.naturalHeight / (size / rows);
  return [Math.min(1 / ratio, 1), Math.min(ratio, 1)];
}

function drawCrop(): void {
  const [across, down] = keptShares();
  Object.assign(find<HTMLElement>('#crop i').style, {
    width: `${100 * across}%`,
    height: `${100 * down}%`,
    left: `${+slider.value * (1 - across)}%`,
    top: `${+slider.value * (1 - down)}%`,
  });
}

/** Brings the frame's middle as near the pointer as it can go. */
function dragCrop({ clientX, clientY, buttons }: PointerEvent): void {
  const [across, down] = keptShares();
  if (!buttons || across === down) return;
  const { left, top, width, height } = frame.getBoundingClientRect();
  const [along, kept] =
    across < down ? [(clientX - left) / width, across] : [(clientY - top) / height, down];
  slider.value = `${(100 * (along - kept / 2)) / (1 - kept)}`;
  drawCrop();
}

/** Nothing changes until the player presses Done, so Back leaves the photo that they had. */
function openCrop(cropped: StoredPhoto): void {
  URL.revokeObjectURL(picture.src);
  picture.src = URL.createObjectURL(new Blob([cropped.bytes], { type: cropped.type }));
  slider.value = `${cropped.position}`;
  picture.onload = () => {
    drawCrop();
    void openSheet(find('#cropping'));
  };
  find('#confirm-crop').onclick = async () => {
    const keeping = keepPhoto({ ...cropped, position: +slider.value });
    choose({ showsPhoto: true });
    await keeping.catch(() => complainInSheet(words().unkept));
  };
}

async function usePhoto(file: File): Promise<void> {
  complain();
  const read = await photoFrom(file).catch(() => null);
  if (!read) return complain(words().unreadable.replace('{file}', () => file.name));
  openCrop(read);
}

async function complainInSheet(text: string): Promise<void> {
  await openSheet(find('#puzzles'));
  // This draws the sheet.
  adopt({});
  complain(text);
}

async function removePhoto(): Promise<void> {
  choose({ showsPhoto: false });
  say(find('#after-deletion'));
  await keepPhoto().catch(() => complainInSheet(words().unremoved));
}

export function setUpPhoto(): void {
  chooser.onchange = () => {
    if (chooser.files?.[0]) void usePhoto(chooser.files[0]);
    chooser.value = '';
  };
  find('#replace-photo').onclick = askForPhoto;
  find('#open-crop').onclick = () => photo && openCrop(photo);
  find('#remove-photo').onclick = () => openSheet(find('#removing'));
  find('#confirm-removal').onclick = removePhoto;
  slider.oninput = drawCrop;
  frame.onpointermove = dragCrop;
  frame.onpointerdown = (down) => {
    frame.setPointerCapture(down.pointerId);
    dragCrop(down);
  };
  puzzle.addEventListener('slide-puzzle-progress', ({ detail: { cause } }) => {
    if (cause !== 'delete' || !photo) return;
    say(find('#after-deletion'), words().photoOutlasts);
    // This waits a frame, since the game is about to scroll to its own report of the deletion.
    requestAnimationFrame(() => find('#after-deletion').scrollIntoView({ block: 'nearest' }));
  });
}
