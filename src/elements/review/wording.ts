import { OPPOSITE, tileToward, type Direction } from '../../engine/board.ts';
import type { Frame } from '../../game/review.ts';
import type { Messages } from '../../messages/en.ts';
import { sentences } from '../widgets/view.ts';

export const highestOf = (distances: readonly number[]): number =>
  distances.reduce((highest, distance) => Math.max(highest, distance), 0);

/** The two lengths, with no verdict on them. */
export function lengthsText({ game, solution }: Frame, messages: Messages): string {
  const mine = messages.reviewMine(messages.moveCount(game.route?.slides.length ?? 0));
  if (!solution) return `${mine} ${messages.searching}`;
  const wording = solution.shortest ? messages.reviewShortest : messages.reviewUnproved;
  return `${mine} ${wording(messages.moveCount(solution.slides.length))}`;
}

export function distanceText({ line, step, isExact }: Frame, messages: Messages): string {
  if (!line.distances) return '';
  return (isExact ? messages.reviewLeft : messages.reviewAway)(line.distances[step]);
}

/** What the graph shows, in words. */
export function gistText({ game: { distances }, isExact }: Frame, messages: Messages): string {
  if (!distances) return '';
  const highest = highestOf(distances);
  return sentences(
    isExact ? messages.graphExact : messages.graphRough,
    highest > distances[0]
      ? messages.graphPeak(distances[0], highest, distances.indexOf(highest))
      : messages.graphFalls(distances[0]),
  );
}

export function stepText({ line: { route }, step }: Frame, messages: Messages): string {
  return route ? messages.solutionStep(step, route.slides.length) : messages.searching;
}

export function spokenFrame(frame: Frame, messages: Messages): string {
  const {
    line: { kind, route },
    step,
    board,
    isPlaying,
  } = frame;
  const solution = route?.shortest ? messages.solutionShortest : messages.solutionUnproved;
  if (!route) return messages.searching;
  if (isPlaying || !step)
    return `${messages.replay}. ${kind === 'game' ? messages.replayMine : solution} ${stepText(frame, messages)}`;
  return sentences(
    messages.moved(tileToward(board, OPPOSITE[route.slides[step - 1] as Direction]) as number),
    stepText(frame, messages),
    step === route.slides.length && messages.replayEnded,
  );
}
