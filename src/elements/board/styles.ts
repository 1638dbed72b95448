import { css } from 'lit';

export const boardStyles = css`
  [part='board'] {
    /* A cell's shorter side. */
    --_cell: min(100cqw / var(--_columns), 100cqw / var(--_aspect) / var(--_rows));
    /* Never used in calc(), where an author's plain 0 would be an error. */
    --_seam: var(--slide-puzzle-spacing, calc(var(--_cell) * 0.065));
    --_slide: transform var(--slide-puzzle-duration, 120ms) cubic-bezier(0.2, 0.7, 0.3, 1);

    position: relative;
    isolation: isolate;
    /* The row above it gives its date. */
    scroll-margin-top: 56px;
    aspect-ratio: var(--_aspect);
    border-radius: min(var(--_radius) * 1.5, var(--_cell) * 0.3);
    background: var(--_tray);
    box-shadow:
      inset 0 3px 8px #0004,
      inset 0 0 0 1px #0001;
  }

  /* Each move restyles a few tiles, and var() is slow, so they inherit what they can from here. */
  .tiles {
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

  .tiles > * {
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

  .tiles > .held {
    transition: none;
  }

  .tiles > :focus-within,
  .tiles > .marked {
    z-index: 1;
  }

  [part~='tile'] {
    position: relative;
    display: block;
    width: 100%;
    height: 100%;
    padding: 0;
    border-width: 0;
    border-radius: inherit;
    background: var(--_tile);
    box-shadow:
      inset 0 1px #fff2,
      inset 0 -0.09em #0000001c,
      0 1px 1px #0003,
      0 2px 5px #0002;
    white-space: nowrap;
  }

  /* A movable tile takes the drag, and leaves the pinch to the page. */
  [part~='tile-movable'] {
    cursor: pointer;
    touch-action: pinch-zoom;
  }

  [part~='tile-placed'] {
    color: var(--slide-puzzle-tile-color, var(--_strong));
  }

  /* A double line, which neither a hint nor the coach draws. */
  [part~='tile']:focus-visible {
    outline: 6px double var(--_ink);
    outline-offset: 0;
  }

  .numeral {
    position: relative;
  }

  [part~='tile-placed']::before,
  [part~='tile-hinted']::after {
    content: '';
    position: absolute;
    inset: 0;
    border-radius: inherit;
  }

  /* A tile that is home takes a little of the accent, and all of it on the win. */
  [part~='tile-placed']::before {
    background: var(--_strong);
    box-shadow:
      inset 0 1px #fff4,
      inset 0 -0.09em #0003;
    opacity: 0.09;
  }

  .finished [part~='tile']::before {
    opacity: 1;
  }

  .finished .numeral {
    color: Canvas;
    text-shadow: none;
  }

  .finished [part~='tile']::before,
  .finished .numeral {
    transition: 0.25s calc(0.1s + var(--_diagonal) * 0.25s / var(--_side));
  }

  [part~='tile-hinted']::after {
    border-width: calc(var(--_cell) * 0.02 + 1.5px);
    border-style: solid;
    border-color: var(--_hint);
  }

  /* The arrow sits on the edge that faces the gap. */
  .arrow {
    position: absolute;
    top: 50%;
    left: 50%;
    z-index: 2;
    width: max(0.68em, 15px);
    border-radius: 50%;
    background: var(--_hint);
    fill: none;
    stroke: Canvas;
    stroke-width: 2.5;
    stroke-linecap: round;
    stroke-linejoin: round;
    pointer-events: none;
    translate: -50% -50%;
  }

  .arrow.L {
    left: 100%;
  }

  .arrow.U {
    top: 100%;
    rotate: 90deg;
  }

  .arrow.R {
    left: 0;
    rotate: 180deg;
  }

  .arrow.D {
    top: 0;
    rotate: 270deg;
  }

  img {
    visibility: hidden;
  }

  img,
  canvas {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    border-radius: inherit;
    pointer-events: none;
  }

  .pictured [part~='tile']::before,
  .unnumbered :not(.pinned) > :not([part~='tile-coached']) > .numeral,
  .pictured.finished .numeral {
    display: none;
  }

  /* A solid badge reads on any picture. */
  .pictured .numeral {
    position: absolute;
    top: 0.35em;
    left: 0.35em;
    min-width: 1.55em;
    padding: 0.26em 0.25em;
    border-radius: 1em;
    background: #fff;
    box-shadow: 0 0 2px #0008;
    color: #222;
    font-size: calc(var(--_cell) * 0.03 + 8.5px);
  }

  .pictured [part~='tile-hinted']::after {
    box-shadow: inset 0 0 0 2px Canvas;
  }

  /* The seams close, and the whole picture brings the last piece with it. */
  .finished.pictured .tiles {
    inset: 0;
    overflow: hidden;
    margin: 0;
    padding: 0;
    border-radius: inherit;
    transition: 0.4s 0.15s;
  }

  .finished.pictured .tiles > * {
    border-radius: 0;
    transition: var(--_slide);
  }

  .finished > canvas {
    z-index: 2;
    background: var(--_tile);
    animation: appear 0.5s 0.35s backwards;
  }

  @keyframes appear {
    from {
      opacity: 0;
    }
  }

  [part='board'].replay {
    background:
      repeating-linear-gradient(135deg, var(--_line) 0 2px, transparent 2px 9px), var(--_tray);
    outline: 2px dashed var(--_strong);
    outline-offset: 2px;
  }

  .ribbon {
    position: absolute;
    top: -11px;
    left: 50%;
    padding: 4px 12px;
    border-radius: var(--_radius);
    background: var(--_ink);
    color: Canvas;
    font-size: 12px;
    font-weight: 700;
    translate: -50%;
  }

  @media (forced-colors: active) {
    [part='board'] {
      border: 1px solid;
    }

    [part~='tile'] {
      border: 2px solid ButtonText;
      color: ButtonText;
    }

    [part~='tile']::before {
      display: none;
    }

    .finished .numeral,
    .ribbon {
      color: inherit;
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
