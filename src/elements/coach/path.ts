import { html, type TemplateResult } from 'lit';
import { gapOf, type Board } from '../../engine/board.ts';
import { columnOf, neighbour, rowOf } from '../../engine/shape.ts';

/** In a cell's shorter sides. The line stops this short of a numeral, and goes on beyond it. */
const AROUND_NUMERAL = 0.29;
const HEAD = 0.13;

/** The gap's way: a line from a dot in the gap, through the tiles that it passes, to an arrowhead. */
export function path(
  board: Board,
  way: string,
  aspect: number,
  isPictured: boolean,
): TemplateResult {
  const cellAspect = (aspect * board.rows) / board.columns;
  const [width, height] = [Math.max(cellAspect, 1), Math.max(1 / cellAspect, 1)];
  const centreOf = (cell: number): number[] => [
    (columnOf(cell, board) + 0.5) * width,
    (rowOf(cell, board) + 0.5) * height,
  ];
  const clear = isPictured ? 0 : AROUND_NUMERAL;
  let cell = gapOf(board);
  const [x, y] = centreOf(cell);
  let line = '';
  [...way].forEach((slide, index) => {
    const [from, to] = [centreOf(cell), centreOf((cell = neighbour(cell, slide, board)))];
    const [across, down] = [0, 1].map((axis) => Math.sign(to[axis] - from[axis]));
    const isLast = index === way.length - 1;
    const [lead, short] = [index ? clear : 0, isLast ? AROUND_NUMERAL : clear];
    line += `M${from[0] + across * lead} ${from[1] + down * lead}L${to[0] - across * short} ${to[1] - down * short}`;
    const [back, side] = [-HEAD * (across + down), HEAD * (across - down)];
    if (isLast) line += `m${back} ${side}l${-back} ${-side}l${-side} ${back}`;
  });
  return html`<svg
    part="path"
    viewBox="0 0 ${board.columns * width} ${board.rows * height}"
    preserveAspectRatio="none"
  >
    <path class="halo" d=${line} />
    <path d=${line} />
    <circle cx=${x} cy=${y} r="0.1" />
  </svg>`;
}
