import { css } from 'lit';

/** For a screen that contains a `bs-placement`. */
export const placingScreenStyles = css`
  :host {
    flex: 1;
    display: flex;
    flex-direction: column;
    width: min(100%, 66rem);
    margin-inline: auto;
  }
`;

export const placementStyles = css`
  :host {
    --board-height: max(17rem, 100dvh - 19.5rem);
    flex: 1;
    display: grid;
    /* A tap on Ready can blur a size field and so resize the board. The button must not move then. */
    grid-template: 'options' 'messages' 'board' 'tray' 1fr 'actions' / minmax(0, 1fr);
    gap: 0.5rem;
  }
  slot {
    display: block;
    grid-area: options;
  }
  .messages {
    position: sticky;
    top: env(safe-area-inset-top);
    z-index: 4;
    background: var(--page);
    display: grid;
    grid-area: messages;
    grid-template-columns: 1fr auto;
    align-items: center;
    min-height: 3.1rem;
  }
  .messages > p {
    grid-area: 1 / 1;
  }
  .messages button {
    grid-area: 1 / 2;
    margin-left: 0.4rem;
    padding-inline: 0.6rem;
    font-size: 0.85rem;
  }
  .refused .message {
    opacity: 0;
  }
  bs-board {
    grid-area: board;
  }
  .ships {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    grid-area: tray;
    gap: 0.5rem;
    align-content: start;
  }
  .depth-switch {
    display: flex;
    gap: 0.3rem;
    align-items: center;
    font-size: min(0.85rem, 3.7vmin);
  }
  .depth-switch b {
    overflow: hidden;
    flex: 1;
  }
  .depth-switch button {
    flex: none;
    padding-inline: 0.3rem;
  }
  .depth-switch [aria-pressed='true'] {
    color: var(--page);
    background: var(--ink);
  }
  .drawing {
    width: calc(var(--ship-length) * var(--ship-cell-size, 20px));
    max-width: 100%;
  }
  .positions {
    --hull: var(--positive);
    align-self: start;
    padding: 0.6rem 0.9rem;
    font-size: 0.92rem;
  }
  .positions .muted {
    text-align: end;
  }
  .positions li {
    display: grid;
    grid-template-columns: calc(5 * var(--ship-cell-size, 20px)) 1fr auto;
    gap: 0.75rem;
    align-items: center;
    min-height: calc(1.4 * var(--ship-cell-size, 20px));
  }
  .actions {
    position: sticky;
    bottom: 0;
    z-index: 4;
    display: flex;
    grid-area: actions;
    gap: 0.5rem;
    padding-block: 0.4rem 0.6rem;
    background: var(--page);
  }
  .actions button {
    flex: 1 1 auto;
    min-height: 50px;
    padding-inline: 0.6rem;
  }
  .actions .primary {
    flex-grow: 4;
    font-size: 1.1rem;
  }
  @media (min-width: 35rem) and (min-aspect-ratio: 1) {
    :host {
      --board-height: max(15rem, 100dvh - 6.5rem);
      grid-template:
        'board options' auto
        'board messages' auto
        'board tray' 1fr
        'board actions' auto / minmax(0, 1.5fr) minmax(18.75rem, 1.05fr);
      column-gap: clamp(0.5rem, 2.5vw, 2.5rem);
    }
    bs-board {
      position: sticky;
      top: 0;
      align-self: start;
    }
  }
  @media (min-width: 38rem) and (min-height: 36rem) and (min-aspect-ratio: 1) {
    :host {
      --ship-cell-size: 24px;
      --board-height: min(37.5rem, 100dvh - 6.5rem);
      flex: none;
      min-height: min(39.25rem, 100dvh - 4rem);
      row-gap: 0.75rem;
    }
    slot {
      padding-top: 20px;
    }
  }
`;
