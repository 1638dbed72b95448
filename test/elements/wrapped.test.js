import { sendMouse } from '@web/test-runner-commands';
import { expect } from 'chai';
import {
  CENTRE_GAP,
  centreOf,
  choose,
  click,
  container,
  focused,
  mount,
  part,
  press,
  tile,
} from '../support/element.js';

describe('a puzzle inside a link', () => {
  const link = () =>
    Object.assign(container('display: block; width: 340px', 'a'), { href: '#followed' });
  afterEach(() => history.replaceState(null, '', location.href.replace(/#.*/, '')));

  it('slides by click, key and drag, and the link is not followed', async () => {
    const puzzle = await mount({ board: CENTRE_GAP }, link());
    await click(tile(puzzle, 2));
    expect(focused(puzzle) === tile(puzzle, 2)).to.equal(true);
    await press('Enter');
    await click(part(puzzle, 'board'));
    const [x, y] = centreOf(tile(puzzle, 6));
    await sendMouse({ type: 'move', position: [x, y] });
    await sendMouse({ type: 'down' });
    for (const left of [20, 50, 90]) await sendMouse({ type: 'move', position: [x - left, y] });
    await sendMouse({ type: 'up' });
    expect([puzzle.state.moves, location.hash]).to.eql([3, '']);
  });

  it('works its buttons and pickers, and the link is not followed', async () => {
    const puzzle = await mount({}, link());
    for (const text of ['4 × 4', 'How to play', 'Teach me']) await choose(puzzle, text);
    expect([puzzle.state.size, !!part(puzzle, 'coach'), location.hash]).to.eql([4, true, '']);
  });
});

describe('a puzzle with a tabindex', () => {
  it('is entered at its first control, and Shift+Tab leaves it again', async () => {
    const before = container('', 'input');
    const puzzle = await mount({ tabindex: '0' });
    before.focus();
    await press('Tab');
    expect(focused(puzzle)?.name).to.equal('Board size');
    for (let stop = 0; stop < 2 && document.activeElement === puzzle; stop++)
      await press('Shift+Tab');
    expect(document.activeElement === before).to.equal(true);
  });
});
