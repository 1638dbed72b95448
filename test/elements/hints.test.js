import { expect } from 'chai';
import {
  CENTRE_GAP,
  choose,
  control,
  findAll,
  followHints,
  HARDEST,
  mount,
  movable,
  part,
  record,
  revisit,
  setClock,
  until,
  wander,
} from '../support/element.js';

const marked = (puzzle) => findAll(puzzle, '[part~=tile-hinted]').map((tile) => +tile.textContent);
const panelText = (puzzle) => part(puzzle, 'hint-panel').textContent;

describe('hints', () => {
  beforeEach(() => setClock('2026-12-25T12:00Z'));

  it('on 3 × 3 "Hint" marks the first tile of an optimal route from here', async () => {
    const puzzle = await mount({ board: CENTRE_GAP });
    await choose(puzzle, 'Hint');
    await until(() => marked(puzzle).length);
    expect(marked(puzzle)).to.eql([5]);
    expect(panelText(puzzle)).to.equal('Slide tile 5 up. It starts a shortest route from here.');
    expect(await followHints(await mount({ board: HARDEST }))).to.have.length(31);
  });

  it('on larger boards "Route hint" says that its route may not be the shortest', async () => {
    const puzzle = await mount({ size: 5 });
    expect(control(puzzle, 'Hint')).to.equal(undefined);
    await choose(puzzle, 'Route hint');
    await until(() => marked(puzzle).length);
    expect(movable(puzzle)).to.include(marked(puzzle)[0]);
    expect(panelText(puzzle)).to.include('may not be the shortest');
  });

  it('taking every suggested slide ends at the goal, whatever came before', async () => {
    let puzzle = await mount({ size: 4 });
    puzzle.slide((await puzzle.hint()).tile);
    wander(puzzle, 7);
    puzzle.undo();
    puzzle = await revisit(puzzle);
    const remaining = (await followHints(puzzle)).map((hint) => hint.remaining);
    expect(remaining.filter((length, index) => length >= remaining[index - 1])).to.eql([]);
    expect([remaining.at(-1), await puzzle.hint()]).to.eql([1, null]);
  });

  it('a hint moves nothing, counts once per position, and clears when the board changes', async () => {
    let puzzle = await mount({ board: CENTRE_GAP });
    await Promise.all([puzzle.hint(), puzzle.hint()]);
    await puzzle.hint();
    puzzle = await revisit(puzzle);
    await puzzle.hint();
    expect(puzzle.state).to.include({ moves: 0, hints: 1 });
    puzzle.slide(2);
    await puzzle.ready;
    expect(marked(puzzle)).to.eql([]);
    expect(await puzzle.hint()).to.eql({ tile: 2, remaining: 3, shortest: true });
    expect(puzzle.state.hints).to.equal(2);
  });

  it('proves a 4 × 4 in the background, and the proof lasts while the player follows', async () => {
    let puzzle = await mount({ size: 4 });
    expect((await puzzle.hint()).shortest).to.equal(false);
    await until(async () => (await puzzle.hint()).shortest);
    await puzzle.ready;
    expect(panelText(puzzle)).to.include('a shortest route');
    expect(puzzle.state.hints).to.equal(1);
    puzzle.slide((await puzzle.hint()).tile);
    puzzle = await revisit(puzzle);
    expect((await followHints(puzzle)).filter(({ shortest }) => !shortest)).to.eql([]);
  });

  it('gives a short route after 500 aimless moves, not the way back through them', async () => {
    const puzzle = await mount({ size: 4 });
    await puzzle.hint();
    wander(puzzle, 500);
    expect(puzzle.state.moves).to.equal(500);
    expect((await puzzle.hint()).remaining).to.be.at.most(80);
  });

  it('shows that it is working, and never shows an answer for an older position', async () => {
    const puzzle = await mount({ size: 8 });
    const events = record(puzzle, ['hint']);
    const outdated = puzzle.hint();
    await puzzle.ready;
    expect(panelText(puzzle)).to.equal('Looking for a route…');
    wander(puzzle, 1);
    expect(await outdated).to.equal(null);
    expect([marked(puzzle), events, puzzle.state.hints]).to.eql([[], [], 0]);
  });

  it('gives null when the element is removed or another board is opened meanwhile', async () => {
    const puzzle = await mount({ size: 6 });
    const beforeSwitch = puzzle.hint();
    puzzle.size = 7;
    expect(await beforeSwitch).to.equal(null);
    await puzzle.ready;
    const beforeRemoval = puzzle.hint();
    puzzle.remove();
    expect(await beforeRemoval).to.equal(null);
  });
});
