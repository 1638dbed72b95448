import { describe, it } from 'node:test';
import { expect } from 'chai';
import fc from 'fast-check';
import { linkOf } from '../../src/game/link.ts';
import { quickOrDeep } from '../support/depth.js';
import { goal, SHAPES, solvableByInversions } from '../support/oracles.js';
import { Site } from '../support/simulation.js';

async function follow(site, link, attributes, isReload = false) {
  const tab = site.visit(attributes);
  tab.isTaken = tab.dispatch('takeLink', link, isReload);
  if (!tab.isTaken) tab.dispatch('refuseLink', link);
  await site.spin();
  return tab;
}

async function linkTo(attributes) {
  const site = new Site();
  site.time += 1;
  site.world.randomId = () => 'elsewhere';
  const { snapshot } = await site.open(attributes);
  return [linkOf(snapshot), snapshot.state];
}

describe('a link', () => {
  it('opens the same board, unplayed, for every shape and mode, over the page’s size and mode', async () => {
    const sizes = SHAPES.map(({ columns, rows }) => `${columns}x${rows}`);
    for (const size of sizes) {
      for (const mode of ['daily', 'practice']) {
        const [link, state] = await linkTo({ size, mode, date: '2020-02-29' });
        const site = new Site();
        const tab = await follow(site, link, { sizes: sizes.join(), size: 3, mode: 'daily' });
        expect([tab.state, await site.disk.entries(), site.notes]).to.eql([state, [], []]);
      }
    }
  });

  it('asks before replacing a practice attempt in progress, and keeps progress on that same board', async () => {
    const [link, { start }] = await linkTo({ mode: 'practice' });
    const site = new Site();
    (await site.open({ mode: 'practice' })).wander(2);
    const declining = await follow(site, link);
    expect(declining.snapshot.question).to.equal('replace');
    declining.dispatch('answer', false);
    expect([declining.snapshot.question, declining.state.moves]).to.eql([null, 2]);
    declining.close();
    const accepting = await follow(site, link);
    accepting.dispatch('answer', true);
    accepting.wander(3);
    const again = await follow(site, link);
    expect([again.snapshot.question, again.state.start, again.state.moves]).to.eql([
      null,
      start,
      3,
    ]);
  });

  it('is taken again by a reload only if the player has not acted', async () => {
    const [link] = await linkTo({ size: 4, mode: 'practice' });
    const site = new Site();
    (await follow(site, link)).close();
    const reloaded = await follow(site, link, {}, true);
    expect(reloaded.state.size).to.equal(4);
    reloaded.dispatch('pickSize', { columns: 3, rows: 3 });
    expect((await follow(site, link, {}, true)).state.size).to.equal(3);
    expect((await follow(site, link)).state.size).to.equal(4);
  });

  for (const [fault, made, opened] of [
    ['linkFuture', { date: '2026-12-26' }, {}],
    ['linkNotOffered', { size: 5 }, {}],
    ['linkNotOffered', { mode: 'practice' }, { modes: 'daily' }],
    ['linkNotOffered', { storageKey: 'other' }, {}],
    ['linkNotOffered', { date: '2026-01-01' }, { since: '2026-01-02' }],
    ['linkNotOffered', {}, { date: '2026-01-01' }],
    ['linkNotOffered', {}, { board: '123456708' }],
  ]) {
    it(`from ${JSON.stringify(made)} to ${JSON.stringify(opened)} leaves the usual board: ${fault}`, async () => {
      const tab = await follow(new Site(), (await linkTo(made))[0], opened);
      expect([tab.snapshot.linkFault, tab.state]).to.eql([
        fault,
        (await new Site().open(opened)).state,
      ]);
    });
  }

  it('gives a playable board or a notice, however it is damaged', async () => {
    const links = [(await linkTo({ size: 4, mode: 'practice' }))[0], (await linkTo({}))[0]];
    const runs = quickOrDeep(300, 1000);
    const outcomes = { true: 0, false: 0 };
    const holds = async (link, at, cut, added) => {
      const damaged = link.slice(0, at) + added + link.slice(at + cut);
      const { isTaken, snapshot, state } = await follow(new Site(), damaged);
      outcomes[isTaken]++;
      expect(snapshot.linkFault === null).to.equal(isTaken);
      expect(state.start).to.have.members(goal(state.size));
      expect([solvableByInversions(state.start), state.solved, state.date > '2026-12-25']).to.eql([
        true,
        false,
        false,
      ]);
    };
    const added = fc.string({ unit: fc.constantFrom(...'0123456789-.x<%é'), maxLength: 2 });
    await fc.assert(
      fc.asyncProperty(fc.constantFrom(...links), fc.nat(60), fc.nat(2), added, holds),
      { seed: 5, numRuns: runs },
    );
    expect(Math.min(outcomes.true, outcomes.false)).to.be.above(runs / 20);
  });
});
