import { css } from 'lit';

/** The title, the date, the counts and the strip under the buttons. */
export const readoutStyles = css`
  .title {
    padding-inline: 2px;
    font-size: 20px;
    font-weight: 700;
  }

  .edition {
    display: grid;
    flex: auto;
    justify-items: start;
    min-width: 0;
  }

  .kicker,
  .count span,
  time:not(:last-child) {
    color: var(--_muted);
    font-size: 12px;
  }

  time:last-child,
  .kicker:only-child {
    color: inherit;
    font-size: 1.1em;
    font-weight: 600;
  }

  /* The offer's target takes in the date above it, so both fit the row. */
  time + [part='button'].link {
    position: relative;
    margin-top: -16px;
    padding-top: 12px;
  }

  .count {
    display: grid;
    flex: none;
    text-align: end;
  }

  .count b {
    font-size: 1.3em;
    font-variant-numeric: tabular-nums;
    line-height: 1.1;
  }

  hint-panel,
  slide-puzzle-hint-panel {
    display: contents;
  }

  [part='hint-panel'],
  .notice {
    display: grid;
    place-content: center;
    width: 100%;
    text-align: center;
  }

  [part='hint-panel'] {
    min-height: 54px;
    text-wrap: pretty;
  }

  .unsaved [part='hint-panel'] {
    min-height: 38px;
  }

  .notice {
    margin-top: -6px;
    font-size: 12px;
    font-weight: 600;
    line-height: 16px;
  }

  p.quiet,
  .win p {
    color: var(--_muted);
  }

  /* Opacity animates off the main thread, which the search needs. */
  .busy {
    animation: breathe 0.8s ease-in-out infinite alternate;
  }

  @keyframes breathe {
    to {
      opacity: 0.8;
    }
  }

  .proud {
    color: var(--_strong);
    font-size: 1.2em;
    font-weight: 700;
    line-height: 1.15;
  }

  @container (min-width: 500px) {
    .edition {
      width: 100%;
      min-height: 44px;
      align-content: start;
    }

    .count {
      width: 50%;
      text-align: start;
    }

    .count b {
      font-size: 28px;
    }
  }
`;
