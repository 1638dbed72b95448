import { css } from 'lit';

/**
 * Every row has a height of its own, so that a page can reserve the whole before the script arrives.
 * embed/placeholder.ts adds them up.
 */
export const cardStyles = css`
  * {
    box-sizing: border-box;
  }

  p,
  ul {
    margin: 0;
  }

  /* The track gives the game a width of its own inside a float, a flex row or a table cell. */
  .surface {
    display: grid;
    grid-template-columns: minmax(var(--_least, 180px), var(--slide-puzzle-max-width, 620px));
    /* For a max-width of none, which voids the line above. */
    grid-auto-columns: minmax(var(--_least, 180px), 1fr);
    place-content: start center;
    min-height: inherit;
  }

  .surface:not(.bare),
  .bare :is(.deck > *, [part='heading']) {
    border-radius: calc(var(--_radius) * 1.6);
    background: var(--_paper);
    box-shadow: inset 0 0 0 1px var(--_line);
  }

  .frame {
    container-type: inline-size;
    position: relative;
    overflow-wrap: break-word;
  }

  .layout {
    --_tallest: max(180px, 100svh - 24px);

    display: grid;
    grid-template-areas: 'heading' 'pickers' 'status' 'stage' 'deck' 'menu' 'panel';
    grid-template-columns: minmax(0, calc(406px * max(var(--_aspect), 1)));
    justify-content: center;
    padding: 12px;
  }

  /* A frame that takes its height from the game cannot also limit it. */
  :host([data-fitted]) .layout {
    --_tallest: 9999px;
  }

  .bare {
    --_least: 80px;
  }

  .bare .layout {
    grid-template-columns: 100%;
    padding: 0;
  }

  [part='heading'] {
    grid-area: heading;
  }

  .pickers {
    grid-area: pickers;
  }

  [part='status'] {
    grid-area: status;
  }

  .stage {
    container-type: inline-size;
    position: relative;
    grid-area: stage;
    place-self: start center;
    width: min(100%, var(--_aspect) * min(var(--_tallest), max(100%, 560px)));
  }

  .deck {
    grid-area: deck;
  }

  .deck > * {
    margin-top: 12px;
  }

  .bare :is(.deck > *, [part='heading']) {
    padding: 10px;
  }

  .menu {
    grid-area: menu;
    margin-bottom: -8px;
  }

  .panel {
    grid-area: panel;
  }

  .unseen {
    position: absolute;
    top: 0;
    width: 1px;
    height: 1px;
    contain: strict;
    clip-path: inset(50%);
    white-space: nowrap;
  }

  @container (max-width: 339px) {
    .layout {
      font-size: 13px;
    }
  }

  @container (max-width: 289px) {
    .layout {
      font-size: 12px;
    }

    .layout > :not(.stage) {
      margin-inline: -4px;
    }

    .bare .layout > * {
      margin-inline: 0;
    }
  }

  /* The board is 406 px wide on both sides of this width. */
  @container (min-width: 596px) {
    .layout.column {
      grid-template:
        'heading heading'
        'pickers pickers'
        'stage status'
        'stage menu' 1fr
        'deck deck'
        'panel panel'
        / minmax(0, 1fr) min(150px, 100cqw - 466px);
      column-gap: 20px;
      padding: 20px 20px 10px;
    }

    .column .pickers {
      margin-bottom: 16px;
    }

    .column .deck > :first-child {
      margin-top: 16px;
    }

    .column .menu {
      margin: 0;
    }

    /* The board takes a short screen's height, and everything else goes beside it. */
    .layout.short {
      grid-template:
        'heading heading'
        'stage pickers'
        'stage status'
        'stage deck' 1fr
        'stage menu'
        'panel panel'
        / min(100cqw - 320px, var(--_tallest)) minmax(0, 1fr);
      column-gap: 16px;
      font-size: 13px;
    }
  }
`;
