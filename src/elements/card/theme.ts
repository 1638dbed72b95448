import { css } from 'lit';

export const themeStyles = css`
  :host {
    display: block;
    max-width: var(--slide-puzzle-max-width, 620px);
    margin-inline: auto;
  }

  :host([hidden]),
  [hidden] {
    display: none !important;
  }

  /*
   * Canvas and CanvasText follow the colour scheme, so one set of mixes serves light and dark.
   * The page's inherited styles stop here, where its own selectors cannot undo the reset.
   */
  .surface {
    --_accent: var(--slide-puzzle-accent, #14746f);
    --_strong: color-mix(in srgb, var(--_accent) 55%, CanvasText);
    --_ink: var(--slide-puzzle-color, color-mix(in srgb, CanvasText 88%, Canvas));
    --_paper: var(
      --slide-puzzle-background,
      color-mix(in srgb, color-mix(in srgb, Canvas 95%, white), var(--_accent) 3%)
    );
    --_tray: var(
      --slide-puzzle-board-background,
      color-mix(in srgb, color-mix(in srgb, Canvas 90%, black) 70%, var(--_accent))
    );
    --_tile: var(
      --slide-puzzle-tile-background,
      color-mix(in srgb, color-mix(in srgb, Canvas 84%, white), var(--_accent) 1%)
    );
    --_numeral: var(--slide-puzzle-tile-color, var(--_ink));
    --_hint: var(--slide-puzzle-hint-color, var(--_strong));
    --_muted: color-mix(in srgb, var(--_ink) 76%, transparent);
    --_line: color-mix(in srgb, var(--_ink) 16%, transparent);
    --_wash: color-mix(in srgb, var(--_ink) 6%, transparent);
    --_tint: color-mix(in srgb, var(--_strong) 11%, transparent);
    --_radius: var(--slide-puzzle-radius, 10px);

    all: initial;
    color-scheme: inherit;
    visibility: inherit;
    pointer-events: inherit;
    font-family: var(--slide-puzzle-font);
    font-size: 14px;
    line-height: 1.3;
    color: var(--_ink);
    background: var(--_paper);
    border-radius: calc(var(--_radius) * 1.6);
    box-shadow: inset 0 0 0 1px var(--_line);
    -webkit-text-size-adjust: 100%;
    -webkit-tap-highlight-color: transparent;
  }

  .surface.light {
    color-scheme: only light;
  }

  .surface.dark {
    color-scheme: dark;
  }

  /* Keeps the accent's hue, at a lightness that is legible whichever colour the author chose. */
  @supports (color: light-dark(oklch(from red min(l, 1) c h), red)) {
    .surface {
      --_strong: light-dark(
        oklch(from var(--_accent) min(l, 0.45) min(c, 0.16) h),
        oklch(from var(--_accent) max(l, 0.8) min(c, 0.13) h)
      );
    }
  }

  :focus-visible {
    outline: 2px solid var(--_ink);
    outline-offset: 2px;
  }

  @media (prefers-reduced-motion: reduce) {
    *,
    ::before,
    ::after {
      transition: none !important;
      animation: none !important;
    }
  }
`;
