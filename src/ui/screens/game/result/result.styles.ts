import { css } from 'lit';

export const resultStyles = css`
  :host {
    gap: 0.8rem;
    width: min(100%, 58rem);
    overflow-wrap: anywhere;
  }
  bs-top-bar p {
    flex: 1;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .outcome,
  .summary {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.7rem;
    align-items: start;
    text-align: center;
  }
  h1 {
    overflow-wrap: anywhere;
    font: 700 clamp(1.8rem, 8.6vmin, 2.3rem) / 1.1 var(--display-font);
  }
  .message {
    font-size: 1.1rem;
    font-weight: 600;
    text-wrap: balance;
  }
  dl,
  .actions {
    display: flex;
    gap: 0.5rem;
    flex-wrap: wrap;
    justify-content: center;
    margin: 0;
  }

  dl div {
    display: flex;
    flex: 1 1 auto;
    max-width: 7rem;
    flex-direction: column-reverse;
    justify-content: start;
  }
  dd {
    margin: 0;
    font: 700 1.5rem/1.2 var(--display-font);
  }
  .actions > * {
    --share-button-height: 50px;
    flex: 1 1 auto;
    min-height: 50px;
    font-size: 1.05rem;
  }
  .actions button {
    padding-inline: 8px;
  }
  .actions .again {
    flex-grow: 3;
  }
  .actions .whole-row {
    flex-basis: 100%;
  }
  .fleets {
    --board-height: max(17rem, 100dvh - 24rem);
    --axis-label-size: clamp(11px, 2vw, 18px);
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 8.5rem), 1fr));
    gap: 1rem 3%;
  }
  @media (min-width: 35rem) {
    .outcome {
      grid-template-columns: minmax(0, 1.2fr) minmax(18rem, 1fr);
      gap: min(2rem, 3vw);
    }
    .summary:only-child {
      grid-column: 1 / -1;
    }
  }
`;
