import { css } from 'lit';

export const coachStyles = css`
  [part='coach'] {
    position: relative;
    width: 100%;
    padding: 10px 12px;
    border-radius: var(--_radius);
    background: var(--_tint);
    font-size: max(1em, 13px);
    line-height: 1.4;
  }

  /* The step comes straight after the buttons, and the switch shares the strip's row. */
  [part='controls'] [part='coach'] {
    order: 1;
    margin-top: 4px;
  }

  .with-switch [part='hint-panel'] {
    width: calc(100% - 72px);
    line-height: 1.1;
  }

  [part='controls'] :is([part='hint-panel'], .switch) {
    order: 2;
  }

  [part='controls'] .switch {
    flex-flow: column;
    gap: 1px;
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
