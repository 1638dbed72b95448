// What the form says about a design: its faults, and what its readers would not get.

import { ownFolder, publicFolder } from './address.ts';
import type { Design } from './design.ts';
import { find, say } from './dom.ts';
import { localFile } from './picture.ts';
import { askAboutScheme } from './scheme.ts';

/** What the author has yet to do with a picture from their device. */
function photoNote({ format, settings: { image } }: Design): string {
  const name = image && format !== 'file' && localFile?.file.name;
  if (!name) return '';
  if (format === 'shortcode')
    return `Only this preview has ${name}. Upload it to your media library, and paste its address above.`;
  const place = image === encodeURIComponent(name) ? name : image;
  const changes =
    localFile?.file.type === 'image/svg+xml' ? '' : ', sized for the web and without its metadata';
  return `The download has ${name}${changes}. Upload it to your site, as ${place}.`;
}

/** What the author can see here, and their readers could not. */
function outOfReach({ format, folder, settings: { image } }: Design): string[] {
  if (format === 'file') return [];
  const isLocal = (address: string): boolean => !publicFolder && address.startsWith(ownFolder);
  return [
    isLocal(image) &&
      `Readers cannot reach the picture at ${location.host}. Choose one of your own above.`,
    format !== 'shortcode' &&
      isLocal(folder) &&
      `Readers cannot reach ${location.host}. Upload the download’s files to your site, and name that folder here.`,
  ].filter((note) => !!note) as string[];
}

export function showNotes(design: Design): void {
  const { format, problems, settings } = design;
  for (const element of document.querySelectorAll('[id$=-problem]'))
    say(element, problems.get(element.id.replace('-problem', '')));
  for (const element of document.querySelectorAll<HTMLElement>('[data-scheme]'))
    askAboutScheme(find(`[name=${element.dataset.scheme}]`), element);
  const isTold = format === 'link' && (settings.solvedText || settings.solvedUrl);
  const secret = isTold
    ? ['Anyone can read the message for the win in the link itself, without solving the puzzle.']
    : [];
  // Until there is a snippet, what stands in its way is all that needs saying.
  say(find('#photo-note'), problems.size ? '' : photoNote(design));
  say(find('#upload-note'), problems.size ? '' : [...outOfReach(design), ...secret].join('\n'));
  if (problems.has('folder')) find<HTMLDetailsElement>('#elsewhere').open = true;
  say(
    find('#share-note'),
    settings.shareUrl
      ? 'Keep the snippet’s second line: without that script, a shared link opens the wrong board.'
      : 'Without it, a shared result names the frame and not your post.',
  );
  const causes = [...problems].map(([name, cause]) => `${name}: ${cause}`).join('\n');
  say(find('#causes'), problems.has('series') ? '' : causes && `Mend this first.\n${causes}`);
  say(find('#no-preview'), problems.get('board'));
  find('#preview-note').hidden = problems.has('board') || problems.has('series');
}
