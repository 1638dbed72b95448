// What the page remembers. It is in Web Storage, so that the theme is known before the first paint.

const KEY = 'slide-puzzle-play';

export const SIZES = ['3', '4', '5', '6', '7', '8'];

const DEFAULTS = {
  theme: 'auto',
  language: '',
  textSize: 'usual',
  pushesLine: false,
  hasOwnMidnight: true,
  showsScenes: true,
  /** It outranks the scenes while there is a photo. */
  showsPhoto: false,
  /** Changes with the photo and its crop, so that other tabs read it again. */
  photoEdition: '',
  isGentle: false,
  /** While these are empty, the game opens as it remembers. */
  size: '',
  mode: '',
};

export type Preferences = typeof DEFAULTS;

/** Another tab's choice of these does not take this tab's board away. */
const OWN_TO_A_TAB = ['isGentle', 'size', 'mode'];

function recall(): Preferences {
  try {
    // Settings from 1.2.0 are those of someone who plays with numbers.
    const stored = { showsScenes: false, ...JSON.parse(localStorage[KEY]) };
    const sound = Object.entries(DEFAULTS).map(([name, usual]) => [
      name,
      typeof stored[name] === typeof usual ? stored[name] : usual,
    ]);
    return Object.fromEntries(sound);
  } catch {
    return { ...DEFAULTS };
  }
}

let lastStored = recall();

/** This tab's. */
export const preferences: Readonly<Preferences> = { ...lastStored };

export const watchers = new Set<() => void>();

/** Changes this tab alone. */
export function adopt(changes: Partial<Preferences>): void {
  Object.assign(preferences, changes);
  for (const notify of watchers) notify();
}

/** The player's own, without whatever this tab alone has adopted. */
export const ownPreferences = (): Preferences => ({
  ...lastStored,
  size: lastStored.size || SIZES[0],
  mode: lastStored.mode || 'daily',
});

/** Takes in what other tabs have changed. */
export function catchUp(): void {
  const before: Record<string, unknown> = lastStored;
  const changes = Object.entries((lastStored = recall())).filter(
    ([name, value]) => value !== before[name] && !OWN_TO_A_TAB.includes(name),
  );
  if (changes.length) adopt(Object.fromEntries(changes));
}

export function change(changes: Partial<Preferences>): void {
  catchUp();
  try {
    const text = JSON.stringify({ ...lastStored, ...changes });
    if (text !== localStorage[KEY]) localStorage[KEY] = text;
    lastStored = recall();
  } catch {
    // They last for this visit, and the game says that nothing is being saved.
  }
  adopt(changes);
}
