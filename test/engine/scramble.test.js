import { expect } from 'chai';
import { dailyStart, utcDate } from '../../src/engine/daily.ts';
import { scramble } from '../../src/engine/scramble.ts';
import { distancesOn3x3, distanceSum, goal, solvableByInversions } from '../support/oracles.js';

const SIZES = [3, 4, 5, 6, 7, 8];
const tenYears = Array.from({ length: 3653 }, (_, day) => utcDate(Date.UTC(2026, 0, 1 + day)));

function expectWellMixed(size, boards) {
  const sorted = (tiles) => [...tiles].sort((a, b) => a - b).join();
  const whole = sorted(goal(size));
  expect(boards.filter((tiles) => sorted(tiles) !== whole)).to.eql([]);
  expect(boards.filter((tiles) => !solvableByInversions(tiles))).to.eql([]);
  expect(new Set(boards.map(String)).size).to.be.above(boards.length * 0.95);
  expect(new Set(boards.map((tiles) => tiles.indexOf(0))).size).to.equal(size * size);
  if (size > 3) {
    expect(Math.min(...boards.map(distanceSum))).to.be.at.least(1.5 * size * size);
    return;
  }
  const distances = boards.map((tiles) => distancesOn3x3().get(tiles.join('')));
  expect(Math.min(...distances)).to.be.at.least(12);
  expect(distances.reduce((a, b) => a + b) / boards.length).to.be.closeTo(22, 0.3);
}

describe('rule 13: every generated board is solvable, well mixed and never nearly finished', () => {
  for (const size of SIZES) {
    it(`holds for ten years of ${size} × ${size} dailies`, () => {
      expectWellMixed(
        size,
        tenYears.map((date) => dailyStart(size, date)),
      );
    });

    const seeds = size <= 4 ? 10_000 : 1000;
    it(`holds for ${seeds} practice seeds on ${size} × ${size}`, () => {
      expectWellMixed(
        size,
        Array.from({ length: seeds }, (_, seed) => scramble(size, `${seed}`)),
      );
    });
  }
});
