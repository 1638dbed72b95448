// Seeded runs of everything that can happen to a save. SEED and RUNS, in the environment, try others.

import assert from 'node:assert/strict';
import { describe } from 'node:test';
import { expect } from 'chai';
import fc from 'fast-check';
import { atEachDepth, it, quickOrDeep } from '../support/depth.js';
import { textOf } from '../support/model/attempts.js';
import { Run } from '../support/model/run.js';
import { Site } from '../support/simulation.js';

const times = (count, kind) => Array(count).fill(kind);
const PLAY = [...times(4, 'move'), 'undo', 'redo', 'restart', 'bringBack'];
const ALONE = [...PLAY, ...times(3, 'spin'), 'wait', 'reload', 'full', 'wake'];
const TOGETHER = [
  ...ALONE,
  ...['fault', 'run', 'run', 'switch', 'switch', 'win', 'reload'],
  ...['sleep', 'detach', 'deafen', 'answer', 'answer'],
];
const EVERYTHING = [
  ...TOGETHER,
  'save',
  'load',
  'import',
  'delete',
  'delete',
  'wipe',
  'damage',
  'fill',
];

/** Gives the number of runs. */
async function check(kinds, tabs, numRuns, holds) {
  const { SEED = 20, RUNS = numRuns } = process.env;
  const action = fc.tuple(fc.constantFrom(...kinds), fc.nat(5), fc.nat(tabs - 1));
  const actions = fc.array(action, { maxLength: 80, size: 'max' });
  await fc.assert(fc.asyncProperty(actions, holds), {
    seed: +SEED,
    numRuns: +RUNS,
    unbiased: true,
  });
  return +RUNS;
}

const copy = await (async () => {
  const elsewhere = await new Site().open({ size: 4 });
  elsewhere.wander(12, 1);
  return elsewhere.save();
})();

async function playInThreeTabs(actions, without) {
  const run = new Run({ copy, without });
  for (const index of [0, 1, 2]) run.visit(index);
  await run.site.spin();
  for (const action of actions) await run.perform(action);
  await run.end();
  return run.seen;
}

/** Checks the model's promises, and that each of the things named happened often enough to be tested. */
async function checkInThreeTabs(kinds, numRuns, things) {
  const totals = {};
  const runs = await check(kinds, 3, numRuns, async (actions) => {
    const seen = await playInThreeTabs(actions);
    for (const name of things ?? Object.keys(seen)) totals[name] = (totals[name] ?? 0) + seen[name];
  });
  for (const [name, count] of Object.entries(totals)) expect(count, name).to.be.above(runs / 30);
}

describe('any mix of moves, delays, faults and reloads', () => {
  atEachDepth('never loses what a lone player did', async () => {
    let checked = 0;
    const runs = await check(ALONE, 1, quickOrDeep(40, 300), async (actions) => {
      const run = new Run();
      const { site, tabs } = run;
      const onScreen = () => tabs[0].snapshot.attempt && textOf(tabs[0].snapshot.attempt);
      run.visit(0);
      await site.spin();
      let last = onScreen();
      for (const action of actions) {
        // A fresh board under the notice would be a second attempt, which the other tests cover.
        const isStandIn = onScreen() !== last;
        if (isStandIn && onScreen()) expect(tabs[0].state.saving).to.equal('unavailable');
        if (isStandIn && PLAY.includes(action[0])) continue;
        await run.perform(action);
        if (PLAY.includes(action[0])) [last, checked] = [onScreen(), checked + 1];
      }
      Object.assign(site.disk, { isFull: false, isBroken: false });
      run.visit(0);
      await site.spin();
      expect([onScreen(), tabs[0].state.saving, site.notes]).to.eql([last, 'on', []]);
    });
    expect(checked).to.be.above(5 * runs);
  });

  atEachDepth(
    'over three tabs, overwrites only what the writer had seen or was asked about, and ends agreed',
    () => checkInThreeTabs(TOGETHER, quickOrDeep(30, 200), ['questions', 'wins']),
  );

  atEachDepth(
    'with copies, deletions, wipes and damage, brings back nothing deleted and says only what is so',
    () => checkInThreeTabs(EVERYTHING, quickOrDeep(80, 600)),
  );
});

/** Each step is an action, its amount and its tab. `fill` fills Web Storage, and `spin` lets the disk work. */
const actionsOf = (steps) =>
  steps
    .split(', ')
    .map((step) => step.split(' '))
    .map(([kind, amount, tab]) => [kind, +amount, +tab]);

describe('a race with a tab that undoes and restarts', () => {
  it('does not count its undone moves as keeping the other tab’s', () =>
    playInThreeTabs(
      actionsOf(
        'move 5 0, spin 2, move 5 2, undo 0 2, move 2 1, restart 0 2, move 0 1, reload 0 1, reload 0 2',
      ),
    ));
});

const EXCEPTIONS = {
  'one move': ['of two tabs that move at once, one loses that move', 'move 0 1, move 1 0'],
  'undone moves': [
    'moves that were undone may go when another tab plays on from that position',
    'move 1 0, spin 2, move 0 0, run 0 2, undo 0 2, undo 0 2',
  ],
  'unsaved moves': [
    'with Web Storage full, a reload before the disk answers loses the moves',
    'fill 0, run 0 1, reload 0 1',
  ],
  'no record': [
    'after site data is cleared, a tab keeps a board that a new tab does not have',
    'move 0 0, spin 1, wipe 0',
  ],
  'wiped id': [
    'a tab that slept through a deletion cannot learn of it once site data is cleared',
    'detach 0 0, delete 0 1, wipe 0',
  ],
  'never answered': [
    'with Web Storage full, nor can one that the database had never answered',
    'fill 0, delete 0 1, reload 0 0, deafen 0 0',
  ],
  'no room for the id': [
    'nor one whose disk is full too',
    'fill 0, delete 0 0, sleep 0 1, fault 0, spin 1',
  ],
  'deleted board': [
    'with Web Storage full, moves made before the database tells of a deletion go with it',
    'fill 0, detach 0 0, delete 0 1, spin 1, run 0 0',
  ],
  'room again': [
    'if Web Storage has room again by then, and the tab reloads at once, its old board is saved',
    'run 0 0, spin 3, fill 0, sleep 0 0, delete 0 1, spin 3, fill 2, move 0 0, reload 0 0',
  ],
};

describe('an exception to those promises', () => {
  for (const [name, [title, steps]] of Object.entries(EXCEPTIONS)) {
    it(`is needed: ${title}`, async () => {
      const actions = actionsOf(steps);
      await playInThreeTabs(actions);
      await assert.rejects(playInThreeTabs(actions, name), { name: 'AssertionError' });
    });
  }
});
