// Which board is open. It is one value, and `select` is the only thing that changes it.

import { beginAttempt, isBegun, isInProgress, type Attempt } from '../engine/attempt.ts';
import { isSolved, sameBoard } from '../engine/board.ts';
import { isDate } from '../engine/dates.ts';
import { idText, startOf, variantOf, type PuzzleId } from '../engine/puzzle-id.ts';
import { sizeName } from '../engine/shape.ts';
import { DEFAULTS, type SettingName, type Settings } from '../settings/table.ts';
import { slotOf, type Choices, type Slot } from '../storage/saves.ts';
import type { LinkFault } from './link.ts';
import { setUp, type Setup } from './setup.ts';

/** The date that a daily is open at on this visit. Holding it keeps midnight from taking a board away. */
interface Day {
  readonly date: string;
  /** Whether a link or the calendar opened it. Such a day does not give way to today. */
  readonly isChosen?: boolean;
  /** Whether the player has played it, or taken it by the offer. */
  readonly isActedOn?: boolean;
}

/** A shared link that this puzzle has taken. It stands until the player acts, or the storage key changes. */
interface Link {
  readonly id: PuzzleId;
  /** The picks that it replaced. After a reload there are none until it is known to be unused. */
  readonly replaced?: Choices;
}

interface Inputs {
  readonly settings: Settings;
  readonly today: string;
  /** The last date that may be opened. It is ahead of today where each reader has their own midnight. */
  readonly latest: string;
  readonly hasOpened: boolean;
  /** The size, mode and switches that the player or a script has picked on this visit. */
  readonly picked: Choices;
  /** The choices in storage, by storage key. No board opens until those of its key are known. */
  readonly stored: ReadonlyMap<string, Choices>;
  /** By storage key and variant, as `dayKey` writes them. */
  readonly days: Readonly<Partial<Record<string, Day>>>;
  readonly link: Link | null;
  readonly linkFault: LinkFault | null;
  /** The link that the player has acted on. It is still in the address, so a deletion must not make it new again. */
  readonly usedLink: string;
  /** The name of the slot that is known to be stored as the one to come back to. */
  readonly remembered: string;
  /** The day's key of the board that was last checked for giving way to today's. */
  readonly checked: string;
  /** The date on which the puzzle went out of view, while it is out of view. */
  readonly hiddenOn: string | null;
}

export interface Selection extends Inputs {
  readonly setup: Setup;
  readonly slot: Slot;
}

export type SelectionEvent =
  | { type: 'setting'; settings: Settings; name: SettingName }
  /** The page has given all of its settings for now. */
  | { type: 'open' }
  | { type: 'clock'; today: string; latest: string }
  | { type: 'stored'; storageKey: string; choices: Choices }
  /** The player has used a picker, or flipped a switch. */
  | { type: 'pick' | 'switch'; choices: Choices }
  /** The player has asked for a board: by the calendar, the offer of today's, or a win's way onward. */
  | { type: 'choose'; id: PuzzleId }
  | { type: 'link'; id: PuzzleId; isReload: boolean }
  | { type: 'badLink'; fault: LinkFault }
  /** The open board is ready. It is not certain if storage has failed, as it may then be a stand-in. */
  | { type: 'loaded'; attempt: Attempt; isCertain: boolean }
  /** The player has changed the open attempt, or done anything else that shows they have seen it. */
  | { type: 'move' | 'acted' }
  | { type: 'presence'; isWatched: boolean }
  /** Another tab has saved, or the site's progress has been deleted. */
  | { type: 'elsewhere' | 'deleted' };

export interface Effects {
  /** To be stored under the storage key. */
  readonly remember?: Choices;
  /** A link's practice board: to be shown at once, or only if the player agrees to lose their own. */
  readonly show?: Attempt;
  readonly ask?: Attempt;
}

type Step = [changes?: Partial<Inputs>, effects?: Effects];

const dayKey = ({ settings }: Inputs, id: PuzzleId): string =>
  `${variantOf(id)} ${settings.storageKey}`;

export const storedChoices = ({ stored, settings }: Inputs): Choices | undefined =>
  stored.get(settings.storageKey);

/**
 * A daily's stored choice is the date last played. If another day has been chosen since, that and the
 * date of choosing follow it, as in `2027-01-04 2027-01-02 2027-01-05`. The choice lasts until that day ends.
 */
function storedDay(state: Inputs, daily: PuzzleId): Day & { played: string } {
  const [played, chosen, chosenOn] = `${storedChoices(state)?.[variantOf(daily)] ?? ''}`.split(' ');
  if (!chosen) return { played, date: played };
  return { played, date: chosenOn >= state.today ? chosen : '', isChosen: chosen < state.today };
}

function dateOf(state: Inputs, daily: PuzzleId): string {
  const dates = [state.days[dayKey(state, daily)]?.date, storedDay(state, daily).date];
  // A puzzle in another time zone may have stored a date that has not begun in this one.
  return dates.filter(isDate).find((date) => date <= state.latest) ?? state.today;
}

