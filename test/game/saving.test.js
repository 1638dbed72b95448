import { describe, it } from 'node:test';
import { expect } from 'chai';
import fc from 'fast-check';
import { quickOrDeep } from '../support/depth.js';
import { Site } from '../support/simulation.js';

const RUNS = quickOrDeep(60, 300);

const historyOf = ({ snapshot: { attempt } }) => `${attempt.history} ${attempt.moves}`;

describe('a slow disk', () => {
  it('is not a failed one: a move is one write, and saving stays on', async () => {
    const site = new Site();
    const tab = await site.open();
    tab.wander(1);
    await site.pass(60_000);
    expect([tab.state.saving, site.disk.queue.length]).to.eql(['on', 1]);
    await site.spin();
    expect([tab.state.saving, site.writes.length, site.notes.length]).to.eql(['on', 1, 0]);
  });

  it('is owned up to when no note could be taken, until the write lands', async () => {
    const site = new Site();
    site.webStorage.isFull = true;
    const tab = await site.open();
    tab.wander(1);
    await site.pass(1499);
    expect(tab.state.saving).to.equal('on');
    await site.pass(1);
    expect(tab.state.saving).to.equal('unavailable');
    await site.spin();
    expect([tab.state.saving, site.writes.length]).to.eql(['on', 1]);
  });

  it('shows the noted moves to a reload that it does not answer, and takes more', async () => {
    const site = new Site();
    const first = await site.open();
    first.wander(3);
    const { state } = first;
    first.close();
    const second = site.visit();
    await site.pass(1500);
    expect(second.state).to.eql(state);
    second.wander(2);
    second.close();
    expect((await site.open()).state).to.include({ moves: 5, saving: 'on' });
  });

  it('does not call a deletion done until it is', async () => {
    const site = new Site();
    const tab = await site.open();
    tab.dispatch('askToDelete');
    tab.dispatch('answer', true);
    await site.pass(2000);
    expect(tab.snapshot.report.status).to.equal('busy');
    await site.pass(2000);
    expect(tab.snapshot.report.status).to.equal('partly');
    await site.spin();
    expect(tab.snapshot.report.status).to.equal('done');
  });
});

describe('a disk that fails', () => {
  it('is tried again with any move, for every board', async () => {
    const site = new Site();
    site.webStorage.isFull = site.disk.isFull = true;
    const tab = await site.open();
    tab.wander(2);
    await site.spin();
    expect([tab.state.saving, site.disk.queue]).to.eql(['unavailable', []]);
    tab.set({ size: 4 });
    await site.spin();
    site.disk.isFull = false;
    tab.wander(1);
    await site.spin();
    expect((await site.open({ size: 3 })).state.moves).to.equal(2);
  });

  it('is not written back after the browser has emptied it, until the player acts', async () => {
    const site = new Site();
    const tab = await site.open();
    tab.wander(2);
    await site.spin();
    await site.disk.wipe();
    tab.dispatch('setPresence', 'watched');
    await site.spin();
    expect([await site.disk.entries(), tab.state.moves]).to.eql([[], 2]);
    tab.wander(1);
    expect((await site.open()).state.moves).to.equal(3);
  });
});

describe('turning saving on', () => {
  it('keeps each date’s attempt, with no question', async () => {
    const site = new Site();
    await (await site.open()).win();
    await site.spin();
    site.time += 86_400_000;
    const tab = await site.open({ save: 'off' });
    tab.wander(10);
    tab.set({ save: 'on' });
    await site.spin();
    expect([tab.snapshot.question, tab.state.moves, tab.state.saving]).to.eql([null, 10, 'on']);
    expect((await site.open({ date: '2026-12-25' })).state.solved).to.equal(true);
    expect((await site.open({ date: '2026-12-26' })).state.moves).to.equal(10);
  });

  it('does not ask about a save with no moves', async () => {
    const site = new Site();
    (await site.open()).dispatch('pickMode', 'practice');
    const tab = await site.open({ save: 'off', mode: 'practice' });
    tab.wander(3);
    tab.set({ save: 'on' });
    await site.spin();
    expect([tab.snapshot.question, (await site.open()).state]).to.eql([null, tab.state]);
  });
});

