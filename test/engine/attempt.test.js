import { describe, it } from 'node:test';
import { expect } from 'chai';
import fc from 'fast-check';
import { beginAttempt, redo, restart, slide, undo } from '../../src/engine/attempt.ts';
import { findFault } from '../../src/engine/faults.ts';
import { MAX_ROUTE_LENGTH, routeAfter, shorterRoute } from '../../src/engine/route.ts';
import { scramble } from '../../src/engine/scramble.ts';
import { besideGap, goal, SHAPES, solvableByInversions, swapWithGap } from '../support/oracles.js';

const anyShape = fc.constantFrom(...SHAPES);

describe('an attempt', () => {
  it('agrees with a plain list of positions under any run of slides, undos and redos', () => {
    const steps = fc.array(fc.constantFrom('U', 'R', 'D', 'L', 'undo', 'redo'), { size: 'medium' });
    const agrees = (shape, seed, actions) => {
      const { columns } = shape;
      let attempt = beginAttempt(scramble(shape, seed));
      let positions = [attempt.start.tiles];
      let at = 0;
      for (const action of actions) {
        const tiles = positions[at];
        const before = at;
        const tile = tiles[tiles.indexOf(0) + { U: -columns, D: columns, L: -1, R: 1 }[action]];
        if (action === 'undo') at = Math.max(at - 1, 0);
        else if (action === 'redo') at = Math.min(at + 1, positions.length - 1);
        else if (
          besideGap(tiles, columns).includes(tile) &&
          `${tiles}` !== `${goal(columns, shape.rows)}`
        ) {
          positions = [...positions.slice(0, ++at), swapWithGap(tiles, tile)];
        }
        const next = ({ undo, redo }[action] ?? slide)(attempt, action);
        expect(next === null).to.equal(at === before);
        attempt = next ?? attempt;
        expect([attempt.board.tiles, attempt.moves]).to.eql([positions[at], at]);
      }
      if (at) expect(redo(restart(attempt))).to.eql(attempt);
    };
    fc.assert(fc.property(anyShape, fc.string(), steps, agrees), { seed: 1 });
  });

  it('is solvable exactly when the inversion count says so', () => {
    const shuffles = anyShape.chain((shape) => {
      const tiles = goal(shape.columns, shape.rows);
      return fc.tuple(fc.constant(shape), fc.shuffledSubarray(tiles, { minLength: tiles.length }));
    });
    const agrees = ([shape, tiles]) =>
      (findFault(tiles, shape) === null) === solvableByInversions(tiles, shape.columns);
    fc.assert(fc.property(shuffles, agrees), { seed: 2, numRuns: 2000 });
  });
});

describe('a kept route', () => {
  const route = { slides: 'RRD', shortest: true };

  it('loses a followed slide, and walks any other back first', () => {
    expect(routeAfter(route, 'R')).to.eql({ slides: 'RD', shortest: true });
    expect(routeAfter(route, 'U')).to.eql({ slides: 'DRRD', shortest: false });
  });

  it('is dropped rather than grow without end', () => {
    expect(routeAfter({ slides: 'R'.repeat(MAX_ROUTE_LENGTH), shortest: false }, 'U')).to.equal(
      null,
    );
  });

  it('gives way only to a strictly shorter one, but accepts a proof of its own length', () => {
    const kept = { slides: 'RD', shortest: false };
    expect(shorterRoute(kept, { slides: 'DR', shortest: false })).to.equal(kept);
    expect(shorterRoute(kept, { slides: 'DR', shortest: true })).to.eql({
      ...kept,
      shortest: true,
    });
    expect(shorterRoute(kept, { slides: 'R', shortest: false }).slides).to.equal('R');
  });
});
