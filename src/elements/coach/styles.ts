import { css } from 'lit';

export const coachStyles = css`
  [part='coach'] {
    position: relative;
    padding: 10px 12px;
    border-radius: var(--_radius);
    background: var(--_tint);
    font-size: max(1em, 13px);
    line-height: 1.4;
    /* Bringing the step into view brings the board too. */
    scroll-margin-top: min(100cqw + 110px, 540px);
  }

  [part='controls'] + [part='coach'] {
    margin: 0 0 8px;
  }

  /* The switch shares the strip's row, and stays there as the step comes and goes. */
  .with-switch [part='hint-panel'] {
    width: calc(100% - 72px);
    line-height: 1.1;
  }

  [part='controls'] .switch {
    flex-flow: column;
    gap: 4px;
    justify-content: center;
    width: 66px;
    min-height: 0;
    color: var(--_muted);
    font-size: 12px;
    line-height: 1;
    text-align: center;
  }

  [part~='tile-settled'],
  .pinned [part~='tile'] {
    box-shadow: none;
    opacity: 0.62;
  }

  /* Only the settled tiles are to look finished with. */
  .tiles:has(+ .targets) [part~='tile-placed']:not([part~='tile-settled'])::before {
    opacity: 0;
  }

  [part~='tile-coached'] {
    outline: 3px solid var(--_ink);
    outline-offset: -1px;
  }

  .targets {
    z-index: 1;
    transition: none;
    pointer-events: none;
  }

  [part='target'] {
    position: relative;
    height: 100%;
    border-radius: inherit;
    outline: 2px dashed var(--_ink);
    outline-offset: -0.2em;
  }

  .pictured [part='target'] {
    box-shadow: inset 0 0 0 0.26em color-mix(in srgb, Canvas 75%, transparent);
  }

  [part='target'] b {
    position: absolute;
    right: 0;
    bottom: 0;
    z-index: 1;
    padding: 0.25em 0.45em;
    border-radius: 0.5em;
    background: var(--_ink);
    color: Canvas;
    font-size: max(0.28em, 10px);
  }
`;
