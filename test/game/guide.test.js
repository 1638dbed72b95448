import { expect } from 'chai';
import fc from 'fast-check';
import { Game } from '../../src/game/game.ts';
import { besideGap } from '../support/oracles.js';
import { clearRecords, until } from '../support/page-helpers.js';

let ids = 0;
const world = { today: () => '2026-12-25', randomId: () => `id${ids++}` };

async function openGame(size, isResting = true) {
  const options = {
    size,
    mode: 'daily',
    sizes: [size],
    modes: ['daily'],
    board: null,
    save: true,
    storageKey: '',
  };
  const game = new Game(options, world, () => {});
  game.guide.setResting(isResting);
  game.open();
  await until(() => game.attempt);
  return game;
}

const slideTile = (game, tile) => game.slide(game.slidesFor(tile, 1));

/** Counts the slices that searches run, each of which waits on a channel of its own. */
async function slicesDuring(work) {
  const Real = MessageChannel;
  let slices = 0;
  window.MessageChannel = function () {
    slices++;
    return new Real();
  };
  await work();
  for (let turn = 0; turn < 5; turn++) await new Promise((resolve) => setTimeout(resolve));
  window.MessageChannel = Real;
  return slices;
}

describe('following hints', () => {
  beforeEach(clearRecords);

  for (let size = 3; size <= 8; size++) {
    it(`shortens the route every time on ${size} × ${size}, among other moves, undos, restarts and reloads`, async () => {
      const steps = fc.array(
        fc.constantFrom('follow', 'follow', 'follow', 0, 1, 'undo', 'restart', 'reload'),
        { minLength: 10, maxLength: 16 },
      );
      const holds = async (actions) => {
        await clearRecords();
        let game = await openGame(size);
        let promised = Infinity;
        const follow = async () => {
          const { tile, remaining } = await game.hint();
          expect(remaining).to.be.below(promised);
          expect(slideTile(game, tile)).to.equal(true);
          promised = remaining;
        };
        for (const action of actions) {
          const { state } = game;
          if (action === 'follow') await follow();
          else if (action === 'reload') {
            await Promise.resolve();
            game = await openGame(size);
            expect(game.state).to.eql(state);
          } else {
            if (typeof action === 'number') slideTile(game, besideGap(state.tiles)[action]);
            else game[action]();
            promised = action === 'restart' ? Infinity : promised + 2;
          }
        }
        game.shelf.slot.useStore(null);
        while (!game.state.solved) await follow();
        expect(promised).to.equal(1);
      };
      await fc.assert(fc.asyncProperty(steps, holds), { seed: size, numRuns: 4 });
    });
  }
});

describe('the background search', () => {
  beforeEach(clearRecords);

  it('starts at the first request, carries on after a followed hint, and stops on any other change', async () => {
    const game = await openGame(8, false);
    expect(await slicesDuring(() => slideTile(game, besideGap(game.state.tiles)[0]))).to.equal(0);
    const { tile } = await game.hint();
    expect(await slicesDuring(() => slideTile(game, tile))).to.be.above(0);
    expect(await slicesDuring(() => game.guide.setResting(true))).to.equal(0);
    expect(await slicesDuring(() => game.guide.setResting(false))).to.be.above(0);
    expect(await slicesDuring(() => game.undo())).to.equal(0);
  });

  it('leaves the mark alone, and hands a shorter route to the next request', async () => {
    const game = await openGame(6, false);
    const first = await game.hint();
    await until(async () => (await slicesDuring(() => {})) === 0);
    expect(game.guide.mark).to.equal(first);
    expect((await game.hint()).remaining).to.be.below(first.remaining);
  });
});
