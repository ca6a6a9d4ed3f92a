import { css } from 'lit';

/** A screen that is one column under a top bar, and scrolls. */
export const pageLayout = css`
  :host {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.7rem;
    align-content: start;
    width: min(100%, 32rem);
    margin-inline: auto;
    padding-bottom: 1.5rem;
  }
  bs-top-bar {
    margin-bottom: -0.6rem;
  }
`;

/** Cards, with statistics (`.figures`) and tables in them. */
export const pageStyles = css`
  section.card {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.6rem;
    align-content: start;
    padding: 0.9rem 1rem;
  }
  h2 {
    font: 700 1.15rem/1.25 var(--display-font);
  }
  .small {
    font-size: 0.85rem;
  }
  .figures {
    display: flex;
    gap: 0.5rem;
    text-align: center;
  }
  figure {
    margin: 0;
  }
  .figures figure {
    flex: 1;
    display: grid;
    align-content: start;
    line-height: 1.2;
  }
  .figures b {
    font: 700 1.9rem/1.2 var(--display-font);
  }
  .actions {
    display: flex;
    flex-wrap: wrap;
    gap: 0.5rem;
  }
  .actions > * {
    flex: 1 1 auto;
  }
  table {
    width: 100%;
    border-collapse: collapse;
    font-variant-numeric: tabular-nums;
  }
  th,
  td {
    padding-block: 0.3rem;
    padding-inline: 0.6rem 0;
    border-bottom: 1px solid var(--edge);
    text-align: end;
  }
  th:first-child {
    padding-inline-start: 0;
    text-align: start;
    overflow-wrap: anywhere;
  }
  tbody th {
    font-weight: 400;
  }
  summary {
    padding-block: 0.25rem;
    cursor: pointer;
  }
  progress {
    width: 100%;
    height: 0.6rem;
    overflow: hidden;
    border: 1px solid var(--control-edge);
    border-radius: 1rem;
    background: none;
    appearance: none;
    forced-color-adjust: none;
  }
  ::-webkit-progress-bar {
    background: none;
  }
  ::-webkit-progress-value {
    background: var(--accent);
  }
  ::-moz-progress-bar {
    background: var(--accent);
  }
`;
