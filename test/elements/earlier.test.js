import { expect } from 'chai';
import {
  choose,
  click,
  control,
  find,
  findAll,
  focused,
  followHints,
  mount,
  part,
  revisit,
  setClock,
  spoken,
  storeRecords,
  until,
  visibleText,
  wander,
  warnings,
} from '../support/element.js';

const days = (puzzle) =>
  findAll(puzzle, 'button:has(time)').map(
    (day) => `${day.querySelector('time').dateTime} ${day.lastElementChild.textContent.trim()}`,
  );

async function turnTo(puzzle, label) {
  const before = `${days(puzzle)}`;
  await choose(puzzle, label);
  await until(() => `${days(puzzle)}` !== before);
  return days(puzzle);
}

async function openDay(puzzle, date) {
  await click(find(puzzle, `button:has(time[datetime="${date}"])`));
}

describe('coming back', () => {
  it('"Earlier boards" offers past dates a page at a time, newest first, each marked, and never asks', async () => {
    await followHints(await mount({ date: '2026-12-24' }));
    wander(await mount({ date: '2025-03-01' }), 1);
    wander(await mount({ date: '2027-01-01' }), 1);
    const puzzle = await mount();
    wander(puzzle, 2);
    expect(days(puzzle)).to.eql([]);
    expect((await turnTo(puzzle, 'Earlier boards')).slice(0, 2)).to.eql([
      '2026-12-24 solved',
      '2026-12-23 untouched',
    ]);
    await openDay(puzzle, '2026-12-23');
    expect([part(puzzle, 'dialog'), puzzle.state.date, focused(puzzle).isConnected]).to.eql([
      null,
      '2026-12-23',
      true,
    ]);
    wander(puzzle, 1);
    await puzzle.ready;
    expect(days(puzzle)[1]).to.equal('2026-12-23 begun');
    await turnTo(puzzle, 'Older');
    expect((await turnTo(puzzle, 'Older')).at(-1)).to.equal('2026-11-25 untouched');
    expect(await turnTo(puzzle, 'Older')).to.eql(['2025-03-01 begun']);
    expect((await turnTo(puzzle, 'Newer'))[0]).to.equal('2026-12-04 untouched');
    await choose(puzzle, 'Play today’s board');
    expect(part(puzzle, 'dialog').textContent).to.include('stays under “Earlier boards”');
    await choose(puzzle, 'Replace board');
    expect(puzzle.state).to.include({ date: '2026-12-25', moves: 2 });
    await choose(puzzle, 'Practice');
    expect([control(puzzle, 'Earlier boards'), days(puzzle)]).to.eql([undefined, []]);
  });

  it('goes back to `since` and no further, also without saving', async () => {
    wander(await mount({ date: '2026-12-01' }), 1);
    for (const save of ['on', 'off']) {
      const puzzle = await mount({ since: '2026/12/23', save });
      expect(await turnTo(puzzle, 'Earlier boards')).to.eql([
        '2026-12-24 untouched',
        '2026-12-23 untouched',
      ]);
    }
  });

  it('is there for a `mode` that `modes` leaves out', async () => {
    const puzzle = await mount({ mode: 'daily', modes: 'practice', hide: 'goal help privacy' });
    expect(await turnTo(puzzle, 'Earlier boards')).to.have.length(10);
  });

  it('marks the daily of a version 1 save', async () => {
    await storeRecords((await (await fetch('/test/fixtures/save-version-1.json')).json()).records);
    const puzzle = await mount({ size: 3, mode: 'daily' });
    puzzle.newPuzzle();
    expect((await turnTo(puzzle, 'Earlier boards'))[0]).to.equal('2026-12-24 begun');
  });

  it('finds the daily last played, which play in an embed with `date` does not change', async () => {
    const puzzle = await mount();
    wander(puzzle, 2);
    const dated = await mount({ date: '2026-12-20T23:30:00-05:00' });
    wander(dated, 1);
    await dated.ready;
    expect([
      dated.state.date,
      control(dated, 'Play today’s board'),
      control(dated, 'Earlier boards'),
    ]).to.eql(['2026-12-20', undefined, undefined]);
    setClock('2026-12-27T12:00Z');
    const later = await revisit(puzzle);
    expect(later.state).to.include({ date: '2026-12-25', moves: 2 });
    expect((await mount({ date: '20261225' })).state.moves).to.equal(2);
  });

  it('"Restart" says that "Redo" brings the attempt back, and that holds on a later day', async () => {
    const puzzle = await mount();
    wander(puzzle, 3);
    await choose(puzzle, 'Restart');
    await until(() => spoken(puzzle).includes('“Redo” brings your attempt back.'));
    setClock('2027-02-01T12:00Z');
    const later = await revisit(puzzle);
    expect(visibleText(later)).to.include('“Redo” brings your attempt back.');
    await choose(later, 'Redo');
    expect(later.state).to.include({ date: '2026-12-25', moves: 3 });
  });

  it('reads dates as people write them, and names what is wrong with one', async () => {
    for (const date of ['2027-1-5', '2027/01/05', '20270105', '“2027.01.05”', '2027-01-05 09:30']) {
      expect((await mount({ date, save: 'off' })).state.date, date).to.equal('2027-01-05');
    }
    for (const date of ['05/01/2027', '2027-02-30']) await mount({ date, save: 'off' });
    expect(warnings.join('\n')).to.match(/either way round.*2027-01-05.*\n.*no such day/);
  });
});
