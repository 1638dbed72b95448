import { describe, it } from 'node:test';
import { expect } from 'chai';
import { runInSlices } from '../../src/solver/search.ts';

function* endless(onStep) {
  for (;;) yield onStep();
}

describe('runInSlices', () => {
  it('gives the answer', async () => {
    function* search() {
      yield;
      return 'found';
    }
    expect(await runInSlices(search())).to.equal('found');
  });

  it('gives background searches one slice at a time between them, in turn', async () => {
    const controller = new AbortController();
    const turns = [];
    const take = (name) => () =>
      turns.at(-1) !== name && turns.push(name) === 6 && controller.abort();
    await Promise.all(
      ['a', 'b', 'c'].map((name) => runInSlices(endless(take(name)), controller.signal, true)),
    );
    expect(turns.join('')).to.equal('abcabc');
  });

  it('does no work if it is cancelled from the start', async () => {
    let steps = 0;
    const search = endless(() => steps++);
    expect(await runInSlices(search, AbortSignal.abort())).to.equal(null);
    expect(steps).to.equal(0);
  });

  it('lets another task in, which can cancel it', async () => {
    const controller = new AbortController();
    const { port1, port2 } = new MessageChannel();
    let [steps, stepsAtCancel] = [0, 0];
    port1.onmessage = () => {
      stepsAtCancel = steps;
      controller.abort();
    };
    const search = endless(() => steps++ === 0 && port2.postMessage(null));
    expect(await runInSlices(search, controller.signal)).to.equal(null);
    expect(steps).to.be.above(0).and.equal(stepsAtCancel);
    port1.close();
  });
});
