import { describe, it } from 'node:test';
import { expect } from 'chai';
import * as engine from '../../src/engine-api.ts';
import { besideGap, distanceOf, goal, swapWithGap } from '../support/oracles.js';

const { dailyBoard, isSolvable, practiceBoard, solve } = engine;
const rejection = (promise) =>
  promise.then(
    () => expect.fail('it resolved'),
    (error) => error,
  );

describe('slide-puzzle/engine', () => {
  it('exports four functions', () => {
    expect(Object.keys(engine)).to.eql(['dailyBoard', 'isSolvable', 'practiceBoard', 'solve']);
  });

  it('solves every size with legal moves', async () => {
    for (let size = 3; size <= 8; size++) {
      let tiles = practiceBoard(size, size);
      for (const tile of (await solve(tiles, { quick: true })).moves) {
        expect(besideGap(tiles)).to.include(tile);
        tiles = swapWithGap(tiles, tile);
      }
      expect(tiles).to.eql(goal(size));
    }
  });

  it('makes and solves rectangles', async () => {
    const shape = { columns: 4, rows: 3 };
    let tiles = dailyBoard(shape, '2027-01-05');
    expect(dailyBoard({ columns: 4, rows: 4 }, '2027-01-05')).to.eql(dailyBoard(4, '2027-01-05'));
    expect([isSolvable(tiles, shape), isSolvable(tiles)]).to.eql([true, false]);
    const { moves, shortest } = await solve(tiles, { columns: 4 });
    expect([moves.length, shortest]).to.eql([distanceOf(tiles, 4), true]);
    for (const tile of moves) tiles = swapWithGap(tiles, tile);
    expect(tiles).to.eql(goal(4, 3));
    expect(() => practiceBoard({ columns: 2, rows: 2 })).to.throw('at least 6 cells');
    expect((await rejection(solve(tiles, { columns: 5 }))).message).to.include('12 cells');
  });

  it('proves a 4 × 4, and has nothing to do on a finished board', async () => {
    expect((await solve(dailyBoard(4, '2026-12-25'))).shortest).to.equal(true);
    expect(await solve(goal(5))).to.eql({ moves: [], shortest: true });
  });

  it('can be cancelled', async () => {
    const controller = new AbortController();
    const solving = solve(practiceBoard(8, 1), { signal: controller.signal });
    controller.abort();
    expect((await rejection(solving)).name).to.equal('AbortError');
  });

  it('names what is wrong with a board, a size or a date', async () => {
    for (const [board, cause] of [
      [[1, 2, 3, 4, 5, 6, 8, 7, 0], 'cannot be solved'],
      [[1, 2, 3, 4, 5, 6, 7, 7, 0], '7 appears twice and 8 is missing'],
      [[1, 2, 3, 4, 5, 6, 7, 8.5, 0], '“8.5” is not a tile'],
      [[1, 2, 3], '3 cells do not make a board'],
      [[1, 2, 3, 4, 0, 5], 'A rectangle needs `columns`'],
      ['123456708', 'array of numbers'],
    ]) {
      expect((await rejection(solve(board))).message).to.include(cause);
      expect(isSolvable(board)).to.equal(false);
    }
    expect(isSolvable(goal(4))).to.equal(true);
    expect(() => practiceBoard(9)).to.throw('from 3 to 8');
    expect(() => dailyBoard(3, '2027-02-30')).to.throw('YYYY-MM-DD');
  });
});
