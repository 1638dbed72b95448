import { css } from 'lit';

/**
 * The height follows from the width alone, so that a page can reserve it before the script arrives.
 * src/placeholder.css holds the same sums.
 */
export const layoutStyles = css`
  * {
    box-sizing: border-box;
  }

  p,
  ul {
    margin: 0;
  }

  /* The track gives the game a width of its own inside a float, a flex row or a table cell. */
  .surface {
    display: grid;
    grid-template-columns: minmax(240px, var(--slide-puzzle-max-width, 620px));
    /* For a max-width of none, which voids the line above. */
    grid-auto-columns: minmax(240px, 1fr);
    place-content: start center;
    min-height: inherit;
  }

  .frame {
    --_side: max(var(--_columns), var(--_rows));

    container-type: inline-size;
    position: relative;
    overflow-wrap: break-word;
  }

  .layout {
    display: grid;
    grid-template-columns: auto minmax(min-content, 1fr);
    padding: 12px 12px 4px;
  }

  .layout > *,
  .panels > * {
    grid-column: 1 / -1;
    min-width: 0;
  }

  .panels {
    display: contents;
  }

  .pickers {
    display: flex;
    flex-wrap: wrap;
    gap: 4px 6px;
    align-items: center;
    justify-content: space-between;
    min-height: 44px;
  }

  [part='status'] {
    display: flex;
    gap: 14px;
    align-items: center;
    min-height: 52px;
    padding-inline: 2px;
  }

  .stage {
    container-type: inline-size;
    position: relative;
    display: grid;
    align-content: center;
    align-self: start;
    aspect-ratio: 1;
  }

  [part='controls'] {
    margin-top: 12px;
  }

  .win,
  .section {
    display: grid;
    grid-template-columns: 100%;
    gap: 10px;
  }

  .win {
    margin-bottom: 8px;
    text-align: center;
  }

  .see-goal {
    grid-area: 6 / 1;
  }

  .more,
  .numbers {
    display: flex;
    flex-wrap: wrap;
    align-content: start;
    justify-content: end;
    min-height: 44px;
    grid-area: 6 / 2;
  }

  .with-picture .more {
    grid-area: 8 / 1 / auto / -1;
    justify-content: space-between;
  }

  [part='goal'] {
    grid-row: 7;
    margin: 0 auto 10px;
  }

  .section {
    grid-row: 9;
    justify-items: start;
    padding: 14px 2px 12px;
    border-top: 1px solid var(--_line);
    line-height: 1.45;
  }

  .unseen {
    position: absolute;
    width: 1px;
    height: 1px;
    top: 0;
    contain: strict;
    clip-path: inset(50%);
    white-space: nowrap;
  }

  @container (max-width: 339px) {
    .layout {
      font-size: 13px;
    }
  }

  @container (max-width: 269px) {
    .layout {
      padding-inline: 8px;
      font-size: 12px;
    }
  }

  @container (min-width: 500px) {
    .layout {
      grid-template: auto auto auto 1fr auto auto auto / minmax(0, 1fr) 150px;
      column-gap: 20px;
      padding: 20px 20px 6px;
    }

    .pickers {
      margin-bottom: 20px;
    }

    .stage {
      grid-area: 2 / 1 / 6;
    }

    [part='status'] {
      grid-area: 2 / 2;
      flex-wrap: wrap;
      gap: 10px 0;
      padding: 0 0 12px;
      border-bottom: 1px solid var(--_line);
    }

    .see-goal {
      grid-area: 3 / 2;
    }

    [part='goal'] {
      grid-area: 4 / 2;
      margin: 0;
    }

    [part='controls'] {
      grid-area: 6 / 1;
      margin-top: 16px;
    }

    .win {
      grid-area: 7 / 1;
      margin-bottom: 12px;
    }

    .numbers {
      grid-area: 5 / 2;
      justify-content: start;
    }

    .layout .more {
      grid-area: 6 / 2 / 8 / 3;
      flex-flow: column;
      justify-content: start;
      align-items: start;
      margin-top: 16px;
    }
  }
`;
