import { css } from 'lit';

/**
 * The battle screen's layout. The host has the attribute `crowded` if more than usual must fit
 * below the enemy's board, `one-shooter` if the player has no fleet, and `mirrored` if the two boards
 * swap places. `--reserved-height` is the screen height reserved for everything but the enemy's board.
 */
export const battleStyles = css`
  :host {
    flex: 1;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    container-type: inline-size;
  }
  .layout {
    --badge-size: 18px;
    --axis-label-size: 14px;
    display: grid;
    grid-template:
      'bar bar' auto
      'enemy enemy' auto
      'status status' auto
      'tip tip' auto
      'own side-panel' 1fr
      'own fire-controls' auto
      'typed-target typed-target' auto / minmax(0, 1fr) var(--side-width, clamp(160px, 42%, 16rem));
    column-gap: 8px;
    justify-self: center;
    width: min(100%, 40rem);
    min-width: 0;
    padding-bottom: 6px;
  }
  /* The browser keeps the painting of an isolated part, so a shot repaints only its own board. */
  .layout > * {
    isolation: isolate;
  }
  bs-battle-bar {
    grid-area: bar;
  }
  bs-status-line {
    grid-area: status;
    margin-block: 5px;
    font-size: 0.93rem;
  }
  /* A hit shakes a board. Without this, the start and the end of the shake would each cause a layout. */
  bs-board {
    will-change: translate;
  }
  /* A board with more rows than columns gets no more height than a square one would. */
  .enemy-board {
    --board-height: max(318px, min(100dvh - var(--reserved-height, 19rem), 62dvh, 100cqw));
    --caption-height: 22px;
    grid-area: enemy;
  }
  :host([crowded]) .layout {
    --reserved-height: 21.5rem;
  }
  .enemy-board .enemy-fleet {
    --fleet-align: end;
    flex: 1 1 54%;
  }
  :host([one-shooter]) .layout {
    --side-width: auto;
  }
  /* If the player has no board, the panel that replaces it takes a whole row. */
  @media (max-width: 34.99rem), (max-aspect-ratio: 5/4) {
    @container (min-width: 15.01rem) {
      :host([one-shooter]) .layout {
        grid-template-areas: 'bar bar' 'enemy enemy' 'status status' 'tip tip' 'own own' 'side-panel fire-controls' 'typed-target typed-target';
      }
      :host([one-shooter]) .own-board-area {
        min-height: 0;
      }
    }
  }
  .own-board-area {
    --axis-label-size: 11px;
    grid-area: own;
    min-height: 106px;
  }
  .side-panel {
    display: grid;
    grid-area: side-panel;
    grid-template-columns: minmax(0, 1fr);
    gap: 4px;
    align-content: start;
    padding-block: 2px 4px;
  }
  :host(:not([crowded])) .own-fleet {
    --min-cell-width: 12px;
  }
  bs-fire-controls {
    grid-area: fire-controls;
  }
  bs-fire-controls[showsTargetField] {
    grid-area: typed-target;
    padding-top: 4px;
  }
  @media (pointer: coarse) {
    bs-fire-controls[showsTargetField] ~ .own-board-area {
      min-height: 136px;
    }
  }
  .hint-button {
    flex: 1 1 0;
    min-width: min-content;
    max-width: 6rem;
    padding: 0 4px;
    font-size: 0.9rem;
  }
  .log-button {
    width: 44px;
    padding: 0;
  }
  [aria-pressed='true'] {
    background: rgb(var(--heat-rgb) / 0.4);
  }
  .tip {
    grid-area: tip;
  }
  .tip p {
    display: flex;
    gap: 8px;
    align-items: center;
    margin-bottom: 4px;
    padding-inline: 12px 4px;
    color: var(--highlight-ink);
    font-size: 0.82rem;
    line-height: 1.15;
  }
  /* Names a ship that has just sunk. */
  .banner {
    align-self: start;
    margin-block: 14%;
    padding: 0.35rem 12px;
    contain: inline-size;
    color: #241500;
    background: linear-gradient(90deg, #ffb64800, #ffc45c 9% 91%, #ffb64800);
    font: 700 1.5rem/1.2 var(--display-font);
    text-align: center;
    animation: banner 2s ease-out;
    forced-color-adjust: none;
  }
  .banner.lower-half {
    align-self: end;
  }
  .banner.own-ship-sunk {
    color: #fff;
    background: linear-gradient(90deg, #b3151b00, #b3151b 9% 91%, #b3151b00);
  }
  @keyframes banner {
    from {
      scale: 0.2 1;
      opacity: 0;
    }
    10%,
    88% {
      scale: 1;
      opacity: 1;
    }
    to {
      opacity: 0;
    }
  }
  .hit-flash {
    position: fixed;
    inset: 0;
    z-index: 5;
    background: radial-gradient(closest-corner, #e0191900 50%, #e01919b0);
    opacity: 0;
    will-change: opacity;
    pointer-events: none;
  }

  @media (pointer: fine) {
    .layout {
      --reserved-height: 21.5rem;
    }
  }

  /* Scrolling is acceptable on a screen this short, so the player's board can be taller. */
  @media (max-height: 37rem) and (max-aspect-ratio: 1) {
    .own-board-area {
      min-height: 130px;
    }
  }

  /* With a large font there is room for only one column. */
  @container (max-width: 15rem) {
    .layout {
      --badge-size: 24px;
      grid-template: 'bar' 'enemy' 'status' 'weapons' 'tip' 'fire-controls' 'typed-target' 'own' 340px 'side-panel' / 100%;
    }
    .own-board-area {
      margin-top: 12px;
    }
  }

  /* A phone in landscape: the enemy's board takes the full height. */
  @media (min-width: 35rem) and (min-aspect-ratio: 5/4) {
    .layout {
      grid-template:
        'enemy bar bar' auto
        'enemy status status' auto
        'enemy weapons weapons' auto
        'enemy tip tip' auto
        'enemy own side-panel' 1fr
        'enemy own fire-controls' auto
        'enemy typed-target typed-target' auto / min(100dvh - 24px, 50%)
        minmax(0, 1fr) clamp(160px, 22%, 14rem);
      width: 100%;
    }
    .enemy-board {
      --board-height: calc(100dvh - 36px);
      position: sticky;
      top: 4px;
      align-self: start;
    }
  }

  /* Must match the media query in the constant named desktop, in battle.ts. */
  @media (min-width: 56rem) and (min-height: 36rem) and (min-aspect-ratio: 5/4) {
    .layout {
      --axis-label-size: 20px;
      --badge-size: 24px;
      --caption-height: 28px;
      --fleet-align: center;
      --board-side: max(19rem, min(100dvh - 23rem, (100vw - 21rem) / 2, 44rem));
      --own-width: var(--board-side);
      grid-template:
        'bar bar bar' auto
        'status status log' auto
        'enemy own log' auto
        'enemy-fleet side-panel log' auto
        'typed-target side-panel log' auto
        'tip tip log' minmax(2rem, auto) / var(--board-side) var(--own-width) clamp(
          11rem,
          17vw,
          15rem
        );
      gap: 0.5rem 1.5rem;
      align-content: start;
      width: auto;
      padding-top: 0.4rem;
    }
    bs-status-line {
      margin: 0;
      font-size: 1.1rem;
    }
    .enemy-board,
    .own-board-area {
      --axis-label-size: inherit;
      --caption-height: inherit;
      position: static;
    }
    .enemy-board,
    .own-board-area bs-board {
      --board-height: var(--board-side);
    }
    .enemy-fleet {
      grid-area: enemy-fleet;
    }
    .side-panel {
      gap: 0.5rem;
      padding-block: 0;
      padding-inline: 20px 0;
    }
    bs-fire-controls,
    bs-fire-controls[showsTargetField] {
      grid-area: typed-target;
      padding-block: 0;
      padding-inline: 20px 0;
    }
    bs-shot-log {
      grid-area: log;
    }
    .tip p {
      justify-content: center;
      font-size: 1rem;
    }
    .banner {
      font-size: 2rem;
    }
    :host([mirrored]) .layout {
      grid-template-areas: 'bar bar bar' 'status status log' 'own enemy log' 'side-panel enemy-fleet log' 'side-panel typed-target log' 'tip tip log';
    }
    :host([one-shooter]) .layout {
      --own-width: 16rem;
    }
    /* Enlarges the panel that replaces the player's board. The rack is a row of torpedo icons. */
    :host([one-shooter]) .own-board-area {
      --list-font-size: 1.1rem;
      --rack-font-size: 1.6em;
    }
  }
`;
