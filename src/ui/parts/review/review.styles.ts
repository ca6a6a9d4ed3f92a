import { css } from 'lit';

/** For `bs-review`, the screen that steps through a finished game and comments on each shot. */
export const reviewStyles = css`
  bs-share-button {
    --share-button-height: 36px;
  }
  /* Tall enough for the figures, so that the page does not move when they replace the progress bar. */
  .grades {
    display: grid;
    gap: 0.6rem;
    align-content: center;
    min-height: 6.4rem;
  }
  .outcome {
    font-weight: 600;
    text-align: center;
    overflow-wrap: anywhere;
  }
  .overview .figures {
    gap: 1.25rem;
  }
  .replay,
  .analysis {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.6rem;
    align-content: start;
  }
  bs-board {
    --board-height: max(18rem, min(100dvh - 26rem, 30rem));
  }
  .with-heat-map {
    --hull-opacity: 0.5;
    --aim-background: none;
  }
  .stepper {
    position: sticky;
    bottom: env(safe-area-inset-bottom);
    z-index: 4;
    border-radius: 10px;
    background: var(--page);
    display: flex;
    gap: 0.5rem;
    align-items: center;
  }
  .stepper button {
    flex: none;
    width: 48px;
    padding: 0;
  }
  .next-shot .icon {
    rotate: 180deg;
  }
  input {
    flex: 1;
    margin: 0;
    border: 0;
    background: none;
    appearance: none;
    cursor: pointer;
  }
  input::-webkit-slider-runnable-track {
    height: 6px;
    border: 1px solid var(--control-edge);
    border-radius: 3px;
    background: var(--surface);
  }
  input::-webkit-slider-thumb {
    width: 26px;
    height: 26px;
    margin-top: -11px;
    border: 2px solid var(--ink);
    border-radius: 50%;
    background: var(--accent);
    appearance: none;
  }
  input::-moz-range-track {
    height: 6px;
    border-radius: 3px;
    background: var(--control-edge);
  }
  input::-moz-range-thumb {
    width: 22px;
    height: 22px;
    border: 2px solid var(--ink);
    border-radius: 50%;
    background: var(--accent);
  }
  .commentary {
    min-height: 5.6rem;
    padding: 0.4rem 0.7rem;
    border-inline-start: 4px solid var(--accent);
    border-radius: 10px;
    border-start-start-radius: 4px;
    border-end-start-radius: 4px;
    background: var(--surface);
    font-size: 0.92rem;
    line-height: 1.3;
    overflow-wrap: anywhere;
  }
  .commentary > * {
    display: block;
  }
  .commentary.mistake {
    border-color: var(--error);
  }
  .worst-shots ol {
    display: grid;
    gap: 0.4rem;
  }
  .worst-shots button {
    width: 100%;
    justify-content: start;
    gap: 0.75rem;
    padding: 0.45rem 0.7rem;
    font-size: 0.88rem;
    font-weight: 400;
    line-height: 1.25;
    text-align: start;
  }
  .worst-shots b {
    flex: none;
    min-width: 2.2em;
    font: 700 1.2rem var(--display-font);
  }
  [aria-pressed='true'] {
    color: var(--on-accent);
    background: var(--accent);
  }
  /* A phone in landscape: the board stays in view beside the slider and the commentary. */
  @media (35rem <= width < 60rem) and (max-height: 35rem) {
    :host {
      grid-template-columns: min(100dvh - 2rem, 48%) minmax(0, 1fr);
      width: 100%;
    }
    :host > *,
    .replay > * {
      grid-column: 2;
    }
    .replay {
      display: contents;
    }
    bs-board:first-child {
      --board-height: calc(100dvh - 2rem);
      position: sticky;
      top: 0.25rem;
      grid-area: 1 / 1 / span 7;
      align-self: start;
    }
    .stepper,
    .commentary,
    bs-retry-button {
      order: -1;
    }
    bs-top-bar {
      grid-row: 1;
    }
  }
  @media (min-width: 60rem) {
    :host {
      grid-template:
        'bar bar' auto 'replay overview' auto 'replay analysis' 1fr / minmax(0, 1fr)
        22rem;
      gap: 0.6rem 1.5rem;
      width: min(100%, 86rem);
    }
    bs-top-bar {
      grid-area: bar;
    }
    .overview {
      grid-area: overview;
    }
    .analysis {
      grid-area: analysis;
    }
    .replay {
      position: sticky;
      top: 0;
      grid-area: replay;
      grid-template-columns: repeat(2, minmax(0, 1fr));
      align-self: start;
      column-gap: 1.25rem;
    }
    bs-board {
      --board-height: max(18rem, 100dvh - 17rem);
      grid-row: 1;
    }
    .own-board {
      grid-column: 2;
    }
    .one-board bs-board,
    .replay > :not(bs-board) {
      grid-column: 1 / -1;
    }
    .commentary {
      min-height: 4.6rem;
      font-size: 1rem;
    }
  }
`;
