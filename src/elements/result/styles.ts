import { css } from 'lit';

export const resultStyles = css`
  [part='result'] {
    display: flex;
    flex-wrap: wrap;
    gap: 10px 16px;
    align-items: center;
  }

  .words {
    display: grid;
    flex: 99 250px;
    gap: 2px;
    min-width: 0;
    padding-inline: 2px;
  }

  .tally {
    color: var(--_strong);
    font-size: 1.3em;
    font-weight: 700;
    line-height: 1.15;
    text-wrap: balance;
  }

  .message {
    margin-block: 4px;
    font-size: 1.1em;
    line-height: 1.4;
  }

  .message p {
    white-space: pre-line;
  }

  [part='result'] .row {
    flex: auto;
  }

  [part='result'] [part='button'] {
    flex: auto;
    padding-inline: clamp(6px, 6cqw - 14px, 20px);
  }

  .deck > [part='result'] + * {
    margin-top: 8px;
  }

  [part='result'] + [part='controls'] {
    min-height: 52px;
    align-content: start;
  }

  .row [part='button'].quiet:nth-child(n + 3) {
    flex-basis: 5em;
  }

  .by-hand,
  textarea {
    width: 100%;
  }

  textarea {
    margin-top: 6px;
    padding: 8px;
    border-radius: var(--_radius);
    background: var(--_wash);
    resize: vertical;
    -webkit-user-select: text;
    user-select: text;
  }
`;
