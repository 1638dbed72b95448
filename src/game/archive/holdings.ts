// What the store has and what an embed has in hand, as one list.

import { isBegun, outranks } from '../../engine/attempt.ts';
import { marksOf, united } from '../../storage/marks.ts';
import { nameOf, type Holding, type Sliced } from '../../storage/store.ts';
import type { Shelf } from '../shelf.ts';
import type { BoardProgress } from '../state.ts';

/** What an embed has shown is what the player last saw, so it goes before what is stored. */
export function* withHand(
  stored: readonly Holding[],
  { waiting, opened }: Shelf,
): Sliced<Holding[]> {
  const holdings = new Map<string, Holding>();
  for (const list of [stored, waiting, opened]) {
    for (const { place, attempt, marks, isUnreadable } of list) {
      const before = holdings.get(nameOf(place));
      const wins = attempt && (list === opened || outranks(attempt, before?.attempt));
      holdings.set(nameOf(place), {
        place,
        attempt: wins ? attempt : before?.attempt,
        marks: united(before?.marks ?? [], marks, marksOf(attempt)),
        isUnreadable: isUnreadable || before?.isUnreadable,
      });
      yield;
    }
  }
  return [...holdings.values()];
}

export const isPlayed = ({ attempt, marks }: Holding): boolean =>
  marks.length > 0 || (!!attempt && isBegun(attempt));

export function progressOf({ place: { storageKey, id }, attempt, marks }: Holding): BoardProgress {
  const start = attempt?.start.tiles ?? marks[marks.length - 1].split('-').map(Number);
  return {
    storageKey,
    size: id.shape.columns,
    rows: id.shape.rows,
    mode: id.mode,
    shuffle: id.shuffle ?? 'full',
    date: id.date ?? null,
    start: [...start],
    moves: attempt?.moves ?? 0,
    hints: attempt?.hints ?? 0,
    solved: marks.length > 0,
  };
}
