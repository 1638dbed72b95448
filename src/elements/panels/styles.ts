import { css } from 'lit';

export const panelStyles = css`
  .menu {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-around;
    min-height: 44px;
  }

  .stage + .deck:not(:has(*)) + .menu {
    margin-top: 8px;
  }

  [part='button'].disclosure {
    display: flex;
    gap: 0.45em;
    align-items: center;
    justify-content: center;
    padding: 0 2px;
    border: 0;
    color: var(--_muted);
    font-size: 0.93em;
    font-weight: 500;
  }

  .disclosure::after {
    content: '';
    flex: none;
    width: 0.3em;
    height: 0.3em;
    border-style: solid;
    border-width: 0 1.5px 1.5px 0;
    transform: translateY(-25%) rotate(45deg);
  }

  [part='button'][aria-expanded='true'] {
    color: var(--_strong);
  }

  [aria-expanded='true']::after {
    transform: translateY(25%) rotate(225deg);
  }

  .numbers,
  .goal {
    order: 1;
    width: 100%;
  }

  .numbers {
    display: flex;
    justify-content: center;
    min-height: 44px;
    color: var(--_muted);
    font-size: 0.93em;
    font-weight: 500;
  }

  .goal {
    order: 2;
    padding-bottom: 12px;
  }

  [part='goal'] {
    position: relative;
    display: grid;
    grid-template: repeat(var(--_rows), minmax(0, 1fr)) / repeat(var(--_columns), minmax(0, 1fr));
    gap: calc(9px / var(--_side));
    width: min(100%, 130px * var(--_aspect));
    aspect-ratio: var(--_aspect);
    margin: auto;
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

  .panel {
    display: grid;
    grid-template-columns: 100%;
    gap: 10px;
    margin-top: 10px;
    padding: 14px 2px 6px;
    border-top: 1px solid var(--_line);
    line-height: 1.45;
  }

  ul {
    padding-inline-start: 1.3em;
  }

  .panel .row [part='button'] {
    flex: auto;
    padding-inline: 0.8em;
  }

  .outcome {
    font-weight: 600;
  }

  .days {
    display: grid;
    grid-template-columns: repeat(2, 1fr);
    gap: 6px;
  }

  .days [part='button'] {
    padding: 6px 2px;
    font-size: 0.93em;
  }

  .days span {
    display: block;
    margin-top: 2px;
    color: var(--_muted);
    font-size: 12px;
    font-weight: 400;
  }

  .days .begun {
    background: var(--_tint);
  }

  .days .main span {
    color: inherit;
  }

  .days [aria-current] {
    box-shadow:
      0 0 0 1px var(--_paper),
      0 0 0 2px var(--_strong);
  }

  /* With no room beside a label, its mark goes under it. */
  @container (max-width: 419px) {
    [part='button'].disclosure {
      flex: auto;
      flex-flow: column;
      gap: 3px;
      line-height: 1.05;
    }
  }

  @container (max-width: 339px) {
    [part='button'].disclosure {
      flex: 1 min-content;
    }
  }

  @container (min-width: 596px) {
    .column .days {
      grid-template-columns: repeat(5, 1fr);
    }

    .column .menu {
      flex-flow: column;
      justify-content: start;
    }

    .short [part='button'].disclosure {
      flex: 1 min-content;
      flex-flow: column;
      gap: 3px;
      line-height: 1.05;
    }

    .column .menu > * {
      flex: auto;
      order: 0;
      justify-content: space-between;
      font-size: 1em;
      text-align: start;
    }

    .column .menu > :not(.goal) {
      display: flex;
      max-height: 72px;
      padding-inline: 0;
      border-top: 1px solid var(--_line);
      border-radius: 0;
    }
  }

  @media (forced-colors: active) {
    [part='goal'],
    [part='goal'] span {
      border: 1px solid;
    }
  }
`;
