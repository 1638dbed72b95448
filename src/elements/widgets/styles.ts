import { css } from 'lit';

export const controlStyles = css`
  button,
  textarea {
    margin: 0;
    border: 1px solid transparent;
    font: inherit;
    color: inherit;
  }

  /* Quick taps neither zoom nor select. */
  button,
  label,
  [part='board'] {
    touch-action: manipulation;
    -webkit-user-select: none;
    user-select: none;
  }

  [part='button'] {
    min-width: 44px;
    min-height: 44px;
    max-width: 100%;
    padding: 0 0.9em;
    border-radius: var(--_radius);
    background: var(--_wash);
    font-weight: 600;
    cursor: pointer;
  }

  [part='button'].accented {
    background: var(--_tint);
    color: var(--_strong);
  }

  [part='button']:is(.quiet, .link) {
    padding: 0 0.3em;
    background: none;
    text-align: start;
  }

  [part='button'].quiet {
    color: var(--_muted);
    font-weight: 400;
  }

  .quiet[aria-expanded='true'],
  .link,
  a {
    text-decoration: underline;
    text-underline-offset: 0.25em;
  }

  [part='button'].link,
  a {
    padding: 0;
    border: 0;
    color: var(--_strong);
  }

  [part='button'][aria-disabled] {
    opacity: 0.45;
    cursor: default;
  }

  @media (hover: hover) {
    [part='button']:not([aria-disabled], .quiet, .link):hover {
      border-color: var(--_line);
    }

    [part='button'].quiet:hover {
      text-decoration: underline;
      text-underline-offset: 0.25em;
    }
  }

  .row {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
  }

  .row button {
    flex: auto;
  }

  /* Equal widths where the labels allow. A long label takes two lines before the row wraps. */
  [part='controls'] button {
    flex: 1 44px;
    min-width: min-content;
    padding: 0 0.3em;
    line-height: 1.15;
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
    padding: 0 clamp(2px, 4cqw - 7px, 14px);
    border-radius: calc(var(--_radius) * 0.75);
    color: var(--_muted);
    font-weight: 600;
    white-space: nowrap;
  }

  .picker :checked + span {
    background: var(--_tile);
    box-shadow:
      inset 0 0 0 1px var(--_strong),
      0 1px 2px #0002;
    color: var(--_numeral);
  }

  .picker :focus-visible + span {
    outline: 2px solid var(--_ink);
    outline-offset: 2px;
  }

  .switch,
  a {
    display: flex;
    gap: 8px;
    align-items: center;
    min-height: 44px;
    cursor: pointer;
  }

  .switch input {
    flex: none;
    width: 20px;
    height: 20px;
    margin: 0 2px;
    accent-color: var(--_strong);
  }

  ul {
    padding-inline-start: 1.3em;
  }

  textarea {
    width: 100%;
    margin-top: 6px;
    padding: 8px;
    border-radius: var(--_radius);
    background: var(--_wash);
    resize: vertical;
    -webkit-user-select: text;
    user-select: text;
  }

  @container (min-width: 500px) {
    [part='button'].quiet {
      padding: 0;
    }
  }

  @media (forced-colors: active) {
    .picker :checked + span {
      forced-color-adjust: none;
      outline-color: CanvasText;
      background: Highlight;
      color: HighlightText;
    }

    [part='button'][aria-disabled] {
      color: GrayText;
      opacity: 1;
    }
  }
`;
