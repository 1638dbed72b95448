import { expect } from 'chai';
import fc from 'fast-check';
import { beginAttempt, redo, restart, slide, takeHint, undo } from '../../src/engine/attempt.ts';
import { readChain } from '../../src/storage/chain.ts';
import { MAX_SLIDES, NOTHING_SAVED, toRecord } from '../../src/storage/record.ts';
import { besideGap, goal, solvableByInversions, swapWithGap } from '../support/oracles.js';

const board = { storageKey: '', mode: 'daily', size: 3, fixedStart: null };
const START = [1, 2, 3, 0, 5, 6, 4, 7, 8];
const hinted = takeHint(beginAttempt(START, '2026-12-25'), { slides: 'DRR', shortest: true });

/** The records that these actions write, and the attempt that they end on. */
function written(actions) {
  const records = new Map();
  let parent = NOTHING_SAVED;
  for (const action of ['none', ...actions]) {
    const before = parent.attempt ?? hinted;
    const attempt = ({ undo, redo, restart }[action] ?? slide)(before, action) ?? before;
    const next = { revision: `r${records.size}`, attempt };
    records.set(parent.revision, structuredClone(toRecord(next, parent)));
    parent = next;
  }
  return { records, attempt: parent.attempt };
}

function replay(tiles, slides) {
  for (const letter of slides) {
    const tile = tiles[tiles.indexOf(0) + { U: -3, D: 3, L: -1, R: 1 }[letter]];
    expect(besideGap(tiles)).to.include(tile);
    expect(tiles).not.to.eql(goal(3));
    tiles = swapWithGap(tiles, tile);
  }
  return tiles;
}

const anyActions = fc.array(fc.constantFrom(...'URDLURDL', 'undo', 'redo', 'restart'), {
  maxLength: 25,
});

describe('a chain of records', () => {
  it('reads back exactly what was written', () => {
    const roundTrips = (actions) => {
      const { records, attempt } = written(actions);
      expect(readChain(records, board).attempt).to.eql(attempt);
    };
    fc.assert(fc.property(anyActions, roundTrips), { seed: 3, numRuns: 500 });
  });

  it('gives a legal attempt or "unreadable" however it is damaged', () => {
    const fields = Object.keys(toRecord({ revision: 'r', attempt: hinted }, NOTHING_SAVED));
    const values = fc.oneof(
      fc.anything({ withBigInt: true, withMap: true, withSparseArray: true, withTypedArray: true }),
      fc.integer({ min: -1, max: 9 }),
      fc.string({ unit: fc.constantFrom(...'URDL') }),
      fc.shuffledSubarray(goal(3), { minLength: 9 }),
      fc.constantFrom('', 'r0', 'r1', 1e9, { moves: 1, hints: 0 }, { slides: 'U', shortest: true }),
    );
    const outcomes = { legal: 0, unreadable: 0 };
    const holds = (actions, fromEnd, field, value) => {
      const { records } = written(actions);
      const key = [...records.keys()].at(-1 - (fromEnd % records.size));
      records.set(key, field ? { ...records.get(key), [field]: value } : value);
      const chain = readChain(records, board);
      outcomes[chain ? 'legal' : 'unreadable']++;
      if (!chain) return;
      const { start, history, moves, hints, tiles, route } = chain.attempt;
      expect(start).to.have.members(goal(3));
      expect(solvableByInversions(start)).to.equal(true);
      expect(moves).to.be.within(0, history.length);
      expect(Number.isInteger(hints) && hints >= 0).to.equal(true);
      expect(replay(start, history.slice(0, moves))).to.eql(tiles);
      replay(start, history);
      if (route) expect(replay(tiles, route.slides)).to.eql(goal(3));
    };
    const field = fc.option(fc.constantFrom(...fields));
    fc.assert(fc.property(anyActions, fc.nat(2), field, values, holds), { seed: 4, numRuns: 5000 });
    expect(Math.min(outcomes.legal, outcomes.unreadable)).to.be.above(1000);
  });

  it('drops a damaged route and keeps the attempt', () => {
    const { records, attempt } = written(['R']);
    records.get('r0').route = { slides: 'UUUU', shortest: true };
    expect(readChain(records, board).attempt).to.eql({ ...attempt, route: null });
  });

  it('passes over records whose parent it does not reach', () => {
    const { records, attempt } = written(['R', 'U']);
    records.set('stale', { ...records.get('r0'), revision: 'staler' });
    expect(readChain(records, board)).to.eql({ revision: 'r2', attempt, untidy: true });
  });

  it('writes one slide for a move, however long the game', () => {
    const before = { ...hinted, history: 'RL'.repeat(5000), moves: 10_000 };
    const record = toRecord({ attempt: slide(before, 'U') }, { attempt: before });
    expect(record).to.include({ keep: 10_000, slides: 'U' });
  });

  it('reads a game at the limit, and neither reads nor writes one beyond it', () => {
    const longest = { ...hinted, history: 'RL'.repeat(MAX_SLIDES / 2), moves: MAX_SLIDES };
    const record = toRecord({ revision: 'r', attempt: longest }, NOTHING_SAVED);
    expect(readChain(new Map([['', record]]), board).attempt.moves).to.equal(MAX_SLIDES);
    expect(readChain(new Map([['', { ...record, slides: `${record.slides}R` }]]), board)).to.equal(
      null,
    );
    expect(() => toRecord({ attempt: slide(longest, 'R') }, NOTHING_SAVED)).to.throw('moves');
  });
});
