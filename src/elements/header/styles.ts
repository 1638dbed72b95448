import { css } from 'lit';

export const headerStyles = css`
  [part='heading'],
  .title {
    display: grid;
    align-content: center;
    min-height: 44px;
    padding-inline: 2px;
    font-size: 20px;
    font-weight: 700;
    line-height: 1.1;
  }

  [part='heading'] {
    margin-bottom: 8px;
  }

  ::slotted(*) {
    margin-block: 0;
  }

  .pickers {
    display: flex;
    flex-wrap: wrap;
    gap: 4px 6px;
    justify-content: space-between;
  }

  .pickers + .stage {
    margin-top: 12px;
  }

  .picker {
    display: flex;
    flex-wrap: wrap;
    border-radius: var(--_radius);
    background: var(--_wash);
  }

  .picker label {
    position: relative;
    display: grid;
    flex: auto;
    min-width: 44px;
    min-height: 44px;
  }

  .picker input {
    position: absolute;
    width: 100%;
    height: 100%;
    margin: 0;
    opacity: 0;
    cursor: pointer;
  }

  .picker span {
    display: grid;
    place-content: center;
    margin: 3px;
    padding: 0 clamp(2px, 4cqw - 7px, 12px);
    border-radius: calc(var(--_radius) * 0.75);
    color: var(--_muted);
    font-weight: 600;
    white-space: nowrap;
  }

  .picker :checked + span {
    background: var(--_tile);
    box-shadow:
      inset 0 -2px var(--_strong),
      0 1px 3px #0003;
    color: var(--_numeral);
  }

  .picker :focus-visible + span {
    outline: 2px solid var(--_ink);
    outline-offset: 2px;
  }

  [part='status'] {
    display: flex;
    gap: 8px;
    align-items: center;
    justify-content: space-between;
    min-height: 52px;
    padding-inline: 2px;
  }

  .edition {
    font-size: 1.1em;
    font-weight: 600;
    line-height: 1.15;
  }

  /* Its edge is drawn inside its target, to keep it clear of the rows above and below. */
  [part='status'] [part='button'] {
    padding: 0 0.6em;
    border-block: 4px solid transparent;
    border-inline: 0;
    border-radius: var(--_radius) / calc(var(--_radius) + 4px);
    background-clip: padding-box;
    box-shadow: inset 0 0 0 1px var(--_line);
    font-size: 0.93em;
    line-height: 1.1;
  }

  .counts {
    flex: none;
    color: var(--_muted);
    text-align: end;
  }

  .counts b {
    display: inline-block;
    min-width: 1.3em;
    color: var(--_ink);
    font-size: 1.1em;
    font-variant-numeric: lining-nums tabular-nums;
    line-height: 1;
  }

  @container (max-width: 239px) {
    .picker {
      flex: auto;
    }

    [part='status'] {
      flex-wrap: wrap;
      gap: 0;
      padding-block: 4px;
    }

    [part='status'] time + [part='button'] {
      order: 1;
      width: 100%;
    }

    [part='status'] > :first-child {
      flex: 1;
    }
  }

  @container (min-width: 596px) {
    .short .picker span {
      padding-inline: 6px;
    }

    .column [part='status'] {
      flex-direction: column;
      align-items: stretch;
      justify-content: start;
      padding: 0;
    }

    .column .edition {
      padding-block: 4px;
      font-size: 18px;
    }

    .column .counts p {
      padding-block: 7px;
      border-top: 1px solid var(--_line);
      white-space: nowrap;
    }

    .column .counts span {
      display: inline-block;
      width: 40%;
      text-align: start;
    }

    .column .counts b {
      width: calc(60% - 4px);
      font-size: 32px;
    }
  }

  @media (forced-colors: active) {
    .picker :checked + span {
      forced-color-adjust: none;
      outline-color: CanvasText;
      background: Highlight;
      color: HighlightText;
    }
  }
`;
