// Copies and deletions among moves, reloads, stalls and failures, over three tabs.

import { it } from 'node:test';
import { expect } from 'chai';
import fc from 'fast-check';
import { quickOrDeep } from '../support/depth.js';
import { Site } from '../support/simulation.js';

const KINDS = [
  ...['move', 'move', 'move', 'move', 'run', 'spin', 'spin', 'spin', 'wait', 'reload', 'fault'],
  ...['sleep', 'answer', 'answer', 'save', 'load', 'import', 'delete'],
];

const shared = (a, b) => [...a].findIndex((slide, index) => slide !== b[index]) >>> 0;
const lacking = (history, other) =>
  history.length - Math.min(shared(history, other), history.length);

class Run {
  site = new Site();
  tabs = [];
  faults = [];
  seen = { questions: 0, deletions: 0, loads: 0, saves: 0, partial: 0 };
  /** The histories that the player has made, loaded or chosen since the last deletion. */
  fresh = new Set(['']);
  /** Those that the player, or a script, has agreed may replace others. */
  agreed = new Set();
  givenUp = new Set();
  /** Those that have ever been stored, and the one that is. */
  confirmed = new Set();
  stored = '';
  copies = [];

  constructor(foreignCopy) {
    this.copies.push(foreignCopy);
    this.site.disk.onClear = () => (this.stored = '');
    this.site.disk.onPut = (_, { revision, history }) => {
      if (!revision) return;
      const isDeleted = !this.fresh.has(this.stored);
      if (lacking(this.stored, history) && !isDeleted && !this.agreed.has(history))
        this.faults.push(`${history} was written over ${this.stored}, unasked`);
      this.confirmed.add((this.stored = history));
    };
  }

  visit(index) {
    const tab = (this.tabs[index] = this.site.visit({ size: 4 }));
    let [before, report] = ['', null];
    tab.game.subscribe((snapshot) => {
      if (tab.isClosed) return;
      const history = snapshot.attempt?.history ?? '';
      if (this.agreed.has(history) && !history.startsWith(before)) this.givenUp.add(before);
      const isKept =
        !this.fresh.has(before) ||
        this.givenUp.has(before) ||
        [...this.confirmed].some((kept) => lacking(before, kept) <= 1);
      const isNoted = Object.values(this.site.webStorage).some((note) =>
        note.includes(`"${before}`),
      );
      if (lacking(before, history) > 1 && !isKept && !isNoted)
        this.faults.push(`${before} vanished`);
      before = history;
      if (snapshot.report && snapshot.report !== report) this.check(tab, snapshot.report);
      ({ report } = snapshot);
    });
  }

  check(tab, { task, status, boards, unsaved, text }) {
    if (
      task === 'load' &&
      status === 'done' &&
      boards &&
      !tab.loading.some((history) => this.confirmed.has(history))
    )
      this.faults.push('a board was called saved, and is not');
    if (task === 'load' && boards) this.seen[unsaved ? 'partial' : 'loads']++;
    if (task === 'save' && text) {
      this.seen[status === 'done' ? 'saves' : 'partial']++;
      this.copies.push(text);
      if (JSON.parse(text).boards.length !== boards) this.faults.push('a copy was miscounted');
      if (status === 'done' && tab.owed === this.seen.deletions && !boards)
        this.faults.push('a copy was called whole, and is empty');
    }
    if (task === 'delete' && status === 'done')
      this.isToBeEmpty = tab.deletion === this.seen.deletions;
  }

  answer(tab, accept) {
    const { question, attempt } = tab.snapshot;
    if (!question) return;
    this.seen.questions++;
    if (question === 'merge' && accept) for (const history of tab.loading) this.agreed.add(history);
    if (question === 'conflict' && !accept) this.fresh.add(attempt.history);
    if (question === 'conflict') {
      // Whichever side is not on screen is named by the question alone.
      const all = [
        ...this.confirmed,
        ...Object.values(this.site.webStorage).flatMap(
          (note) => /"history":"(\w*)/.exec(note)?.[1] ?? [],
        ),
      ];
      for (const history of accept ? all : [attempt.history]) this.agreed.add(history);
    }
    tab.dispatch('answer', accept);
    if (question === 'conflict') this.agreed.add(tab.snapshot.attempt.history);
  }

