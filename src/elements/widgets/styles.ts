import { css } from 'lit';

export const widgetStyles = css`
  button,
  textarea {
    margin: 0;
    border-width: 1px;
    border-style: solid;
    border-color: var(--_line);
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
    background: none;
    font-weight: 600;
    line-height: 1.15;
    cursor: pointer;
  }

  [part='button'].main {
    border-color: var(--_strong);
    background: var(--_strong);
    color: Canvas;
  }

  [part='button'].quiet {
    border-color: transparent;
    background: var(--_wash);
    font-weight: 500;
  }

  [part='button'][aria-disabled] {
    opacity: 0.42;
    cursor: default;
  }

  @media (hover: hover) {
    [part='button']:not([aria-disabled]):hover {
      background-image: linear-gradient(var(--_tint) 0 0);
    }
  }

  .row {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
  }

  /* Equal widths where the labels allow. A long label takes two lines before the row wraps. */
  .row [part='button'] {
    flex: 1 44px;
    min-width: min-content;
    padding: 0 0.3em;
  }

  .switch,
  a {
    display: flex;
    gap: 8px;
    align-items: center;
    min-height: 44px;
    cursor: pointer;
  }

  a {
    color: var(--_strong);
    font-weight: 600;
    text-underline-offset: 0.25em;
  }

  .switch input {
    flex: none;
    width: 18px;
    height: 18px;
    margin: 0 2px;
    accent-color: var(--_strong);
  }

  .aside {
    color: var(--_muted);
  }

  @media (forced-colors: active) {
    [part='button'][aria-disabled] {
      color: GrayText;
      opacity: 1;
    }
  }
`;
