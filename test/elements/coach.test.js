import { expect } from 'chai';
import {
  centreOf,
  choose,
  container,
  control,
  findAll,
  followHints,
  mount,
  part,
  press,
  revisit,
  settle,
  spoken,
  tile,
  until,
} from '../support/element.js';

const BRINGING = '1 4 2/7 0 6/3 8 5';
const numbersOf = (puzzle, name) =>
  findAll(puzzle, `[part~=${name}]`).map(({ textContent }) => +textContent);

describe('the coach', () => {
  it('"Teach me" is a switch, off at first and remembered, found in the help and after a hint', async () => {
    const puzzle = await mount();
    expect([control(puzzle, 'Teach me'), part(puzzle, 'coach')]).to.eql([undefined, null]);
    await choose(puzzle, 'Hint');
    await until(() => control(puzzle, 'Teach me'));
    await choose(puzzle, 'Teach me');
    await until(() => spoken(puzzle).includes('Tile 1 goes to row 1, column 1.'));
    const later = await revisit(puzzle);
    expect(part(later, 'coach').textContent).to.include('Bring tile 1 home');
    await choose(later, 'Teach me');
    await choose(later, 'How to play');
    expect([part(later, 'coach'), control(later, 'Teach me').control.checked]).to.eql([
      null,
      false,
    ]);
  });

  it('keeps its switch in one place as it is turned on and off', async () => {
    const puzzle = await mount({}, container('width: 320px'));
    await puzzle.hint();
    await puzzle.ready;
    const place = () => [
      control(puzzle, 'Teach me').offsetLeft,
      control(puzzle, 'Teach me').offsetTop,
    ];
    const first = place();
    for (const isOn of [true, false]) {
      await choose(puzzle, 'Teach me');
      expect([!!part(puzzle, 'coach'), place()]).to.eql([isOn, first]);
    }
  });

  it('with its switch hidden, goes by the attribute', async () => {
    const puzzle = await mount({ coach: '' });
    await choose(puzzle, 'Teach me');
    const hidden = await mount({ coach: 'Yes', hide: 'hint' });
    expect([!!part(hidden, 'coach'), control(hidden, 'Teach me')]).to.eql([true, undefined]);
  });

  it('a step says what to do and why, marks its tile and its cell, and quietens settled tiles, without moving the board', async () => {
    const puzzle = await mount({ board: BRINGING }, container('width: 240px'));
    const place = `${centreOf(part(puzzle, 'board'))}`;
    await settle(Object.assign(puzzle, { coach: true }));
    expect(part(puzzle, 'coach').textContent).to.match(
      /Leave 2 parked\. Bring 3 next to it.*so that/,
    );
    expect(
      ['tile-coached', 'tile-settled', 'target'].map((name) => numbersOf(puzzle, name)),
    ).to.eql([[3], [1], [3]]);
    expect([centreOf(part(puzzle, 'target')), `${centreOf(part(puzzle, 'board'))}`]).to.eql([
      centreOf(tile(puzzle, 6)),
      place,
    ]);
  });

  it('draws the gap’s way to the step’s tile, redraws it, and says it with P, as no hint', async () => {
    const puzzle = await mount({ board: BRINGING, coach: '' });
    const dot = () => centreOf(part(puzzle, 'path').querySelector('circle'));
    const [six, eight] = [6, 8].map((number) => centreOf(tile(puzzle, number)));
    expect(dot()).to.eql([eight[0], six[1]]);
    puzzle.slide(6);
    await puzzle.ready;
    expect(dot()).to.eql(six);
    puzzle.focus();
    await press('p');
    await until(() => /The gap’s way: (down, left, left|left, down, left)\./.test(spoken(puzzle)));
    expect(puzzle.state.hints).to.equal(0);
  });

  it('marks a hint by its ring alone where the way would run over its arrow', async () => {
    const puzzle = await mount({ board: BRINGING, coach: '' });
    const arrowsShown = async () => {
      await puzzle.hint();
      await puzzle.ready;
      await part(puzzle, 'tile-hinted').parentElement.updateComplete;
      return findAll(puzzle, '.arrow').filter((arrow) => arrow.getBoundingClientRect().width)
        .length;
    };
    expect(await arrowsShown()).to.equal(0);
    puzzle.coach = false;
    expect(await arrowsShown()).to.equal(1);
  });

  it('has words for the half of a turn that is left', async () => {
    const puzzle = await mount({ board: '1 2 3 4/5 6 7 8/9 10 11 12/13 _ 14 15', coach: '' });
    expect(part(puzzle, 'coach').textContent).to.include('Tile 10 is home. Slide 14 into the gap');
  });

  it('gives a learned step a short cue and no drawing, and "Show me" brings both back', async () => {
    const puzzle = await mount({ size: 6, coach: '' });
    for (; part(puzzle, 'path'); await puzzle.ready) puzzle.slide((await puzzle.hint()).tile);
    await choose(puzzle, 'Show me');
    expect([!!part(puzzle, 'path'), control(puzzle, 'Show me')]).to.eql([true, undefined]);
  });

  it('a step is announced when it changes, and only then', async () => {
    const puzzle = await mount({ board: BRINGING, coach: 'on' });
    for (const [number, words] of [
      [6, /Leave 2 parked/],
      [5, /column 3\.$/],
      [5, /column 3\.$/],
      [2, /No harm done.*park 2.*row 1, column 3/],
    ]) {
      const before = spoken(puzzle);
      puzzle.slide(number);
      await until(() => spoken(puzzle) !== before);
      expect(spoken(puzzle)).to.match(words);
      if (number === 5) expect(spoken(puzzle)).not.to.include('parked');
    }
    await followHints(puzzle);
    await puzzle.ready;
    expect([part(puzzle, 'coach'), part(puzzle, 'target')]).to.eql([null, null]);
  });
});