/** An author's `date` is nobody's choice, so it is neither held nor stored. */
const withDay = (state: Inputs, id: PuzzleId, day?: Omit<Day, 'date'>): Inputs['days'] =>
  id.date && !state.settings.date
    ? { ...state.days, [dayKey(state, id)]: { ...day, date: id.date } }
    : state.days;

const dateChoice = ({ settings }: Inputs, id: PuzzleId, text = id.date): Choices =>
  id.date && !settings.date ? { [variantOf(id)]: text } : {};

function chosenDay(state: Inputs, id: PuzzleId): Choices {
  const { played } = storedDay(state, id);
  return dateChoice(state, id, id.date === played ? played : `${played} ${id.date} ${state.today}`);
}

/** Opens a puzzle, as far as the settings let it be picked. */
const turnTo = (state: Inputs, id: PuzzleId, day?: Omit<Day, 'date'>): Partial<Inputs> =>
  id.mode === 'fixed'
    ? {}
    : {
        picked: { ...state.picked, size: sizeName(id.shape), mode: id.mode },
        days: withDay(state, id, day),
      };

/** The size and the mode are stored together, so that two tabs cannot mix theirs. */
const pickerChoices = ({ sizes, modes, mode, id }: Setup): Choices => ({
  ...(sizes[1] && { size: sizeName(id.shape) }),
  ...(modes[1] && { mode }),
});

const takeLink = (state: Inputs, id: PuzzleId): Partial<Inputs> => ({
  ...turnTo(state, id, { isChosen: true }),
  link: { id, replaced: state.picked },
});

function onSetting(state: Selection, settings: Settings, name: SettingName): Partial<Inputs> {
  let { picked, days, link } = state;
  if (link && settings.storageKey !== state.settings.storageKey) {
    const { size, mode } = link.replaced ?? picked;
    [picked, days] = [
      { ...picked, size, mode },
      { ...days, [dayKey(state, link.id)]: undefined },
    ];
    link = null;
  }
  if (name === 'size') picked = { ...picked, size: settings.size && sizeName(settings.size) };
  // The player's stored switches outrank the page's first values, but not later ones.
  const isSwitch = name === 'arrows' || name === 'numbers' || name === 'coach';
  if (name === 'mode' || (isSwitch && state.hasOpened))
    picked = { ...picked, [name]: settings[name] };
  // The page's later size or mode is what to go back to, whichever it sets first of those and the key.
  if (link?.replaced && (name === 'size' || name === 'mode'))
    link = { ...link, replaced: { ...link.replaced, [name]: picked[name] } };
  const usedLink = settings.storageKey === state.settings.storageKey ? state.usedLink : '';
  const remembered = settings.save ? state.remembered : '';
  return { settings, picked, days, link, usedLink, remembered };
}

function onLoaded(state: Selection, attempt: Attempt, isCertain: boolean): Step {
  const { settings, today, link, setup } = state;
  const key = dayKey(state, setup.id);
  if (link?.replaced && link.id.mode === 'practice') {
    const start = startOf(link.id);
    const isOpen = idText(setup.id) === idText({ ...link.id, start: undefined });
    if (isOpen && !sameBoard(attempt.start, start))
      return [{}, { [isInProgress(attempt) ? 'ask' : 'show']: beginAttempt(start) }];
  }
  // A board is checked only as the player comes to it, so it never goes while they are looking.
  if (key === state.checked) return [];
  const isEarlier = `${setup.id.date}` < today && !settings.date && !state.days[key]?.isChosen;
  const stays =
    settings.resume === 'unfinished'
      ? attempt.moves > 0 && !isSolved(attempt.board)
      : isBegun(attempt);
  const givesWay = isEarlier && !stays && (isCertain || isBegun(attempt));
  return [
    { checked: key, ...(givesWay && { days: withDay(state, { ...setup.id, date: today }) }) },
  ];
}

function onMove(state: Selection): Step {
  const { settings, setup, slot } = state;
  if (state.remembered === slot.name || settings.board) return [];
  // What the author opens on is not the player's choice. A mode that is the only one is no choice at all.
  const isPlayers = !settings.size && !(settings.mode && setup.modes[1]);
  const day = { ...state.days[dayKey(state, setup.id)], isActedOn: true };
  return [
    { ...turnTo(state, setup.id, day), remembered: slot.name },
    { remember: { ...(isPlayers && pickerChoices(setup)), ...dateChoice(state, setup.id) } },
  ];
}

/** From here on, a link's day is like one that was chosen in the calendar. */
function onActed(state: Selection): Step {
  const { link, linkFault } = state;
  const usedLink = link ? idText(link.id) : state.usedLink;
  const isUnstored = !!link || (!!usedLink && !storedChoices(state)?.link);
  if (!isUnstored) return linkFault ? [{ linkFault: null }] : [];
  const remember = { link: usedLink, ...(link?.replaced && chosenDay(state, link.id)) };
  return [{ link: null, linkFault: null, usedLink }, { remember }];
}

