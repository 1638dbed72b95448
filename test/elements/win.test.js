import { expect } from 'chai';
import {
  CENTRE_GAP,
  choose,
  find,
  findAll,
  focused,
  followHints,
  mount,
  part,
  record,
  setClock,
  spoken,
  storedRecords,
  until,
  visibleText,
  written,
} from '../support/element.js';

const shown = (puzzle) =>
  findAll(puzzle, '[part~=tile]')
    .map(({ textContent }) => +textContent)
    .join('');

async function won(attributes) {
  const puzzle = await mount(attributes);
  await followHints(puzzle);
  await puzzle.ready;
  return puzzle;
}

/** Stands in for the system's share sheet and clipboard, which a test cannot operate. */
function offerSharing(share, writeText) {
  Object.defineProperties(navigator, {
    share: { value: share, configurable: true },
    clipboard: { value: writeText && { writeText }, configurable: true },
  });
}

describe('after the win', () => {
  beforeEach(() => setClock('2026-12-25T12:00Z'));
  afterEach(() => delete navigator.share && delete navigator.clipboard);

  it('sums up, and offers the next step', async () => {
    const daily = await won();
    const { moves, hints } = daily.state;
    expect(visibleText(daily))
      .to.include(`Solved in ${moves} moves, with ${hints} hints.`)
      .and.include('The next board arrives at');
    const practice = await won({ mode: 'practice' });
    expect(find(practice, '[part=result] button').textContent).to.equal('New practice puzzle');
  });

  it('shares size, date, moves, hints and the address through the Web Share API', async () => {
    const shared = [];
    offerSharing(async (data) => shared.push(data));
    const puzzle = await won({ 'share-url': '/games?a=1' });
    await choose(puzzle, 'Share result');
    const { moves } = puzzle.state;
    const text = `Sliding puzzle · 3 × 3 · Dec 25, 2026\nSolved in ${moves} moves, with ${moves} hints.`;
    // The link is in the text alone, so that no target drops or repeats it.
    expect(shared.map((data) => [Object.keys(data), data.text.split('\nhttp')[0]])).to.eql([
      [['text'], text],
    ]);
    expect(shared[0].text).to.match(/\/games\?a=1&slide-puzzle=1\.\w+\.daily\.3x3\.2026-12-25$/);
  });

  it('falls back to the clipboard, but not when the player closed the share sheet', async () => {
    const copied = [];
    const puzzle = await won({ board: CENTRE_GAP });
    for (const name of ['AbortError', 'NotAllowedError']) {
      offerSharing(
        () => Promise.reject(new DOMException('', name)),
        async (text) => copied.push(text),
      );
      await choose(puzzle, 'Share result');
    }
    await until(() => visibleText(puzzle).includes('Result copied.'));
    expect(copied.map((text) => text.split('&slide-puzzle=')[0])).to.eql([
      `Sliding puzzle · 3 × 3\nSolved in 2 moves, with 2 hints.\n${location.href}`,
    ]);
  });

  it('shows selected text when neither is there', async () => {
    offerSharing();
    const puzzle = await won({ board: CENTRE_GAP });
    await choose(puzzle, 'Share result');
    await until(() => focused(puzzle).matches('textarea'));
    const { value, selectionStart, selectionEnd } = focused(puzzle);
    expect(value.slice(selectionStart, selectionEnd))
      .to.include('Solved in 2 moves')
      .and.include(location.href);
  });

  it('"Review" plays a solution with pause and step, changing no state or save and firing no event', async () => {
    const puzzle = await won({ board: '1 2 3/7 4 6/0 5 8' });
    await written();
    const [{ state }, saved, events] = [puzzle, await storedRecords(), record(puzzle)];
    const caption = () => find(puzzle, '.caption p').textContent;
    expect(visibleText(puzzle)).not.to.match(/solution|shortest/);
    await choose(puzzle, 'Review');
    await until(() =>
      visibleText(puzzle).includes('Your game: 4 moves. A shortest solution: 4 moves.'),
    );
    await choose(puzzle, 'Watch a solution');
    await until(() => spoken(puzzle).includes('A shortest solution. Move 0 of 4.'));
    expect([shown(puzzle), caption()]).to.eql(['12374658', 'Move 0 of 4.']);
    for (const text of ['Step', 'Step', 'Step', 'Step back']) await choose(puzzle, text);
    expect([shown(puzzle), caption()]).to.eql(['12346758', 'Move 2 of 4.']);
    await choose(puzzle, 'Play');
    await until(() => caption().includes('4 of 4'));
    await choose(puzzle, 'Stop watching');
    expect(shown(puzzle)).to.equal('12345678');
    expect([puzzle.state, await storedRecords(), events]).to.eql([state, saved, []]);
  });

  it('does not call an unproved solution shortest, says what its graph shows, and stops when the board changes', async () => {
    const puzzle = await won({ size: 5 });
    await choose(puzzle, 'Review');
    await until(() => /A solution: \d+ moves/.test(visibleText(puzzle)));
    expect(visibleText(puzzle))
      .to.include('how far the tiles are from home')
      .and.not.include('shortest');
    puzzle.undo();
    await puzzle.ready;
    expect(shown(puzzle)).to.equal(puzzle.state.tiles.filter(Boolean).join(''));
    expect(part(puzzle, 'review')).to.equal(null);
  });
});