describe('any mix of moves, tabs, delays, faults and reloads', () => {
  const KINDS = [
    'move',
    'move',
    'move',
    'undo',
    'restart',
    'spin',
    'spin',
    'wait',
    'reload',
    'fault',
    'wake',
  ];
  const steps = (...kinds) =>
    fc.array(fc.tuple(fc.constantFrom(...KINDS, ...kinds), fc.nat(5)), {
      minLength: 30,
      maxLength: 60,
    });

  /** Does one step in one of the tabs. True if it changed the attempt. */
  async function perform(site, tabs, index, [kind, amount]) {
    const tab = tabs[index];
    const before = tab.snapshot.attempt;
    if (kind === 'move' && before) tab.wander(1, amount);
    if (kind === 'undo' || kind === 'restart') tab.dispatch(kind);
    const hasActed = tab.snapshot.attempt !== before;
    if (kind === 'spin') await site.spin(amount);
    if (kind === 'wait') await site.pass(400 * amount);
    if (kind === 'fault') site.disk.isFull = amount < 2;
    if (kind === 'wake') tab.dispatch('setPresence', 'watched');
    if (kind === 'deafen') tab.hearsOthers = !tab.hearsOthers;
    if (kind === 'answer') tab.dispatch('answer', amount < 3);
    if (kind === 'reload') {
      tab.close();
      tabs[index] = site.visit({ size: 4 });
    }
    return hasActed;
  }

  it('never loses what a lone player did', async () => {
    let checked = 0;
    const holds = async (actions) => {
      const site = new Site();
      const tabs = [await site.open({ size: 4 })];
      let last = historyOf(tabs[0]);
      for (const action of actions) {
        // A fresh board under the notice is a second attempt, which the next test covers.
        const isStandIn = !tabs[0].snapshot.attempt || historyOf(tabs[0]) !== last;
        if (isStandIn && tabs[0].snapshot.attempt)
          expect(tabs[0].state.saving).to.equal('unavailable');
        if (isStandIn && ['move', 'undo', 'restart'].includes(action[0])) continue;
        if (await perform(site, tabs, 0, action))
          [last, checked] = [historyOf(tabs[0]), checked + 1];
      }
      tabs[0].close();
      site.disk.isFull = false;
      const later = await site.open({ size: 4 });
      expect([historyOf(later), later.state.saving, site.notes.length]).to.eql([last, 'on', 0]);
      expect(site.writes.length).to.be.at.most(actions.length);
    };
    await fc.assert(fc.asyncProperty(steps(), holds), { seed: 11, numRuns: RUNS });
    expect(checked).to.be.above(6.7 * RUNS);
  });

  it('overwrites only what the writer had seen or was asked about, and ends with every tab agreed', async () => {
    let questions = 0;
    const holds = async (actions) => {
      const site = new Site();
      const tabs = [
        await site.open({ size: 4 }),
        await site.open({ size: 4 }),
        await site.open({ size: 4 }),
      ];
      /** For each attempt that a tab has made, the ones that were on its screen or in its question before. */
      const descent = new Map();
      const textOf = ({ history, moves }) => `${history} ${moves}`;
      const descends = (later, earlier, seen = new Set([later])) =>
        later === earlier ||
        [...(descent.get(later) ?? [])].some(
          (next) => !seen.has(next) && descends(next, earlier, seen.add(next)),
        );
      const continuesText = ({ history }, text) => {
        const [earlier, moves] = text.split(' ');
        return +moves > 0 && +moves < earlier.length && history.startsWith(earlier.slice(0, moves));
      };
      let old;
      site.disk.onPut = (_, record) => {
        if (!record?.revision) return;
        const isAccounted =
          !old ||
          questionsHere ||
          textOf(record).startsWith(old.history.slice(0, old.moves) || old.history) ||
          descends(textOf(record), textOf(old)) ||
          // It continues what is left on the board after an undo of the old one.
          [...descent.keys()].some(
            (text) => descends(text, textOf(old)) && continuesText(record, text),
          );
        if (!isAccounted) strays.push([textOf(old), textOf(record)]);
        old = record;
      };
      const strays = [];
      let questionsHere = 0;
      for (const [turn, action] of actions.entries()) {
        const index = (action[1] + (turn >> 2)) % 3;
        const before = tabs[index].snapshot.attempt;
        if (action[0] === 'answer' && tabs[index].snapshot.question) questionsHere++;
        if (await perform(site, tabs, index, action)) {
          const after = historyOf(tabs[index]);
          descent.set(after, new Set(descent.get(after)).add(textOf(before)));
        }
      }
      site.disk.isFull = false;
      for (const tab of [...tabs, ...tabs]) {
        tab.hearsOthers = true;
        tab.dispatch('setPresence', 'watched');
        await site.spin();
        while (tab.snapshot.question) {
          questionsHere++;
          tab.dispatch('answer', true);
          await site.spin();
        }
      }
      questions += questionsHere;
      const later = await site.open({ size: 4 });
      // A tab that has gone may have left a question behind.
      while (later.snapshot.question) {
        questionsHere++;
        later.dispatch('answer', true);
        await site.spin();
      }
      expect([strays, site.disk.queue], `${strays}`).to.eql([[], []]);
      expect(tabs.map(({ state }) => state)).to.eql(tabs.map(() => later.state));
      expect(later.state.saving).to.equal('on');
    };
    await fc.assert(fc.asyncProperty(steps('deafen', 'answer'), holds), {
      seed: 12,
      numRuns: RUNS,
    });
    expect(questions).to.be.above(RUNS / 15);
  });
});
