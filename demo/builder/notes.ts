// What the form says about a design: its faults, and what its readers would not get.

import { ownFolder, publicFolder } from './address.ts';
import type { Design } from './design.ts';
import { find, say } from './dom.ts';
import { localFile } from './picture.ts';
import { askAboutScheme } from './scheme.ts';

/** What the author can see here, and their readers could not. */
function outOfReach({ format, folder, settings: { image } }: Design): string[] {
  if (format === 'file') return [];
  const isLocal = (address: string): boolean => !publicFolder && address.startsWith(ownFolder);
  const name = image && localFile?.file.name;
  const place = name && image === encodeURIComponent(name) ? name : image;
  return [
    name &&
      `Only this preview can see ${name}. You must upload it to your site, as ${place}, or change its address above.`,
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
  say(find('#upload-note'), [...outOfReach(design), ...secret].join('\n'));
  say(
    find('#share-note'),
    settings.shareUrl
      ? 'Keep the snippet’s second line: without that script, a shared link opens the wrong board.'
      : 'Without it, a shared result names the frame and not your post.',
  );
  const causes = [...problems].map(([name, cause]) => `${name}: ${cause}`).join('\n');
  say(find('#causes'), problems.has('series') ? '' : causes && `Mend this first.\n${causes}`);
  say(find('#no-preview'), problems.get('board'));
}
