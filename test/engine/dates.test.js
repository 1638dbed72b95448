import { describe, it } from 'node:test';
import { expect } from 'chai';
import { isDate, nextUtcMidnight, utcDate } from '../../src/engine/dates.ts';

describe('dates', () => {
  it('changes date at 00:00 UTC', () => {
    const midnight = Date.UTC(2027, 0, 1);
    expect([utcDate(midnight - 1), utcDate(midnight)]).to.eql(['2026-12-31', '2027-01-01']);
    expect(nextUtcMidnight(midnight - 1)).to.equal(midnight);
    expect(nextUtcMidnight(midnight)).to.equal(Date.UTC(2027, 0, 2));
  });

  it('knows a real date', () => {
    const texts = ['2028-02-29', '2027-02-29', '2027-13-01', '2027-1-1', '', 20270101, null];
    expect(texts.filter(isDate)).to.eql(['2028-02-29']);
  });
});
