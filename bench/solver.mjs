// Route lengths and search times, from seeded boards or from files of `{ id, tiles, optimal }`.
import { readFileSync } from 'node:fs';
import { cpus } from 'node:os';
import { basename } from 'node:path';
import { boardOf, moveGap } from '../src/engine/board.ts';
import { reachesGoal, routeAfter } from '../src/engine/route.ts';
import { scramble } from '../src/engine/scramble.ts';
import { square } from '../src/engine/shape.ts';
import { coachedSlides, sameStep, slidesOf, stepOf } from '../src/solver/coach.ts';
import { patternEstimate } from '../src/solver/patterns.ts';
import { betterRoute, firstRoute, refine } from '../src/solver/plan.ts';
import { NODES_PER_STEP } from '../src/solver/prove.ts';
import { allDistances } from '../test/support/oracles.js';
import { solveByBaseline } from './baseline.mjs';
import { mean, print, quantile, sum } from './report.mjs';

/** How many seeded boards of each size. None of these seeds was used for tuning. */
const SEEDED_COUNTS = { 3: 2000, 4: 100, 5: 20, 6: 40, 7: 30, 8: 30 };
/** One of the 17 boards of 4 × 4 that need 80 moves. */
const HARDEST = [0, 12, 9, 13, 15, 11, 10, 14, 3, 7, 2, 5, 4, 8, 6, 1];
/** The baseline takes seconds a board, so it gets only the first few of the seeded ones. */
const SEEDED_BASELINE_COUNT = 20;

const millions = (count) => `${(count / 1e6).toFixed(2)} M`;
const seconds = (ms) => `${(ms / 1000).toFixed(2)} s`;
const spread = (times) =>
  `median ${quantile(times, 0.5).toFixed(1)} ms, worst ${quantile(times, 1).toFixed(1)} ms`;

/** The times between yields, counted in steps of 0.1 ms. */
const pauses = [];

function timed(search) {
  const start = performance.now();
  for (let yields = 0, before = start; ; yields++) {
    const { done, value } = search.next();
    const now = performance.now();
    const tenths = Math.ceil(10 * (now - before));
    pauses[tenths] = (pauses[tenths] ?? 0) + 1;
    if (done) return { value, yields, ms: now - start };
    before = now;
  }
}

function printPauses() {
  let beyond = sum(pauses) / 1000;
  const usual = pauses.findLastIndex((count = 0) => (beyond -= count) < 0);
  console.log('\nBetween yields');
  print('99.9% within', `${usual / 10} ms`);
  print('longest', `${(pauses.length - 1) / 10} ms`);
}

let tableMs;

function buildTables() {
  const { value, ms } = timed(patternEstimate(square(4)));
  console.log('\nPattern tables');
  print('size', `${(value.costs.byteLength / 1e6).toFixed(2)} MB`);
  print('build', seconds(ms));
  return ms;
}

/** Plans one board as the game does: the first answer, then the background search to its end. */
function measure({ id, tiles, optimal }) {
  const board = boardOf(square(Math.sqrt(tiles.length)), tiles);
  const first = timed(firstRoute(board));
  const effort = { round: 0 };
  let [route, yields, backgroundMs] = [first.value, 0, 0];
  for (let found = route; found;) {
    route = found;
    if (!reachesGoal(board, route.slides)) throw new Error(`Board ${id}: the route is broken.`);
    const better = timed(betterRoute(board, route, effort));
    found = better.value;
    yields += better.yields;
    backgroundMs += better.ms;
  }
  if (route.shortest && route.slides.length !== (optimal ?? route.slides.length)) {
    throw new Error(`Board ${id}: proved ${route.slides.length}, but ${optimal} is listed.`);
  }
  return {
    id,
    tiles,
    shortest: optimal ?? (route.shortest ? route.slides.length : NaN),
    proved: route.shortest,
    firstLength: first.value.slides.length,
    finalLength: route.slides.length,
    firstMs: first.ms,
    backgroundMs,
    // A proof yields once a step, so this is its node count rounded up at the end of each pass.
    nodes: route.shortest && !first.value.shortest ? (yields + 1) * NODES_PER_STEP : 0,
  };
}

function compareWithBaseline(results) {
  let nodes = 0;
  const start = performance.now();
  for (const { id, tiles, finalLength } of results) {
    const found = solveByBaseline(tiles);
    if (found.length !== finalLength) throw new Error(`Board ${id}: the baseline disagrees.`);
    nodes += found.nodes;
  }
  const baselineMs = performance.now() - start;
  const ownMs = tableMs + sum(results.map((result) => result.firstMs + result.backgroundMs));
  print(
    'baseline',
    `${results.length} boards in ${seconds(baselineMs)}, mean ${millions(nodes / results.length)} nodes`,
  );
  print('solver', `${seconds(ownMs)} with first answers and table building`);
  print('speed-up', `${(baselineMs / ownMs).toFixed(1)}×`);
}

