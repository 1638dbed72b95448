import { css } from 'lit';

export const themeStyles = css`
  :host {
    display: block;
    max-width: var(--slide-puzzle-max-width, 620px);
    margin-inline: auto;
    break-inside: avoid;
  }

  :host([hidden]),
  [hidden] {
    display: none !important;
  }

  /* The page's inherited styles stop here, where its own selectors cannot undo the reset. */
  .reset {
    all: initial;
    display: block;
    min-height: inherit;
    color-scheme: inherit;
    visibility: inherit;
    pointer-events: inherit;
    font-family: inherit;
  }

  /* Canvas and CanvasText follow the colour scheme, so one set of mixes serves light and dark. */
  .surface {
    --_accent: var(--slide-puzzle-accent, #14746f);
    --_strong: color-mix(in srgb, var(--_accent) 55%, CanvasText);
    --_mixed-paper: color-mix(in srgb, color-mix(in srgb, Canvas 95%, white), var(--_accent) 3%);
    --_mixed-tray: color-mix(in srgb, color-mix(in srgb, Canvas 90%, black) 70%, var(--_accent));
    --_mixed-tile: color-mix(in srgb, Canvas 80%, white);
    --_ink: var(--slide-puzzle-color, color-mix(in srgb, CanvasText 88%, Canvas));
    --_paper: var(--slide-puzzle-background, var(--_mixed-paper));
    --_tray: var(--slide-puzzle-board-background, var(--_mixed-tray));
    --_tile: var(--slide-puzzle-tile-background, var(--_mixed-tile));
    --_numeral: var(--slide-puzzle-tile-color, var(--_ink));
    --_hint: var(--slide-puzzle-hint-color, var(--_strong));
    --_muted: color-mix(in srgb, var(--_ink) 76%, transparent);
    --_line: color-mix(in srgb, var(--_ink) 18%, transparent);
    --_wash: color-mix(in srgb, var(--_ink) 6%, transparent);
    --_tint: color-mix(in srgb, var(--_strong) 12%, transparent);
    --_radius: var(--slide-puzzle-radius, 10px);

    font-family: var(--slide-puzzle-font);
    font-size: 14px;
    line-height: 1.3;
    color: var(--_ink);
    -webkit-text-size-adjust: 100%;
    -webkit-tap-highlight-color: transparent;
  }

  .light {
    color-scheme: only light;
  }

  .dark {
    color-scheme: dark;
  }

  /* Keeps the accent's hue, at lightnesses that are legible whichever colour the author chose. */
  @supports (color: light-dark(oklch(from red min(l, 1) c h), red)) {
    .surface {
      --_strong: light-dark(
        oklch(from var(--_accent) min(l, 0.47) min(c, 0.16) h),
        oklch(from var(--_accent) max(l, 0.8) min(c * 1.3, 0.13) h)
      );
      --_mixed-paper: light-dark(
        oklch(from var(--_accent) 0.985 calc(c * 0.04) h),
        oklch(from var(--_accent) 0.255 calc(c * 0.12) h)
      );
      --_mixed-tray: light-dark(
        oklch(from var(--_accent) 0.8 min(c * 0.55, 0.06) h),
        oklch(from var(--_accent) 0.16 calc(c * 0.15) h)
      );
      --_mixed-tile: light-dark(#fff, oklch(from var(--_accent) 0.365 min(c * 0.6, 0.07) h));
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
