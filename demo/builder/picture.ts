// The picture's fields: a file from the device, its focus and its shape.

import { readSetting } from '../../src/settings/read.ts';
import { find, type } from './dom.ts';

export const SAMPLE = new URL('pictures/balloon.svg', location.href).href;
export const SAMPLE_ALT = 'A hot-air balloon over hills';

/** A file from the author's device. The preview keeps it, whatever its future address. */
export let localFile: { file: File; url: string } | null = null;

const photo = find<HTMLImageElement>('#focus img');
const address = find('[name=image]');

export function dropLocalFile(): void {
  if (localFile) URL.revokeObjectURL(localFile.url);
  localFile = null;
}

export function showPhoto(url: string): void {
  const [across, down] = readSetting('imagePosition', find('[name=image-position]').value).value;
  Object.assign(find<HTMLElement>('#focus i').style, { left: `${across}%`, top: `${down}%` });
  if (url === (photo.getAttribute('src') ?? '')) return;
  find('#framing').hidden = true;
  if (url) photo.src = url;
  else photo.removeAttribute('src');
}

export function setUpPicture(): void {
  const description = find('[name=image-alt]');
  const chooser = find('[type=file]');
  const use = (url: string, alt: string): void => {
    dropLocalFile();
    chooser.value = '';
    description.value = alt;
    type(address, url);
  };
  chooser.onchange = () => {
    const file = chooser.files?.[0];
    if (!file) return;
    dropLocalFile();
    if (description.value === SAMPLE_ALT) description.value = '';
    localFile = { file, url: URL.createObjectURL(file) };
    type(address, encodeURIComponent(file.name));
  };
  find('#sample').onclick = () => use(SAMPLE, SAMPLE_ALT);
  find('#no-picture').onclick = () => use('', '');

  photo.onload = () => (find('#framing').hidden = false);
  photo.onclick = ({ offsetX, offsetY }) => {
    const percents = [offsetX / photo.width, offsetY / photo.height].map(
      (part) => `${Math.round(100 * part)}%`,
    );
    type(find('[name=image-position]'), percents.join(' '));
  };
  find('#own-shape').onclick = () => {
    const ratio = Math.min(Math.max(photo.naturalWidth / photo.naturalHeight, 1 / 3), 3);
    type(find('[name=aspect]'), `${+ratio.toFixed(3)}`);
  };
}
