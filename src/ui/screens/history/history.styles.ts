import { css } from 'lit';

export const historyStyles = css`
  .column {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.75rem;
    align-content: start;
  }
  h2 .small {
    margin-inline-start: 0.3em;
    font-family: system-ui, sans-serif;
    font-weight: 400;
  }
  th:not(:first-child) {
    width: 4rem;
  }
  .medals,
  .heat-maps {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 14rem), 1fr));
    gap: 0.75rem 1rem;
  }
  .games li {
    display: flex;
    align-items: center;
    gap: 4px;
    margin-inline-end: -0.4rem;
    border-top: 1px solid var(--edge);
  }
  .game {
    flex: 1;
    display: grid;
    gap: 0;
    justify-content: stretch;
    padding: 0.45rem 0.4rem;
    border: 0;
    background: none;
    font-weight: 400;
    text-align: start;
    overflow-wrap: anywhere;
  }
  .games .actions button {
    padding: 0 0.5rem;
  }
  .game small {
    color: var(--muted);
    font-size: 0.85rem;
  }
  .won {
    color: var(--highlight-ink);
  }
  @media (min-width: 60rem) {
    :host {
      grid-template-columns: minmax(0, 1fr) minmax(0, 1.35fr);
      column-gap: 1.25rem;
      width: min(100%, 68rem);
    }
    bs-top-bar,
    .full-width {
      grid-column: 1 / -1;
    }
  }
`;
