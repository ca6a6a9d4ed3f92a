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

/** For `bs-placement`, where a player places a fleet. The "tray" holds the unplaced ships. */
export const placementStyles = css`
  :host {
    flex: 1;
    display: grid;
    grid-template: 'options' 'board' minmax(15rem, 1fr) 'messages' 'tray' 'actions' / minmax(
        0,
        1fr
      );
    gap: 4px;
  }
  slot {
    display: block;
    grid-area: options;
  }
  .messages {
    display: grid;
    grid-area: messages;
    grid-template-columns: 1fr auto;
    align-items: center;
    min-height: 2.75rem;
    font-size: 0.95rem;
  }
  .messages > p {
    grid-area: 1 / 1;
  }
  .messages button {
    grid-area: 1 / 2;
    margin-inline-start: 0.4rem;
    padding-inline: 0.6rem;
    font-size: 0.85rem;
  }
  .has-refusal .message {
    opacity: 0;
  }
  bs-board-container {
    --axis-label-size: 15px;
    grid-area: board;
    align-items: center;
  }
  .ships {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    grid-area: tray;
    gap: 4px;
    align-content: start;
  }
  /* Chooses whether a ship lies on the surface or submerged. */
  .depth-switch {
    display: flex;
    flex-wrap: wrap;
    gap: 0.3rem;
    align-items: center;
    font-size: 0.82rem;
  }
  .depth-switch b {
    flex: 1;
  }
  .depth-switch button {
    flex: none;
    min-height: 36px;
    padding-inline: 0.3rem;
  }
  .depth-switch [aria-pressed='true'] {
    color: var(--page);
    background: var(--ink);
  }
  .ship-picture {
    width: calc(var(--ship-length) * var(--ship-cell-size, 20px));
    max-width: 100%;
  }
  .fleet-positions {
    --hull: var(--positive);
    align-self: start;
    padding: 0.6rem 0.9rem;
    font-size: 0.92rem;
  }
  /* Hidden on a short screen to leave room for the board, whose cell labels also name the ships. */
  @media (max-height: 49rem) and (max-width: 60rem) {
    .fleet-positions {
      display: none;
    }
  }
  .fleet-positions .muted {
    text-align: end;
  }
  .fleet-positions li {
    display: grid;
    grid-template-columns: calc(5 * var(--ship-cell-size, 20px)) 1fr auto;
    gap: 0.75rem;
    align-items: center;
    min-height: calc(1.4 * var(--ship-cell-size, 20px));
  }
  .actions {
    display: flex;
    flex-wrap: wrap;
    grid-area: actions;
    gap: 8px;
    padding-block: 2px 10px;
  }
  .actions button {
    flex: 1 1 auto;
    min-height: 50px;
    padding-inline: 10px;
  }
  .actions .primary {
    flex-grow: 4;
    font-size: 1.1rem;
  }
  @media (min-width: 35rem) and (min-aspect-ratio: 1) {
    :host {
      grid-template:
        'board options' auto
        'board messages' auto
        'board tray' 1fr
        'board actions' auto / minmax(0, 1.5fr) minmax(18.75rem, 1.05fr);
      column-gap: clamp(0.5rem, 2.5vw, 2.5rem);
    }
    bs-board-container {
      align-items: start;
      min-height: 15rem;
    }
  }
  @media (min-width: 38rem) and (min-height: 36rem) and (min-aspect-ratio: 1) {
    :host {
      --ship-cell-size: 24px;
      max-height: 42rem;
      row-gap: 0.75rem;
    }
    slot {
      padding-top: 20px;
    }
    bs-board-container {
      --axis-label-size: 20px;
    }
  }
`;