function printCoach(results) {
  const stepTimes = [];
  const lengths = results.map(({ tiles }) => {
    let board = boardOf(square(Math.sqrt(tiles.length)), tiles);
    const slides = timed(coachedSlides(board)).value;
    for (let made = 0, last; made < slides.length; board = moveGap(board, slides[made++])) {
      const start = performance.now();
      const step = stepOf(board);
      if (last && sameStep(last, step)) continue;
      slidesOf(board, (last = step));
      stepTimes.push(performance.now() - start);
    }
    return slides.length;
  });
  const ratio = sum(lengths) / sum(results.map(({ shortest }) => shortest));
  const moves = `${mean(lengths).toFixed(1)} moves${ratio ? `, ${ratio.toFixed(2)} × shortest` : ''}`;
  print(
    'coach',
    `${moves}; 95% of steps with their slides in ${quantile(stepTimes, 0.95).toFixed(2)} ms`,
  );
}

function report(title, boards, baselineCount) {
  const size = Math.sqrt(boards[0].tiles.length);
  if (size === 4) tableMs ??= buildTables();
  console.log(`\n${title}: ${boards.length} boards of ${size} × ${size}`);
  const results = boards.map(measure);
  const column = (name, rows = results) => rows.map((result) => result[name]);
  const lengths = (name) => {
    const ratio = sum(column(name)) / sum(column('shortest'));
    return `${mean(column(name)).toFixed(1)} moves${ratio ? `, ${ratio.toFixed(3)} × shortest` : ''}`;
  };
  const proved = results.filter((result) => result.proved);
  print('first answer', `${lengths('firstLength')}; ${spread(column('firstMs'))}`);
  printCoach(results);
  if (size === 3) return;
  print('after background', `${lengths('finalLength')}; ${spread(column('backgroundMs'))}`);
  print('proved', `${proved.length} of ${results.length}`);
  if (size !== 4 || !proved.length) return;
  const nodes = column('nodes', proved);
  print('proof nodes', `mean ${millions(mean(nodes))}, most ${millions(quantile(nodes, 1))}`);
  // What the pattern tables cannot prove, the baseline would never finish.
  if (baselineCount) compareWithBaseline(proved.slice(0, baselineCount));
}

/** The background search runs to its end at every position, which is the most that it can cost. */
function followEveryHint() {
  let board = boardOf(square(4), HARDEST);
  let route = timed(firstRoute(board)).value;
  const effort = { round: 0 };
  const costs = [];
  while (route.slides) {
    const { value, ms } = timed(refine(board, route, undefined, effort));
    costs.push({ ms, spent: effort.spent });
    [board, route] = [moveGap(board, value.slides[0]), routeAfter(value, value.slides[0])];
  }
  console.log(`\nFollowing all ${costs.length} hints on an 80-move 4 × 4`);
  print('the first position', `${millions(costs[0].spent)} nodes, ${seconds(costs[0].ms)}`);
  print('in all', `${millions(effort.spent)} nodes, ${seconds(sum(costs.map(({ ms }) => ms)))}`);
}

function seededBoards(size) {
  return Array.from({ length: SEEDED_COUNTS[size] }, (_, id) => {
    const { tiles } = scramble(square(size), `bench ${size} ${id}`);
    return { id, tiles, optimal: size === 3 ? allDistances(3, 3).get(tiles.join('')) : undefined };
  });
}

export function benchSolver(boardFiles = []) {
  console.log(`Solver, on Node ${process.versions.node} and ${cpus()[0]?.model}`);
  const cold = timed(firstRoute(scramble(square(8), 'bench cold')));
  print('cold first answer', `${cold.ms.toFixed(1)} ms on 8 × 8`);
  for (const file of boardFiles) {
    const boards = JSON.parse(readFileSync(file, 'utf8'));
    for (const cells of new Set(boards.map(({ tiles }) => tiles.length))) {
      const ofOneSize = boards.filter(({ tiles }) => tiles.length === cells);
      report(basename(file), ofOneSize, Infinity);
    }
  }
  if (!boardFiles.length) {
    for (const size of Object.keys(SEEDED_COUNTS).map(Number)) {
      report('Seeded', seededBoards(size), SEEDED_BASELINE_COUNT);
    }
    followEveryHint();
  }
  printPauses();
}
