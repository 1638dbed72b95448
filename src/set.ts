// `slide-puzzle/set`: the game, and the set around it.

export * from './index.ts';
export * from './set/index.ts';