function onPresence(state: Selection, isWatched: boolean): Partial<Inputs> {
  const { hiddenOn, today, settings } = state;
  if (!isWatched) return { hiddenOn: hiddenOn ?? today };
  // Another tab may have stored another board to come back to.
  const shown = { hiddenOn: null, remembered: '' };
  if (today <= (hiddenOn ?? today) || settings.resume !== 'unfinished') return shown;
  // A chosen day that has been played is, on a later day, like any other.
  const days = mapDays(state, (day) => (day.isActedOn ? { ...day, isChosen: false } : day));
  return { ...shown, days, checked: '' };
}

const mapDays = (
  { days }: Inputs,
  map: (day: Day, key: string) => Day | undefined,
): Inputs['days'] =>
  Object.fromEntries(Object.entries(days).map(([key, day]) => [key, day && map(day, key)]));

function step(state: Selection, event: SelectionEvent): Step {
  const { settings, today, picked, stored, link, setup } = state;
  switch (event.type) {
    case 'setting':
      return [onSetting(state, event.settings, event.name)];
    case 'open': {
      const hasNone = !settings.save && !storedChoices(state);
      return [
        {
          hasOpened: true,
          stored: hasNone ? new Map(stored).set(settings.storageKey, {}) : stored,
        },
      ];
    }
    case 'clock':
      return event.today === today && event.latest === state.latest
        ? []
        : [{ today: event.today, latest: event.latest }];
    case 'stored': {
      // Choices that arrive late may still change the board, unless the player has taken it up.
      const isGuess = (day: Day, key: string): boolean =>
        key.slice(key.indexOf(' ') + 1) === event.storageKey && !day.isChosen && !day.isActedOn;
      const days = mapDays(state, (day, key) => (isGuess(day, key) ? undefined : day));
      const checked = days[state.checked] ? state.checked : '';
      return [{ stored: new Map(stored).set(event.storageKey, event.choices), days, checked }];
    }
    case 'pick': {
      const changes = { picked: { ...picked, ...event.choices }, remembered: '' };
      return [changes, { remember: pickerChoices(derive({ ...state, ...changes }).setup) }];
    }
    case 'switch':
      return [{ picked: { ...picked, ...event.choices } }, { remember: event.choices }];
    case 'choose': {
      const day = event.id.date === today ? { isActedOn: true } : { isChosen: true };
      const remember = chosenDay(state, event.id);
      return [{ ...turnTo(state, event.id, day), remembered: '' }, { remember }];
    }
    case 'link': {
      const { id, isReload } = event;
      return [{ ...(isReload ? { link: { id } } : takeLink(state, id)), linkFault: null }];
    }
    case 'badLink':
      return [{ linkFault: event.fault }];
    case 'loaded': {
      const [changes, effects] = onLoaded(state, event.attempt, event.isCertain);
      // A link that was used on an earlier visit has been followed afresh, so a reload is to take it again.
      const isReused = link?.replaced && storedChoices(state)?.link === idText(link.id);
      return isReused
        ? [{ ...changes }, { ...effects, remember: { link: '' } }]
        : [changes, effects];
    }
    case 'move':
      return onMove(state);
    case 'acted':
      return onActed(state);
    case 'presence':
      return [onPresence(state, event.isWatched)];
    case 'elsewhere':
      return [{ remembered: '' }];
    case 'deleted':
      return [
        {
          ...UNCHOSEN,
          usedLink: link ? idText(link.id) : state.usedLink,
          picked: settings.board ? {} : { size: sizeName(setup.id.shape), mode: setup.mode },
          stored: new Map([...stored.keys()].map((key) => [key, {}])),
        },
      ];
  }
}

function derive(state: Inputs): Selection {
  const { settings, picked, link } = state;
  const choices = storedChoices(state);
  // A reload takes a link again only if the player had not acted on it.
  if (choices && link && !link.replaced && choices.link !== idText(link.id))
    return derive({ ...state, ...takeLink(state, link.id) });
  const setup = setUp(settings, [picked, choices], (daily) => dateOf(state, daily));
  return { ...state, setup, slot: slotOf(settings.storageKey, setup.id) };
}

const UNCHOSEN = { picked: {}, days: {}, link: null, linkFault: null, remembered: '', checked: '' };

export const initialSelection = (today: string): Selection =>
  derive({
    ...UNCHOSEN,
    settings: DEFAULTS,
    today,
    latest: today,
    usedLink: '',
    hasOpened: false,
    stored: new Map(),
    hiddenOn: null,
  });

export function select(before: Selection, event: SelectionEvent): [Selection, Effects] {
  const [changes, effects = {}] = step(before, event);
  if (!changes) return [before, effects];
  const state = derive({ ...before, ...changes });
  const { id } = state.setup;
  const { remember } = effects;
  const stored = storedDay(state, id);
  const choices = storedChoices(state);
  const isNewDay =
    choices && event.type !== 'setting' && state.days[dayKey(state, id)]?.date !== id.date;
  return [
    {
      ...state,
      ...(isNewDay && {
        days: withDay(state, id, { isChosen: stored.isChosen && stored.date === id.date }),
      }),
      ...(choices &&
        remember && {
          stored: new Map(state.stored).set(state.settings.storageKey, { ...choices, ...remember }),
        }),
    },
    effects,
  ];
}
