import { describe, it } from 'node:test';
import { expect } from 'chai';
import { scramble } from '../../src/engine/scramble.ts';
import { square } from '../../src/engine/shape.ts';
import { patternEstimate } from '../../src/solver/patterns.ts';
import { betterRoute, firstRoute } from '../../src/solver/plan.ts';

function finish(search) {
  for (let yields = 0; ; yields++) {
    const { done, value } = search.next();
    if (done) return { value, yields };
  }
}

// The tables are built once per process, so one test follows them from before to after.
describe('pattern tables', () => {
  it('are built once, when a proof needs them, by whichever searches come along', async () => {
    const untouched = await import('../../src/solver/patterns.ts?untouched');
    const reference = finish(untouched.patternEstimate(square(4)));
    expect(reference.yields).to.be.above(1000);

    const boards = [3, 4, 5].map((size) => scramble(square(size), 'patterns'));
    const firstRoutes = () => boards.map((board) => finish(firstRoute(board)).value);
    const before = firstRoutes();

    // Two proofs take turns at the build, and both are dropped part of the way.
    const proofs = [0, 1].map(() => betterRoute(boards[1], before[1], { round: 0 }));
    for (let turn = 0; turn < 300; turn++) proofs.forEach((proof) => proof.next());

    const { value: tables, yields } = finish(patternEstimate(square(4)));
    expect(yields, 'the steps that were left').to.equal(reference.yields - 600);
    expect(tables.costs.every((cost, at) => cost === reference.value.costs[at])).to.equal(true);
    expect(tables.costs.buffer.byteLength).to.be.at.most(4_000_000);

    const again = finish(patternEstimate(square(4)));
    expect(again.yields).to.equal(0);
    expect(again.value === tables).to.equal(true);
    expect(finish(proofs[0]).value.shortest).to.equal(true);
    expect(firstRoutes()).to.eql(before);
  });
});
