import { css } from 'lit';

export const dialogStyles = css`
  .scrim {
    position: absolute;
    z-index: 3;
    inset: 0 0 auto;
    display: grid;
    grid-template-columns: 100%;
    place-items: center;
    min-height: 100%;
    padding: 4cqw;
    border-radius: calc(var(--_radius) * 1.5);
    background: color-mix(in srgb, Canvas 55%, transparent);
  }

  [part='dialog'] {
    max-width: min(320px, 100%);
    padding: min(5cqw, 20px);
    outline: 1px solid var(--_line);
    border-radius: calc(var(--_radius) * 1.4);
    background: var(--_paper);
    box-shadow: 0 8px 28px #0004;
    text-align: center;
  }

  [part='dialog'] [part='button'] {
    flex: auto;
    padding-inline: 0.8em;
  }

  #question {
    margin-bottom: 1em;
    font-size: 1.1em;
  }
`;
