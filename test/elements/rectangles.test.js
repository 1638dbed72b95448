import { sendMouse } from '@web/test-runner-commands';
import { expect } from 'chai';
import {
  centreOf,
  choose,
  container,
  control,
  find,
  findAll,
  followHints,
  mount,
  part,
  press,
  revisit,
  setClock,
  settle,
  spoken,
  tile,
  until,
  wander,
} from '../support/element.js';
import { goal } from '../support/oracles.js';

describe('dailies', () => {
  it('depend on size and UTC date alone, and never change between releases', async () => {
    const read = async (name) => (await fetch(`/test/fixtures/${name}.json`)).json();
    const pinned = { ...(await read('dailies')), ...(await read('rectangular-dailies')) };
    expect(Object.keys(pinned)).to.have.length(18 + 6);
    for (const [name, tiles] of Object.entries(pinned)) {
      const [date, size] = name.split(' ');
      setClock(`${date}T23:00Z`);
      const puzzle = await mount({ size, save: 'off' });
      expect(puzzle.state.start.join(' '), name).to.equal(tiles);
      puzzle.remove();
    }
  });
});

describe('a rectangle', () => {
  it('is labelled, drawn, played and announced by its own columns and rows', async () => {
    const puzzle = await mount({ board: '1 2 3 4/5 6 0 8/9 10 7 11' });
    await settle(puzzle);
    expect(part(puzzle, 'board').ariaLabel).to.equal('Sliding puzzle, 4 by 3');
    expect(tile(puzzle, 9).ariaLabel).to.equal('Tile 9, row 3, column 1, cannot move');
    const [one, four, nine] = [1, 4, 9].map((number) =>
      tile(puzzle, number).getBoundingClientRect(),
    );
    expect([four.top - one.top, nine.left - one.left]).to.eql([0, 0]);
    expect(one.width).to.be.closeTo(one.height, 2);
    part(puzzle, 'board').focus();
    await press('ArrowDown');
    expect(spoken(puzzle)).to.equal('Tile 7 moved. Gap at row 3, column 3.');
    const [x, y] = centreOf(tile(puzzle, 11));
    await sendMouse({ type: 'move', position: [x, y] });
    await sendMouse({ type: 'down' });
    await sendMouse({ type: 'move', position: [Math.round(x - one.width * 0.6), y] });
    await sendMouse({ type: 'up' });
    expect(puzzle.state).to.deep.include({ size: 4, rows: 3, solved: true, tiles: goal(4, 3) });
  });

  it('has its own picker entry, goal and progress', async () => {
    const puzzle = await mount({ sizes: '3x2 2x3 3' });
    wander(puzzle, 2);
    await choose(puzzle, '2 × 3');
    await choose(puzzle, 'See the goal');
    expect(findAll(puzzle, '[part=goal] span')).to.have.length(5);
    expect(control(puzzle, 'Hint')).to.not.equal(undefined);
    expect((await followHints(puzzle)).every(({ shortest }) => shortest)).to.equal(true);
    const later = await revisit(puzzle);
    expect(later.state).to.include({ size: 2, rows: 3, solved: true });
    await choose(later, '3 × 2');
    expect(later.state).to.include({ size: 3, rows: 2, moves: 2 });
  });

  it('keeps its shape when a property is given its present reading', async () => {
    const puzzle = await mount({ size: '4x3', sizes: '4x3 4 3x2' });
    expect([puzzle.size, puzzle.sizes]).to.eql([4, [4, 4, 3]]);
    Object.assign(puzzle, { size: puzzle.size, sizes: puzzle.sizes });
    expect([puzzle.state.rows, puzzle.sizes]).to.eql([3, [4, 4, 3]]);
    puzzle.setAttribute('size', '4');
    expect(puzzle.state.rows).to.equal(4);
    puzzle.board = '1 2/3 4/0 5';
    Object.assign(puzzle, { board: [...puzzle.board] });
    expect(puzzle.state).to.include({ size: 2, rows: 3, mode: 'fixed' });
  });

  it('takes a board’s shape from a size that is set before or after it', async () => {
    for (const attributes of [
      { board: '1 2 3 4 0 5', size: '3x2' },
      { size: '3x2', board: '1 2 3 4 0 5' },
    ]) {
      expect((await mount(attributes)).state).to.include({ size: 3, rows: 2, mode: 'fixed' });
    }
  });

  it('stays inside the element, however tall or wide, with a picture cut to fit', async () => {
    for (const size of ['2x8', '8x2']) {
      const puzzle = await mount(
        { size, image: '/demo/pictures/balloon.svg' },
        container('width: 320px'),
      );
      await until(() => find(puzzle, '[part~=tile] canvas'));
      const [outer, board] = [puzzle, part(puzzle, 'board')].map((element) =>
        element.getBoundingClientRect(),
      );
      const [columns, rows] = size.split('x');
      expect(board.width / board.height).to.be.closeTo(columns / rows, 0.3);
      expect(board.left >= outer.left && board.right <= outer.right).to.equal(true);
      puzzle.remove();
    }
  });
});