  move(tab, turn) {
    const before = tab.snapshot.attempt?.history;
    if (before === undefined || tab.snapshot.question) return;
    tab.wander(1, turn);
    for (const set of [this.fresh, this.agreed])
      if (set.has(before)) set.add(tab.snapshot.attempt.history);
  }

  async perform([kind, amount, index]) {
    const { site } = this;
    const tab = this.tabs[index];
    if (kind === 'spin') return site.spin(2 * amount);
    if (kind === 'wait') return site.pass(700 * amount);
    if (kind === 'fault')
      return Object.assign(site.disk, { isFull: amount === 0, isBroken: amount === 1 });
    tab.isAsleep = kind === 'sleep';
    if (tab.isAsleep || tab.wasAsleep)
      tab.dispatch('setPresence', tab.isAsleep ? 'asleep' : 'watched');
    tab.wasAsleep = tab.isAsleep;
    if (kind === 'move' || kind === 'run')
      for (let move = kind === 'run' ? 3 : 1; move--;) this.move(tab, amount + move);
    if (kind === 'answer') this.answer(tab, amount < 3);
    if (kind === 'reload') {
      tab.close();
      this.visit(index);
    }
    if (!tab.snapshot.attempt || tab.snapshot.question) return;
    if (kind === 'save') {
      tab.owed = this.stored && this.fresh.has(this.stored) ? this.seen.deletions : null;
      void tab.dispatch('exportProgress', true);
    }
    if (kind === 'load' || kind === 'import') {
      const text = this.copies[amount % this.copies.length];
      const histories = JSON.parse(text).boards.map(({ history }) => history);
      tab.loading = [...(tab.loading ?? []), ...histories];
      for (const history of histories) {
        this.fresh.add(history);
        if (kind === 'import') this.agreed.add(history);
      }
      void tab.dispatch('importProgress', text, kind === 'load');
    }
    if (kind === 'delete' && amount < 3) {
      this.fresh = new Set(['']);
      this.stored = '';
      tab.deletion = ++this.seen.deletions;
      tab.delete();
    }
    await site.spin(0);
  }

  async expectNothingDeleted() {
    this.isToBeEmpty = false;
    const records = (await this.site.disk.entries()).flatMap(([, { history }]) => history ?? []);
    expect(
      records.filter((history) => !this.fresh.has(history)),
      'deleted, and stored',
    ).to.eql([]);
  }

  async end() {
    Object.assign(this.site.disk, { isFull: false, isBroken: false });
    for (const index of [0, 1, 2, 3, 0, 1, 2, 3]) {
      if (!this.tabs[index]) this.visit(index);
      const tab = this.tabs[index];
      tab.dispatch('setPresence', 'watched');
      for (await this.site.spin(); tab.snapshot.question; await this.site.spin())
        this.answer(tab, true);
    }
    await this.expectNothingDeleted();
    expect(this.faults).to.eql([]);
    const histories = this.tabs.map(({ snapshot }) => snapshot.attempt.history);
    expect([new Set(histories).size, this.fresh.has(histories[0])], `${histories}`).to.eql([
      1,
      true,
    ]);
  }
}

it('loses no move unasked, brings back nothing deleted, and says only what is so', async () => {
  const elsewhere = await new Site().open({ size: 4 });
  elsewhere.wander(12, 1);
  const foreignCopy = await elsewhere.save();
  const totals = {};
  const holds = async (actions) => {
    const run = new Run(foreignCopy);
    for (const index of [0, 1, 2]) run.visit(index);
    await run.site.spin();
    for (const action of actions) {
      await run.perform(action);
      if (run.isToBeEmpty) await run.expectNothingDeleted();
    }
    await run.end();
    for (const [name, count] of Object.entries(run.seen))
      totals[name] = (totals[name] ?? 0) + count;
  };
  const action = fc.tuple(fc.constantFrom(...KINDS), fc.nat(5), fc.nat(2));
  const numRuns = quickOrDeep(40, 600);
  await fc.assert(fc.asyncProperty(fc.array(action, { maxLength: 70, size: 'max' }), holds), {
    seed: 20,
    numRuns,
    unbiased: true,
  });
  for (const [name, count] of Object.entries(totals)) expect(count, name).to.be.above(numRuns / 20);
});
