// Copies and lists of progress, with years of dailies behind them.

import { DIRECTIONS, moveGap, OPPOSITE } from '../src/engine/board.ts';
import { utcDate } from '../src/engine/dates.ts';
import { startOf } from '../src/engine/puzzle-id.ts';
import { square } from '../src/engine/shape.ts';
import { copyWith } from '../test/support/solved-copy.js';
import { print, quantile } from './report.mjs';

/** A copy with a 3 × 3 and a 4 × 4 of 100 moves for each day. */
function copyOf(days) {
  const played = Array.from({ length: 2 * days }, (_, index) => {
    const date = utcDate(Date.UTC(2016, 0, 1 + (index >> 1)));
    const id = { mode: 'daily', shape: square(3 + (index % 2)), date };
    const start = startOf(id);
    const way = DIRECTIONS.find((direction) => moveGap(start, direction) !== start);
    return [id, (way + OPPOSITE[way]).repeat(50)];
  });
  return copyWith(played, 'years');
}

async function measure({ puzzle, wander, written, nextFrame }, address) {
  const text = await (await fetch(address)).text();
  const tasks = [0];
  new PerformanceObserver((list) =>
    tasks.push(...list.getEntries().map(({ duration }) => duration)),
  ).observe({ type: 'longtask' });
  const timed = async (work) => {
    const start = performance.now();
    await work();
    return performance.now() - start;
  };
  wander(puzzle, 1);
  await written();
  let boards;
  const load = await timed(async () => (boards = await puzzle.importProgress(text)));
  const save = await timed(() => puzzle.exportProgress());
  await nextFrame();
  const lists = [];
  while (lists.length < 200) lists.push(await timed(() => puzzle.listProgress()));
  return { boards, load, save, lists, longest: Math.max(...tasks) };
}

export async function benchCopies(withPuzzle, site) {
  console.log(
    '\nA copy of dailies: loading it, saving it, the longest task, and then listProgress for another key',
  );
  for (const years of [0, 1, 10]) {
    const address = site.add('/copy.json', copyOf(365 * years));
    const { boards, load, save, lists, longest } = await withPuzzle({ attributes: '' }, (tab) =>
      tab.run(measure, address),
    );
    const task = longest ? `${longest} ms` : 'under 50 ms';
    print(
      `${boards} boards`,
      `${load.toFixed(0)} ms, ${save.toFixed(0)} ms, ${task}; ${quantile(lists, 0.5).toFixed(1)} ms`,
    );
  }
}
