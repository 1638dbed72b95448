import { describe, it } from 'node:test';
import { expect } from 'chai';
import fc from 'fast-check';
import { isDate } from '../../src/engine/dates.ts';
import { dateIn, endOfDay, startOfDay } from '../../src/engine/zones.ts';

describe('dates', () => {
  it('knows a real date', () => {
    const texts = ['2028-02-29', '2027-02-29', '2027-13-01', '2027-1-1', '', 20270101, null];
    expect(texts.filter(isDate)).to.eql(['2028-02-29']);
  });

  for (const [what, zone, date, start, hours] of [
    ['by default', 'UTC', '2027-01-01', '2027-01-01T00:00Z', 24],
    ['at an offset', '+05:30', '2027-01-01', '2026-12-31T18:30Z', 24],
    ['furthest ahead', '+14:00', '2027-01-01', '2026-12-31T10:00Z', 24],
    ['furthest behind', '-12:00', '2027-01-01', '2027-01-01T12:00Z', 24],
    ['as the clocks go forward', 'America/New_York', '2027-03-14', '2027-03-14T05:00Z', 23],
    ['as the clocks go back', 'America/New_York', '2027-11-07', '2027-11-07T04:00Z', 25],
    ['as they go back in the south', 'Australia/Sydney', '2027-04-04', '2027-04-03T13:00Z', 25],
    ['with no midnight', 'America/Sao_Paulo', '2018-11-04', '2018-11-04T03:00Z', 23],
    ['with two midnights', 'America/Havana', '2023-11-05', '2023-11-05T04:00Z', 25],
  ]) {
    it(`begins and ends a day ${what}`, () => {
      const time = Date.parse(start);
      expect([startOfDay(date, zone), endOfDay(date, zone)]).to.eql([time, time + hours * 3.6e6]);
      expect([dateIn(time - 1, zone) < date, dateIn(time, zone)]).to.eql([true, date]);
    });
  }

  it('puts any moment within its own day, in any zone', () => {
    const zones = fc.constantFrom('local', ...Intl.supportedValuesOf('timeZone'));
    const times = fc.integer({ min: Date.UTC(2020, 0), max: Date.UTC(2040, 0) });
    const holds = (zone, time) => {
      const date = dateIn(time, zone);
      const timeZone = zone === 'local' ? undefined : zone;
      expect(date).to.equal(new Date(time).toLocaleDateString('sv', { timeZone }));
      expect(time).to.be.within(startOfDay(date, zone), endOfDay(date, zone) - 1);
    };
    fc.assert(fc.property(zones, times, holds), { seed: 23 });
  });
});
