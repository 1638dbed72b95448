// Which board is open, as a table: what happens, what is then open, and what is asked of storage.

import { describe, it } from 'node:test';
import { expect } from 'chai';
import { beginAttempt, slide, undo } from '../../src/engine/attempt.ts';
import { idText, readId } from '../../src/engine/puzzle-id.ts';
import { initialSelection, select } from '../../src/game/selection.ts';
import { readSetting } from '../../src/settings/read.ts';

const [OLD, TODAY, TOMORROW] = ['2027-01-02', '2027-01-05', '2027-01-06'];
const untouched = beginAttempt({ columns: 3, rows: 3, tiles: [1, 2, 3, 4, 5, 6, 0, 7, 8] });
const begun = slide(untouched, 'R');
const [solved, undone] = [slide(begun, 'R'), undo(begun)];
const PRACTICE = 'practice.3x3.1-2-3-4-0-6-7-5-8';

const set = (name, given) => (state) => ({
  type: 'setting',
  name,
  settings: { ...state.settings, [name]: readSetting(name, given).value },
});
const stored = (choices = {}, storageKey = '') => ({ type: 'stored', storageKey, choices });
const last = (date) => stored({ 'daily.3x3': date });
const loaded = (attempt, isCertain = true) => ({ type: 'loaded', attempt, isCertain });
const pick = (choices) => ({ type: 'pick', choices });
const choose = (date) => ({ type: 'choose', id: readId(`daily.3x3.${date}`) });
const link = (text, isReload = false) => ({ type: 'link', id: readId(text), isReload });
const clock = (today, latest = today) => ({ type: 'clock', today, latest });
const [hidden, shown] = [false, true].map((isWatched) => ({ type: 'presence', isWatched }));
const [move, acted, deleted] = ['move', 'acted', 'deleted'].map((type) => ({ type }));
const unfinished = set('resume', 'unfinished');
const overnight = [hidden, clock(TOMORROW), shown];

