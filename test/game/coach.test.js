import { describe, it } from 'node:test';
import { expect } from 'chai';
import fc from 'fast-check';
import { quickOrDeep } from '../support/depth.js';
import { Site } from '../support/simulation.js';

describe('the coach’s step', () => {
  it('stays through a detour, and says kindly when what it rests on is broken', async () => {
    const tab = await new Site().open({ coach: '', board: '1 4 2/7 0 6/3 8 5' });
    const { lesson } = tab.snapshot;
    expect(lesson).to.deep.include({ kind: 'bring', pinned: 2, settled: [1], targets: [[3, 5]] });
    tab.slide(6);
    expect(tab.snapshot.lesson).to.equal(lesson);
    tab.slide(2);
    expect(tab.snapshot.lesson).to.include({ kind: 'park', remark: 'coachBroken' });
    tab.dispatch('undo');
    expect([tab.snapshot.lesson.kind, tab.snapshot.lesson.remark]).to.eql(['bring', undefined]);
  });

  it('notices when one slide does several steps', async () => {
    const tab = await new Site().open({ coach: '', board: '0 2 3/1 5 6/4 7 8' });
    tab.slide(1);
    expect(tab.snapshot.lesson).to.deep.include({ settled: [1, 2, 3], remark: 'coachAhead' });
  });
});

describe('a hint with the coach on', () => {
  it('marks the step’s next slide, counts, gives the whole coached route, and claims no more than is so', async () => {
    const tab = await new Site().open({ size: 4 });
    const shortest = await tab.hint();
    tab.dispatch('flip', { coach: true });
    expect(tab.snapshot.hint).to.equal(null);
    const coached = await tab.hint();
    expect([coached.remaining > shortest.remaining, coached.shortest, tab.state.hints]).to.eql([
      true,
      false,
      1,
    ]);
    await tab.win();
    expect(tab.state).to.include({ moves: coached.remaining, hints: coached.remaining });
  });

  for (const size of ['3', '4', '5x2', '2x5', '5x4']) {
    it(`still ends at the goal on ${size} after other moves, undos, reloads and switching`, async () => {
      const steps = fc.array(
        fc.constantFrom('follow', 'follow', 'follow', 0, 1, 'undo', 'reload', 'flip'),
        { minLength: 20, maxLength: 60 },
      );
      const holds = async (actions) => {
        const site = new Site();
        let tab = await site.open({ size, coach: 'on' });
        for (const action of actions) {
          tab.dispatch('setPresence', 'hidden');
          const { state, setup } = tab.snapshot;
          if (state.solved) break;
          if (action === 'follow') tab.slide((await tab.hint()).tile);
          if (action === 'undo') tab.dispatch('undo');
          if (action === 'flip') tab.dispatch('flip', { coach: !setup.coach });
          if (typeof action === 'number') tab.wander(1, action);
          if (action !== 'reload') continue;
          tab.close();
          tab = await site.open({ size, coach: 'on' });
          expect(tab.snapshot.setup.coach).to.equal(setup.coach);
        }
        tab.dispatch('flip', { coach: true });
        for (let promised = Infinity; !tab.state.solved;) {
          const { tile, remaining } = await tab.hint();
          const { settled, remark } = tab.snapshot.lesson;
          expect([remaining < promised, settled.includes(tile), tab.slide(tile)]).to.eql([
            true,
            false,
            true,
          ]);
          if (tab.snapshot.lesson?.remark !== remark)
            expect(tab.snapshot.lesson?.remark).not.to.equal('coachBroken');
          promised = remaining;
        }
      };
      await fc.assert(fc.asyncProperty(steps, holds), { seed: 14, numRuns: quickOrDeep(2, 6) });
    });
  }
});
