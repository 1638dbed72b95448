// The type of every `slide-puzzle/locales/<tag>` entry: importing one registers it.
export {};
