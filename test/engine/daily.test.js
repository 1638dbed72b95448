import { expect } from 'chai';
import { dailyStart, isDate, nextUtcMidnight, utcDate } from '../../src/engine/daily.ts';

describe('dailies', () => {
  it('rule 14: a daily depends on size and UTC date alone, and never changes between releases', async () => {
    const pinned = await (await fetch('/test/fixtures/dailies.json')).json();
    expect(Object.keys(pinned)).to.have.length(18);
    for (const [name, tiles] of Object.entries(pinned)) {
      const [date, size] = name.split(' ');
      expect(dailyStart(+size, date).join(' '), name).to.equal(tiles);
    }
  });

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
