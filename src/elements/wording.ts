// Sentences that are both shown and spoken.

import { GAP, rowsOf, slidesTo, type Board, type Direction } from '../engine/board.ts';
import type { Frame } from '../game/replay.ts';
import type { Outcome } from '../game/snapshot.ts';
import type { Hint } from '../game/state.ts';
import type { Messages, Way } from '../messages/en.ts';

export const WAYS: Readonly<Record<Direction, Way>> = { U: 'up', R: 'right', D: 'down', L: 'left' };
/** A tile goes the opposite way to the gap. */
export const TILE_WAYS: Readonly<Record<Direction, Way>> = {
  U: 'down',
  R: 'left',
  D: 'up',
  L: 'right',
};

export function hintText({ tile, shortest }: Hint, board: Board, messages: Messages): string {
  const way = TILE_WAYS[slidesTo(board, tile) as Direction];
  return `${messages.hintSlide(tile, way)} ${shortest ? messages.hintShortest : messages.hintUnproved}`;
}

export function replayText({ kind, route, step }: Frame, messages: Messages): string {
  if (!route) return messages.searching;
  const solution = route.shortest ? messages.solutionShortest : messages.solutionUnproved;
  return `${kind === 'game' ? messages.replayMine : solution} ${messages.solutionStep(step, route.slides.length)}`;
}

export const rowTexts = (board: Board, messages: Messages): string[] =>
  rowsOf(board).map((tiles, row) =>
    messages.row(row + 1, tiles.map((tile) => (tile === GAP ? messages.gap : tile)).join(', ')),
  );

export const positionText = (board: Board, messages: Messages): string =>
  `${rowTexts(board, messages).join('. ')}.`;

export function outcomeText(outcome: Outcome, messages: Messages): string {
  if (typeof outcome === 'number') return messages.copyLoaded(outcome);
  return outcome.startsWith('copy') ? messages.copyRefused(messages[outcome]) : messages[outcome];
}
