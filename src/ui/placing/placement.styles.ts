import { css } from 'lit';

export const placementStyles = css`
  :host {
    --board-height: max(17rem, 100dvh - 19.5rem);
    display: grid;
    grid-template: 'options' 'words' 'board' 'tray' 'actions' / minmax(0, 1fr);
    gap: 0.5rem;
    align-content: start;
  }
  slot {
    display: block;
    grid-area: options;
  }
  .words {
    display: grid;
    grid-area: words;
    align-items: center;
    min-height: 3.1rem;
  }
  .words > * {
    grid-area: 1 / 1;
  }
  .refused .message {
    opacity: 0;
  }
  bs-board {
    grid-area: board;
  }
  .tray {
    display: grid;
    grid-area: tray;
    gap: 0.5rem;
    align-content: start;
    padding: 0.6rem;
  }
  .tray ul {
    display: flex;
    flex-wrap: wrap;
    gap: 0.35rem;
  }
  .ship {
    --hull: var(--steel);
    flex-direction: column;
    gap: 0;
    padding: 0.2rem 0.4rem;
    font-size: 0.75rem;
    touch-action: none;
    cursor: grab;
  }
  .ship[aria-pressed='true'] {
    --hull: var(--placed);
    outline: 2px solid var(--placed);
  }
  .drawing {
    width: calc(var(--long) * var(--unit, 20px));
    max-width: 100%;
  }
  .ghost {
    --hull: var(--placed);
    position: fixed;
    z-index: 5;
    translate: -50% -50%;
    pointer-events: none;
  }
  form {
    display: grid;
    grid-template-columns: repeat(6, 1fr);
    gap: 0.4rem;
    align-items: end;
  }
  form > * {
    grid-column: span 2;
  }
  form > :first-child {
    grid-column: span 4;
  }
  form button {
    grid-area: 1 / 5 / auto / span 2;
  }
  .actions {
    position: sticky;
    bottom: 0;
    z-index: 4;
    display: flex;
    grid-area: actions;
    gap: 0.5rem;
    padding-block: 0.4rem 0.6rem;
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
  @media (min-width: 38rem) and (min-aspect-ratio: 1) {
    :host {
      --board-height: max(15rem, 100dvh - 6.5rem);
      grid-template:
        'board options' auto
        'board words' auto
        'board actions' auto
        'board tray' 1fr / minmax(0, 1.5fr) minmax(19rem, 1fr);
      column-gap: clamp(1rem, 3vw, 2.5rem);
    }
    .actions {
      position: static;
    }
  }
  @media (min-width: 38rem) and (min-height: 36rem) and (min-aspect-ratio: 1) {
    :host {
      --unit: 24px;
      row-gap: 0.75rem;
    }
    slot {
      padding-top: 20px;
    }
    .tray {
      align-self: start;
    }
  }
`;
