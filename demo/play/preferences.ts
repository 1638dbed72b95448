// What the settings sheet remembers. It is in Web Storage, so that the theme is known before the first paint.

const KEY = 'slide-puzzle-play';
const DEFAULTS = {
  theme: 'auto',
  language: '',
  pushesLine: false,
  hasOwnMidnight: false,
  showsPhoto: false,
};

export type Preferences = typeof DEFAULTS;

export function recall(): Preferences {
  try {
    const stored = JSON.parse(localStorage[KEY]);
    const sound = Object.entries(DEFAULTS).map(([name, usual]) => [
      name,
      typeof stored[name] === typeof usual ? stored[name] : usual,
    ]);
    return Object.fromEntries(sound);
  } catch {
    return { ...DEFAULTS };
  }
}

export function remember(preferences: Preferences): void {
  try {
    localStorage[KEY] = JSON.stringify(preferences);
  } catch {
    // They last for this visit, and the game says that nothing is being saved.
  }
}
