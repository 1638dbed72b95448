// What every page of the demo shares: buttons that copy, and snippets that name this site's script.

import { publicFolder } from './builder/address.ts';
import { create } from './builder/dom.ts';

const DAY_MS = 86_400_000;
const CAPTIONS = ['Lighthouse at dusk.', 'Balloon over the hills.', 'Sunflower at noon.'];

for (const block of document.querySelectorAll<HTMLElement>('pre.snippet')) {
  const code = block.firstElementChild as Element;
  code.textContent = code.textContent.replace(
    'src="slide-puzzle.js"',
    `src="${publicFolder}slide-puzzle.js"`,
  );
  const said = create('span', { role: 'status' });
  const copy = (): Promise<unknown> =>
    navigator.clipboard.writeText(code.textContent).then(() => (said.textContent = 'Copied.'));
  const select = (): void => {
    block.closest('details')?.toggleAttribute('open', true);
    getSelection()?.selectAllChildren(code);
    said.textContent = 'It is selected: copy it with Ctrl+C or ⌘C.';
  };
  const onclick = (): Promise<unknown> => Promise.resolve().then(copy).catch(select);
  const button = create('button', { textContent: 'Copy the snippet', onclick });
  (block.closest('details') ?? block).after(create('p', { className: 'actions' }, button, said));
}

// The museum's copy here has a caption for whichever of its three pictures a date has.
document
  .querySelector<HTMLElement>('[image*="museum.svg"]')
  ?.addEventListener('slide-puzzle-change', ({ target, detail }) => {
    const { date } = detail.state;
    const puzzle = target as Element;
    if (!date || puzzle.querySelector(`[data-date="${date}"]`)) return;
    const title = create('b', { textContent: CAPTIONS[(Date.parse(date) / DAY_MS) % 3] });
    const caption = create('p', { slot: 'solved' }, title, ' Drawn for this demo.');
    caption.dataset.date = date;
    puzzle.append(caption);
  });
