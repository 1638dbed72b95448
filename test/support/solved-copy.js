import { DIRECTIONS, isSolved, moveGap, OPPOSITE, tileToward } from '../../src/engine/board.ts';
import { daysBefore } from '../../src/engine/dates.ts';
import { idText, startOf } from '../../src/engine/puzzle-id.ts';

/** Breadth first, which is quick on a board this small and this near its goal. */
function solutionOf(start) {
  for (const queue = [[start, '']]; ;) {
    const [board, slides] = queue.shift();
    if (isSolved(board)) return slides;
    for (const way of DIRECTIONS)
      if (tileToward(board, way) && way !== OPPOSITE[slides.at(-1)])
        queue.push([moveGap(board, way), slides + way]);
  }
}

/** A copy of progress. Each of `played` has a board's id and the slides that were made on it. */
export function copyWith(played, key = '') {
  const boards = played.map(([id, history]) => ({
    key,
    puzzle: idText(id),
    start: startOf(id).tiles,
    history,
    moves: history.length,
    hints: 0,
    restarted: null,
  }));
  return JSON.stringify({
    format: 'slide-puzzle',
    version: 1,
    open: { key: '', puzzle: 'practice.3x3' },
    boards,
  });
}

/** A copy in which the gentle daily is solved on that many days up to 24 December 2026. */
export function solvedCopy(days) {
  const played = Array.from({ length: days }, (_, back) => {
    const id = {
      mode: 'daily',
      shape: { columns: 3, rows: 2 },
      shuffle: 'light',
      date: daysBefore('2026-12-24', back),
    };
    return [id, solutionOf(startOf(id))];
  });
  return copyWith(played);
}
