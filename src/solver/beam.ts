import { DIRECTIONS, GAP, gapOf, type Board } from '../engine/board.ts';
import { exitsOf } from './grid.ts';
import type { Search } from './search.ts';
import { CONFLICT_POINTS, prepareStage, type Aim, type Stage } from './stage.ts';

const POSITIONS_PER_STEP = 512;
/** Scores count from the last layer's best, which is put in the middle of this range. */
const SCORE_RANGE = 2048;

/**
 * A position is a record of 32-bit words. Its link is its parent's place in the layer before, times
 * four, plus the way the gap went. A candidate has only the first three words:
 * many never need a board.
 */
const SCORE = 0;
const HASH = 1;
const LINK = 2;
const GAP_CELL = 3;
const BOARD = 4;
const CANDIDATE_WORDS = 3;

/** The positions kept at one depth, as words for copying and as bytes for reading tiles. */
interface Layer {
  readonly words: Int32Array;
  readonly bytes: Uint8Array;
}

interface Beam {
  readonly stage: Stage;
  readonly exits: Int32Array;
  readonly recordWords: number;
  readonly candidates: Int32Array;
  /** How many candidates have each score. */
  readonly tally: Int32Array;
  /** Hashes met lately. A newer one overwrites an older one, which at worst lets a repeat in. */
  readonly seen: Int32Array;
  candidateCount: number;
  keptCount: number;
  /** Candidates under this score are kept, and so are `ties` of those that have it. */
  cutOff: number;
  ties: number;
  best: number;
}

function makeLayer(length: number): Layer {
  const words = new Int32Array(length);
  return { words, bytes: new Uint8Array(words.buffer) };
}

/** Scores the slides from some positions of a layer. Gives the link to the goal, or else -1. */
function expand(beam: Beam, { words, bytes }: Layer, first: number): number {
  const { exits, recordWords, candidates, tally, seen } = beam;
  const { columns, rows, costs, keys, homeLines, goalHash } = beam.stage;
  const end = Math.min(beam.keptCount, first + POSITIONS_PER_STEP);
  const seenMask = seen.length - 1;
  let count = beam.candidateCount;
  for (let parent = first; parent < end; parent++) {
    const record = parent * recordWords;
    const board = 4 * (record + BOARD);
    const gap = words[record + GAP_CELL];
    const link = words[record + LINK];
    const back = link < 0 ? -1 : (link & 3) ^ 2;
    for (let way = 0; way < 4; way++) {
      const cell = exits[4 * gap + way];
      if (cell < 0 || way === back) continue;
      const tile = bytes[board + cell];
      const hash = words[record + HASH] ^ keys[64 * tile + cell] ^ keys[64 * tile + gap];
      if (hash === goalHash) return 4 * parent + way;
      const hashWithGap = hash ^ keys[cell];
      if (seen[hashWithGap & seenMask] === hashWithGap) continue;
      seen[hashWithGap & seenMask] = hashWithGap;

      let score = words[record + SCORE] + costs[64 * tile + gap] - costs[64 * tile + cell];
      // Conflicts change only when the tile enters or leaves its home row or column.
      const axis = way & 1;
      const line = homeLines[64 * axis + tile];
      const enters = line === (axis ? gap % columns : (gap / columns) | 0);
      if (enters || line === (axis ? cell % columns : (cell / columns) | 0)) {
        const own = enters ? gap : cell;
        const change = enters ? CONFLICT_POINTS : -CONFLICT_POINTS;
        let at = axis ? line : line * columns;
        for (let left = axis ? rows : columns; left; left--, at += axis ? columns : 1) {
          const other = bytes[board + at];
          const inLine = +(homeLines[64 * axis + other] === line);
          const reversed = ((other - tile) * (at - own)) >>> 31;
          score += change * (inLine & reversed);
        }
      }
      score = Math.max(0, Math.min(SCORE_RANGE - 1, score));
      tally[score]++;
      const candidate = CANDIDATE_WORDS * count++;
      candidates[candidate + SCORE] = score;
      candidates[candidate + HASH] = hash;
      candidates[candidate + LINK] = 4 * parent + way;
    }
  }
  beam.candidateCount = count;
  return -1;
}

