import { css } from 'lit';

export const controlStyles = css`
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
    text-wrap: pretty;
  }

  [part='hint-panel'] {
    min-height: 54px;
  }

  /* The notice takes its line out of the strip. */
  .unsaved [part='hint-panel'] {
    min-height: 38px;
  }

  .deck > .notice {
    min-height: 16px;
    font-size: 12px;
    font-weight: 600;
    line-height: 16px;
  }

  .unsaved + .notice {
    margin-top: 0;
  }

  @container (max-width: 239px) {
    [part='controls'].row [part='button'] {
      flex-basis: 40%;
    }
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
`;
