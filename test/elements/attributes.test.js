import { expect } from 'chai';
import {
  add,
  find,
  findAll,
  mount,
  record,
  visibleText,
  wander,
  warnings,
} from '../support/element.js';

const NEARLY = [1, 2, 3, 4, 5, 6, 7, 0, 8];
const propertyOf = (attribute) => attribute.replace(/-(.)/, (_, letter) => letter.toUpperCase());

async function load(attributes) {
  const puzzle = add(attributes);
  const errors = record(puzzle, ['error']);
  await puzzle.ready;
  puzzle.remove();
  return { puzzle, errors };
}

describe('attribute values', () => {
  it('reach their properties', async () => {
    const given = {
      size: ['”4″', 4],
      mode: ['Practise', 'practice'],
      sizes: ['3-5', [3, 4, 5]],
      modes: ['Practise, Daily', ['practice', 'daily']],
      save: ['no', false],
      board: ['123456708', NEARLY],
      theme: ['Dark', 'dark'],
      'privacy-url': [' ”/Privacy notice” ', '/Privacy notice'],
      'storage-key': ['“Bob’s quiz”', 'Bob’s quiz'],
    };
    for (const [attribute, [value, meaning]] of Object.entries(given)) {
      const { puzzle, errors } = await load({ [attribute]: value });
      expect([puzzle[propertyOf(attribute)], errors, warnings], value).to.eql([meaning, [], []]);
    }
  });

  it('that are refused are reported, and it plays on with the default', async () => {
    const given = {
      size: '9',
      sizes: '-4',
      mode: 'weekly',
      modes: ',',
      board: '12345670',
      save: 'maybe',
      theme: 'sepia',
      image: 'C:\\a',
      'share-url': 'http://',
      'privacy-url': 'data:,',
    };
    for (const [attribute, value] of Object.entries(given)) {
      const property = propertyOf(attribute);
      const { puzzle, errors } = await load({ [attribute]: value });
      const [[, { code, message }], ...more] = errors;
      expect([code, more]).to.eql(['attribute', []]);
      expect(message).to.include(`${attribute}="${value}" was ignored`);
      expect(warnings.splice(0)).to.eql([`<slide-puzzle>: ${message}`]);
      expect(puzzle[property]).to.eql(document.createElement('slide-puzzle')[property]);
      expect(puzzle.state.tiles).to.have.length(9);
    }
  });

  it('refuses a value that is too long, without repeating all of it', async () => {
    const { errors } = await load({
      'storage-key': 'k'.repeat(2049),
      'image-alt': 'a'.repeat(2048),
      image: `data:image/png,${'a'.repeat(2 ** 21)}`,
    });
    expect(
      errors.map(([, { message }]) => message.includes('too long') && message.length < 300),
    ).to.eql([true, true]);
  });

  it('reports a mistake once, however often it is set', async () => {
    const puzzle = await mount({ size: 9 });
    puzzle.size = 9;
    wander(puzzle, 2);
    await puzzle.ready;
    expect(warnings).to.have.length(1);
  });

  it('shows a bad board’s cause as text, with a puzzle that works', async () => {
    const puzzle = await mount({ board: '1 2 3 4 5 6 7 0 <img>' });
    expect(visibleText(puzzle)).to.include('“<img>” is not a tile');
    expect(find(puzzle, 'img')).to.equal(null);
    wander(puzzle, 1);
    expect(puzzle.state).to.include({ mode: 'daily', moves: 1 });
  });

  it('takes typed values through properties, and never writes an attribute', async () => {
    const puzzle = await mount();
    Object.assign(puzzle, {
      sizes: [5, 3],
      size: 6,
      modes: ['practice'],
      numbers: 'no',
      theme: Object.create(null),
    });
    await puzzle.ready;
    expect([puzzle.sizes, puzzle.state.size, puzzle.mode, puzzle.numbers, puzzle.theme]).to.eql([
      [3, 5, 6],
      6,
      'practice',
      false,
      'auto',
    ]);
    expect(findAll(puzzle, '[role=radiogroup]')).to.have.length(1);
    puzzle.board = [
      [1, 2, 3],
      [4, 5, 6],
      [7, 0, 8],
    ];
    await puzzle.ready;
    expect(puzzle.state).to.deep.include({ size: 3, mode: 'fixed', date: null, start: NEARLY });
    expect([findAll(puzzle, '[role=radiogroup]'), puzzle.getAttributeNames()]).to.eql([[], []]);
  });
});