/** Finds from the tally which scores fill the width, so that nothing has to be sorted. */
function rank(beam: Beam, width: number): void {
  const { tally } = beam;
  let score = 0;
  while (!tally[score]) score++;
  beam.best = score;
  for (; score < SCORE_RANGE && tally[score] < width; score++) width -= tally[score];
  beam.cutOff = score;
  beam.ties = width;
  tally.fill(0);
}

/** Puts those of some candidates that make the cut into the next layer. */
function keep(
  beam: Beam,
  parents: Int32Array,
  next: Layer,
  links: Uint16Array,
  first: number,
): void {
  const { exits, recordWords, candidates, cutOff, best } = beam;
  const { words, bytes } = next;
  const end = Math.min(beam.candidateCount, first + POSITIONS_PER_STEP);
  for (let index = first; index < end; index++) {
    const candidate = CANDIDATE_WORDS * index;
    const score = candidates[candidate + SCORE];
    if (score > cutOff || (score === cutOff && beam.ties-- <= 0)) continue;
    const link = (links[beam.keptCount] = candidates[candidate + LINK]);
    const parent = (link >> 2) * recordWords;
    const record = beam.keptCount++ * recordWords;
    const gap = parents[parent + GAP_CELL];
    const cell = exits[4 * gap + (link & 3)];
    words[record + SCORE] = score - best + SCORE_RANGE / 2;
    words[record + HASH] = candidates[candidate + HASH];
    words[record + LINK] = link;
    words[record + GAP_CELL] = cell;
    for (let word = BOARD; word < recordWords; word++)
      words[record + word] = parents[parent + word];
    const board = 4 * (record + BOARD);
    bytes[board + gap] = bytes[board + cell];
    bytes[board + cell] = GAP;
  }
}

/**
 * Breadth-first search that keeps only the `width` best positions at each depth: at most 16,384,
 * for a link to fit in 16 bits. Gives null if it dies out or gets too deep. The goal is known by its
 * hash, so once in a long while the slides end somewhere else.
 */
export function* beamSearch(
  start: Board,
  aim: Aim,
  width: number,
  maxDepth: number,
): Search<string | null> {
  const stage = yield* prepareStage(start, aim);
  const recordWords = BOARD + Math.ceil(start.tiles.length / 4);
  const beam: Beam = {
    stage,
    exits: exitsOf(start),
    recordWords,
    candidates: new Int32Array(4 * CANDIDATE_WORDS * width),
    tally: new Int32Array(SCORE_RANGE),
    seen: new Int32Array(16 << (32 - Math.clz32(width))),
    candidateCount: 0,
    keptCount: 1,
    cutOff: 0,
    ties: 0,
    best: 0,
  };
  let layer = makeLayer(width * recordWords);
  let next = makeLayer(width * recordWords);
  layer.words.set([SCORE_RANGE / 2, stage.startHash, -1, gapOf(start)]);
  layer.bytes.set(start.tiles, 4 * BOARD);

  /** Each layer's links, the latest first. */
  const trail: Uint16Array[] = [];
  while (trail.length < maxDepth) {
    beam.candidateCount = 0;
    for (let first = 0; first < beam.keptCount; first += POSITIONS_PER_STEP) {
      let link = expand(beam, layer, first);
      if (link >= 0) {
        let slides: string = DIRECTIONS[link & 3];
        for (const links of trail) {
          link = links[link >> 2];
          slides = DIRECTIONS[link & 3] + slides;
        }
        return slides;
      }
      yield;
    }
    if (!beam.candidateCount) break;
    rank(beam, width);
    trail.unshift(new Uint16Array(width));
    beam.keptCount = 0;
    for (let first = 0; first < beam.candidateCount; first += POSITIONS_PER_STEP) {
      keep(beam, layer.words, next, trail[0], first);
      yield;
    }
    [layer, next] = [next, layer];
  }
  return null;
}
