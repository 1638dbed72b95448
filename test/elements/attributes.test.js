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

const ACCEPTED = [
  [
    'size',
    4,
    [
      '4',
      ' 4 ',
      '4x4',
      '4X4',
      '4 × 4',
      '”4″',
      '“4”',
      '４',
      "'4'",
      '4 by 4',
      '4*4',
      '\u00a04\u200b',
      '٤',
      '04',
      '4.0',
    ],
  ],
  ['size', 3, ['', '  ', '""']],
  [
    'mode',
    'practice',
    ['practice', 'Practice', ' PRACTICE ', '”practice”', 'practise', '« practice »'],
  ],
  [
    'sizes',
    [3, 4, 5],
    [
      '3 4 5',
      '3,4,5',
      '3, 4, 5',
      '3x3 4x4 5x5',
      '[3,4,5]',
      '3 × 3; 4 × 4; 5 × 5',
      '3-5',
      '3, 4 and 5',
      '["3","4","5"]',
      '3、4、5',
      '3 4 4 5,',
    ],
  ],
  ['modes', ['practice', 'daily'], ['practice daily', 'Practise, Daily', '["practice","daily"]']],
  ['save', false, ['off', 'OFF', 'false', 'no', '0', '”off”']],
  ['save', true, ['on', 'TRUE', 'yes', '1', '']],
  [
    'board',
    NEARLY,
    [
      '1 2 3/4 5 6/7 0 8',
      '1,2,3,4,5,6,7,0,8',
      '1 2 3\n4 5 6\n7 _ 8',
      '123456708',
      '[[1,2,3],[4,5,6],[7,0,8]]',
      '1 2 3 / 4 5 6 / 7 x 8',
      '123/456/7_8',
      '1.0,2.0,3.0\n4.0,5.0,6.0\n7.0,0.0,8.0',
      '1\t2\t3\r\n4\t5\t6\r\n7\t0\t8\r\n',
      '1;2;3|4;5;6|7;–;8',
      '”1 2 3<br />4 5 6<br />7 X 8″',
    ],
  ],
  ['theme', 'dark', ['Dark', '“dark”']],
  ['privacy-url', '/Privacy notice', ['/Privacy notice', ' ”/Privacy notice” ']],
  ['storage-key', 'Bob’s quiz', ['Bob’s quiz', '“Bob’s quiz”']],
];

const REFUSED = [
  ['size', 'squares run from 3 to 8', ['2', '9', '100000', '-4', '3.5', 'big', '4 5']],
  ['size', 'sides run from 2 to 8, with at least 6 cells', ['2x2', '1x6', '9x3']],
  ['size', 'size is the side: the 15-puzzle is size 4', ['15', '15-puzzle']],
  ['size', 'the 24-puzzle is size 5', ['24']],
  ['sizes', 'squares run from 3 to 8', ['3 4 9', '3.5', '-4']],
  ['mode', 'modes are daily and practice', ['weekly']],
  ['modes', 'the list is empty', [',']],
  ['board', 'it cannot be solved; swapping any two tiles would mend it', ['1 2 3/4 5 6/8 7 0']],
  ['board', '7 appears twice and 8 is missing', ['1 2 3/4 5 6/7 7 0']],
  ['board', 'its rows differ in length', ['1 2 3/4 5 6/7 0']],
  ['board', 'cells need rows', ['1 2 3 4 0 5', '12345670']],
  ['board', 'it is already finished', ['1 2 3/4 5 6/7 8 0']],
  ['board', '“9” is not a tile', ['1 2 3/4 5 6/7 9 8']],
  [
    'privacy-url',
    'only http(s) and relative addresses',
    ['javascript:void(0)', ' JavaScript:void(0)', 'java\tscript:void(0)', 'data:text/html,hi'],
  ],
  ['share-url', 'only http(s) and relative addresses', ['mailto:a@example.com', 'http://']],
  ['image', 'not a web address', ['javascript:void(0)', 'C:\\photo.jpg']],
  ['save', 'Accepted: on, off', ['maybe']],
  ['theme', 'Accepted: auto, light, dark', ['sepia']],
];

async function load(attributes) {
  const puzzle = add(attributes);
  const errors = record(puzzle, ['error']);
  await puzzle.ready;
  puzzle.remove();
  return { puzzle, errors };
}

describe('attribute values', () => {
  for (const [attribute, meaning, values] of ACCEPTED) {
    it(`reads ${values.length} ways to write ${attribute} ${JSON.stringify(meaning)}`, async () => {
      for (const value of values) {
        const { puzzle, errors } = await load({ [attribute]: value });
        expect([puzzle[propertyOf(attribute)], errors, warnings], value).to.eql([meaning, [], []]);
      }
    });
  }

  for (const [attribute, cause, values] of REFUSED) {
    it(`refuses ${attribute} with "${cause}", and plays on with the default`, async () => {
      const property = propertyOf(attribute);
      for (const value of values) {
        const { puzzle, errors } = await load({ [attribute]: value });
        const [[, { code, message }], ...more] = errors;
        expect([code, more]).to.eql(['attribute', []]);
        expect(message)
          .to.include(`${attribute}="${value}"`)
          .and.include(cause)
          .and.include('Accepted:');
        expect(warnings.splice(0)).to.eql([`<slide-puzzle>: ${message}`]);
        expect(puzzle[property]).to.eql(document.createElement('slide-puzzle')[property]);
        expect(puzzle.state.tiles).to.have.length(9);
      }
    });
  }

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
