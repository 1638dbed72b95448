import { css } from 'lit';

export const boardStyles = css`
  [part='board'] {
    --_cell: calc(100cqw / var(--_side));
    /* Never used in calc(), where an author's plain 0 would be an error. */
    --_seam: var(--slide-puzzle-spacing, calc(var(--_cell) * 0.07));
    --_slide: transform var(--slide-puzzle-duration, 120ms) cubic-bezier(0.2, 0.7, 0.3, 1);

    position: relative;
    isolation: isolate;
    width: calc(100% * var(--_columns) / var(--_side));
    aspect-ratio: var(--_columns) / var(--_rows);
    margin-inline: auto;
    border-radius: calc(var(--_radius) * 1.4);
    background: var(--_tray);
    box-shadow:
      inset 0 2px 6px #0003,
      inset 0 0 0 1px #0001;
  }

  /* Each move restyles a few tiles, and var() is slow, so they inherit what they can from here. */
  [part='board'] > div {
    position: absolute;
    inset: var(--_seam) 0 0 var(--_seam);
    margin: 0.6cqw;
    padding: 0 var(--_seam) var(--_seam) 0;
    border-radius: min(var(--_radius), var(--_cell) * 0.2);
    color: var(--_numeral);
    font-size: calc(var(--_cell) * 0.38 + 2px);
    font-variant-numeric: lining-nums tabular-nums;
    font-weight: 650;
    line-height: 1;
    transition: var(--_slide);
    contain: size layout;
  }

  puzzle-tile,
  slide-puzzle-tile {
    position: absolute;
    top: 0;
    left: 0;
    width: calc(100% / var(--_columns));
    height: calc(100% / var(--_rows));
    padding: inherit;
    border-radius: inherit;
    transition: inherit;
    contain: size layout;
  }

  .held {
    transition: none;
  }

  [part='board'] :focus-within {
    z-index: 1;
  }

  [part~='tile'] {
    position: relative;
    display: block;
    width: 100%;
    height: 100%;
    padding: 0;
    border: 0;
    border-radius: inherit;
    background: var(--_tile);
    box-shadow:
      inset 0 1px #fff2,
      inset 0 -0.075em #00000014,
      0 1px 3px #0004;
    white-space: nowrap;
  }

  /* A movable tile takes the drag, and leaves the pinch to the page. */
  [part~='tile-movable'] {
    cursor: pointer;
    touch-action: pinch-zoom;
  }

  [part~='tile-placed'] {
    background: linear-gradient(var(--_tint) 0 0), var(--_tile);
    color: var(--slide-puzzle-tile-color, var(--_strong));
  }

  [part~='tile']:focus-visible {
    outline-width: 3px;
    outline-offset: 1px;
  }

  [part~='tile-hinted']::after {
    content: '';
    position: absolute;
    inset: 0;
    border: calc(var(--_cell) * 0.02 + 1.5px) solid var(--_hint);
    border-radius: inherit;
  }

  /* The arrow sits on the edge that faces the gap. */
  .arrow {
    position: absolute;
    z-index: 2;
    inset: 0;
    width: max(30%, 15px);
    height: max(30%, 15px);
    margin: auto;
    border-radius: 50%;
    background: var(--_hint);
    fill: none;
    stroke: Canvas;
    stroke-width: 2.5;
    stroke-linecap: round;
    stroke-linejoin: round;
    pointer-events: none;
    transform: rotate(var(--_turn, 0deg)) translateX(calc(var(--_cell) * 0.46));
  }

  .arrow.U {
    --_turn: 90deg;
  }

  .arrow.R {
    --_turn: 180deg;
  }

  .arrow.D {
    --_turn: 270deg;
  }

  .finished [part~='tile'] {
    animation: bow 0.45s calc(0.15s + var(--_diagonal) * 0.2s / var(--_side)) ease-in-out;
  }

  @keyframes bow {
    40% {
      transform: scale(0.93);
    }
  }

  button canvas,
  [part='goal'] canvas {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    border-radius: inherit;
    pointer-events: none;
  }

  .pictured [part~='tile'] {
    background: var(--_tile);
  }

  /* A solid badge with a rim reads on any picture. */
  .pictured .numeral {
    position: absolute;
    top: 6%;
    left: 6%;
    min-width: 1.6em;
    padding: 0.25em 0.3em;
    border-radius: 0.5em;
    background: #1c1c1c;
    box-shadow: 0 0 0 1px #fff9;
    color: #fff;
    font-size: calc(var(--_cell) * 0.075 + 7px);
  }

  .unnumbered .numeral {
    display: none;
  }

  .pictured [part~='tile-hinted']::after {
    box-shadow: inset 0 0 0 2px Canvas;
  }

  /* The seams close, and the whole picture brings the last piece with it. */
  .finished.pictured [part~='tile'] {
    border-radius: 0;
    box-shadow: none;
    animation: none;
    transition: 0.4s 0.15s;
  }

  .finished.pictured > div {
    inset: 0;
    overflow: hidden;
    margin: 2cqw;
    border-radius: var(--_radius);
    transition: 0.4s 0.15s;
  }

  .finished.pictured > div > * {
    padding: 0;
    border-radius: 0;
    transition:
      var(--_slide),
      padding 0.4s 0.15s;
  }

  .finished > canvas {
    position: absolute;
    z-index: 2;
    inset: 2cqw;
    width: calc(100% - 4cqw);
    height: calc(100% - 4cqw);
    border-radius: var(--_radius);
    background: var(--_tile);
    pointer-events: none;
    animation: appear 0.5s 0.35s backwards;
  }

  @keyframes appear {
    from {
      opacity: 0;
    }
  }

  [part='goal'] {
    position: relative;
    display: grid;
    grid-template: repeat(var(--_rows), 1fr) / repeat(var(--_columns), minmax(0, 1fr));
    gap: calc(9px / var(--_side));
    width: calc(116px * var(--_columns) / var(--_side) + 8px);
    height: calc(116px * var(--_rows) / var(--_side) + 8px);
    padding: 4px;
    border-radius: calc(var(--_radius) * 0.7);
    background: var(--_tray);
    font-size: calc(4px + 36px / var(--_side));
    font-weight: 600;
    line-height: 1;
    white-space: nowrap;
  }

  [part='goal'] span {
    display: grid;
    place-content: center;
    border-radius: calc(var(--_radius) / var(--_side));
    background: var(--_tile);
    color: var(--_numeral);
  }

  @media (forced-colors: active) {
    [part='board'],
    [part='goal'],
    [part='goal'] span {
      border: 1px solid;
    }

    [part~='tile'] {
      border: 2px solid ButtonText;
      color: ButtonText;
    }

    [part~='tile']:focus-visible {
      outline-style: dashed;
    }

    [part~='tile-hinted']::after {
      border-color: Highlight;
    }

    .arrow {
      forced-color-adjust: none;
      background: Highlight;
      stroke: HighlightText;
    }
  }
`;