/** Each case has its events, the board that is then open, and the effects of the last event. */
const CASES = {
  'a newcomer gets today’s': [[stored()], TODAY],
  'the last daily played comes back': [[last(OLD), loaded(undone)], OLD],
  'a stored day with nothing on it gives way': [[last(OLD), loaded(untouched)], TODAY],
  'a stand-in for a board that did not load stays': [[last(OLD), loaded(untouched, false)], OLD],
  'a day chosen today comes back': [[last(` ${OLD} ${TODAY}`), loaded(untouched)], OLD],
  'a day chosen before and not played does not': [[last(`2027-01-01 ${OLD} ${OLD}`)], TODAY],
  'a stored date that has not begun is passed over': [[last(TOMORROW)], TODAY],
  'but not if a link could name it': [[clock(TODAY, TOMORROW), last(TOMORROW)], TOMORROW],
  'nor does it take the board at midnight': [[last(TOMORROW), clock(TOMORROW)], TODAY],
  'a stored value that is no date is passed over': [[last({})], TODAY],
  'midnight leaves the open board': [
    [stored(), loaded(untouched), ...overnight, loaded(untouched)],
    TODAY,
  ],
  'late choices change an untouched board': [[stored(), last(OLD)], OLD],
  'late choices leave one that is being played': [[stored(), move, last(OLD)], TODAY],
  'each storage key has its own day': [[last(OLD), set('storageKey', 'b'), stored({}, 'b')], TODAY],

  'a move stores the board to come back to': [
    [stored(), move],
    TODAY,
    { remember: { size: 3, mode: 'daily', 'daily.3x3': TODAY } },
  ],
  'a second move stores nothing': [[stored(), move, move], TODAY],
  'a move under `date` and `size` stores neither': [
    [set('date', OLD), set('size', 3), stored(), move],
    OLD,
    { remember: {} },
  ],
  'a chosen day is stored with the day of choosing': [
    [stored(), choose(OLD)],
    OLD,
    { remember: { 'daily.3x3': ` ${OLD} ${TODAY}` } },
  ],
  'going back to the day last played stores just that': [
    [last(OLD), choose(TODAY), choose(OLD)],
    OLD,
    { remember: { 'daily.3x3': OLD } },
  ],
  'a link that is followed afresh is unused again': [
    [link(`daily.3x3.${OLD}`), stored({ link: `daily.3x3.${OLD}` }), loaded(begun)],
    OLD,
    { remember: { link: '' } },
  ],
  'a pick stores the size with the mode': [
    [stored(), pick({ size: 4 })],
    `daily.4x4.${TODAY}`,
    { remember: { size: 4, mode: 'daily' } },
  ],
  'a script’s size outranks the player’s': [[stored(), pick({ size: 4 }), set('size', 3)], TODAY],
  'a size that is not offered is passed over': [[stored({ size: 5 })], TODAY],

  'unfinished: a board with a move stays': [[unfinished, last(OLD), loaded(begun)], OLD],
  'unfinished: a solved one gives way': [[unfinished, last(OLD), loaded(solved)], TODAY],
  'unfinished: one with its moves undone gives way': [
    [unfinished, last(OLD), loaded(undone)],
    TODAY,
  ],
  'unfinished: one that is solved in view stays': [
    [unfinished, last(OLD), loaded(begun), move, loaded(solved)],
    OLD,
  ],
  'unfinished: an untouched one gives way overnight': [
    [unfinished, stored(), loaded(untouched), ...overnight, loaded(untouched)],
    TOMORROW,
  ],
  'unfinished: a chosen day stays': [
    [unfinished, stored(), choose(OLD), ...overnight, loaded(solved)],
    OLD,
  ],
  'unfinished: until a day after it was played': [
    [unfinished, stored(), choose(OLD), move, ...overnight, loaded(solved)],
    TOMORROW,
  ],
  'unfinished: a linked day stays': [
    [unfinished, link(`daily.3x3.${OLD}`), stored(), loaded(solved)],
    OLD,
  ],
  'unfinished: `date` stays': [[unfinished, set('date', OLD), stored(), loaded(solved)], OLD],

  'a link outranks the size': [
    [set('size', 3), link(`daily.4x4.${OLD}`), stored()],
    `daily.4x4.${OLD}`,
  ],
  'acting on a link stores that': [
    [link(`daily.3x3.${OLD}`), stored(), acted],
    OLD,
    { remember: { link: `daily.3x3.${OLD}`, 'daily.3x3': ` ${OLD} ${TODAY}` } },
  ],
  'and stores it again after a deletion, since the address still has it': [
    [link(`daily.3x3.${OLD}`), stored(), acted, deleted, acted],
    TODAY,
    { remember: { link: `daily.3x3.${OLD}` } },
  ],
  'a reload takes an unused link': [[link(`daily.3x3.${OLD}`, true), stored()], OLD],
  'a reload leaves a used one': [
    [link(`daily.3x3.${OLD}`, true), stored({ link: `daily.3x3.${OLD}` })],
    TODAY,
  ],
  'a link lapses with the storage key': [[link(PRACTICE), stored(), set('storageKey', 'b')], TODAY],
  'and the page’s size, set before the key, outlasts it': [
    [link(PRACTICE), stored(), set('size', 4), set('storageKey', 'b')],
    `daily.4x4.${TODAY}`,
  ],
  'a practice link is shown over an untouched board': [
    [link(PRACTICE), stored(), loaded(untouched)],
    'practice.3x3',
    'show',
  ],
  'and asked about over one in progress': [
    [link(PRACTICE), stored(), loaded(begun)],
    'practice.3x3',
    'ask',
  ],

  'a deletion keeps only the size and mode': [
    [stored({ size: 4, 'daily.4x4': OLD }), deleted],
    `daily.4x4.${TODAY}`,
  ],
};

describe('selection', () => {
  for (const [title, [events, open, expected = {}]] of Object.entries(CASES)) {
    it(title, () => {
      let [state, effects] = [initialSelection(TODAY)];
      for (const event of events)
        [state, effects] = select(Object.freeze(state), event.type ? event : event(state));
      expect(idText(state.setup.id).replace('daily.3x3.', '')).to.equal(open);
      if (typeof expected !== 'string') return expect(effects).to.eql(expected);
      expect(effects).to.eql({
        [expected]: beginAttempt({ ...untouched.start, tiles: readId(PRACTICE).start }),
      });
    });
  }
});
