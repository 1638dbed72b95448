import { describe, it } from 'node:test';
import { expect } from 'chai';
import { readColour } from '../../src/settings/colours.ts';
import { readSetting } from '../../src/settings/read.ts';

const shape = (columns, rows = columns) => ({ columns, rows });
const THREE_BY_TWO = { ...shape(3, 2), tiles: [1, 2, 3, 4, 0, 5] };
const SIXTEEN = '1 2 3 4 5 6 7 8/9 10 11 12 13 14 0 15';

describe('rectangles', () => {
  it('reads a size as columns × rows', () => {
    for (const text of ['4x3', '4 × 3', '4 by 3', '“4X3”', '４＊３']) {
      expect(readSetting('size', text), text).to.eql({ value: shape(4, 3), report: undefined });
    }
    expect(readSetting('sizes', '3 x 2, 3-4, 4x3, 4x4').value).to.eql([
      shape(3, 2),
      shape(3),
      shape(4),
      shape(4, 3),
    ]);
  });

  it('shapes a board by its rows, however they are written', () => {
    for (const given of [
      '1 2 3/4 0 5',
      '1,2,3\n4,_,5',
      '[[1,2,3],[4,0,5]]',
      '1;2;3\r\n4;0;5\r\n',
      '1|2|3\n4|0|5',
      '1 2 3 | 4 0 5',
      '1 2 3, 4 0 5',
      '123 405',
      '123/4_5',
      '01 02 03<br>04 00 05',
      [
        [1, 2, 3],
        [4, 0, 5],
      ],
    ]) {
      expect(readSetting('board', given), `${given}`).to.eql({
        value: THREE_BY_TWO,
        report: undefined,
      });
    }
    expect(readSetting('board', '12/34/05').value).to.include(shape(2, 3));
  });

  it('shapes a board with no rows by the size', () => {
    expect(readSetting('board', '1 2 3 4 0 5', shape(3, 2)).value).to.eql(THREE_BY_TWO);
    expect(readSetting('board', '1 2 3 4 0 5', shape(3)).report).to.include('6 cells need rows');
  });

  it('keeps a square number of cells square, with a warning, unless the size names the other shape', () => {
    const { value, report, cause } = readSetting('board', SIXTEEN);
    expect([value.columns, cause]).to.eql([4, undefined]);
    expect(report).to.include('read as 4x4');
    const named = readSetting('board', SIXTEEN, shape(8, 2));
    expect([named.value.columns, named.report]).to.eql([8, undefined]);
  });
});

describe('a value that HTML has cut at a space', () => {
  it('is used as far as it goes, with a warning that names the curled quote', () => {
    const { value, report } = readSetting('sizes', '”3');
    expect(value).to.eql([shape(3)]);
    expect(report).to.include('curled quote');
    expect(readSetting('imageAlt', '“A').report).to.include('curled quote');
    expect(readSetting('board', '”1').report).to.match(/ignored: it starts with a curled quote/);
    expect(readSetting('sizes', '”3″').report).to.equal(undefined);
  });
});

describe('a colour', () => {
  it('is hex digits with or without #, or a name from CSS', () => {
    expect(['0F766E', ' #abc ', 'Teal', '#11223344'].map(readColour)).to.eql([
      '#0f766e',
      '#abc',
      'teal',
      '#11223344',
    ]);
    expect(['tael', '#12345', 'url(a)', 'red;top:0', ''].filter(readColour)).to.eql([]);
  });
});
