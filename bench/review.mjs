import { print, quantile } from './report.mjs';

async function scrub({
  puzzle,
  wander,
  followHints,
  control,
  find,
  until,
  nextFrame,
  written,
  visibleText,
}) {
  wander(puzzle, 10_000);
  await followHints(puzzle);
  await written();
  await new Promise((resolve) => setTimeout(resolve, 1500));
  const tasks = [];
  new PerformanceObserver((list) =>
    tasks.push(...list.getEntries().map(({ duration }) => duration)),
  ).observe({ type: 'longtask' });
  const start = performance.now();
  control(puzzle, 'Review').click();
  await until(() => /solution: \d/.test(visibleText(puzzle)));
  const opened = performance.now() - start;
  const [slider, frames] = [find(puzzle, '[type=range]'), []];
  for (let step = 0; step <= 10_000; step += 97) {
    await nextFrame();
    const before = performance.now();
    Object.assign(slider, { value: step }).dispatchEvent(new Event('input'));
    await scheduler.postTask(() => {}, { priority: 'user-blocking' });
    frames.push(performance.now() - before);
  }
  return { opened, frames, tasks, moves: puzzle.state.moves };
}

export async function benchReview(withPuzzle) {
  console.log(
    '\nReviewing a long game: until its graph and solution are there, a frame of scrubbing, and long tasks',
  );
  for (const size of [3, 4, 8]) {
    const { opened, frames, tasks, moves } = await withPuzzle(
      { attributes: `size=${size}` },
      (tab) => tab.run(scrub),
    );
    print(
      `${size} × ${size}, ${moves} moves`,
      `${opened.toFixed(0)} ms, ${quantile(frames, 0.5).toFixed(1)} ms, ${tasks.join(', ') || 'none'}`,
    );
  }
}
