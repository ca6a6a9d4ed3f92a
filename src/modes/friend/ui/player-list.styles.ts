import { css } from 'lit';

export const playerListStyles = css`
  :host {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.6rem;
    padding: 1rem;
  }
  h2 {
    display: flex;
    flex-wrap: wrap;
    gap: 0.2rem 0.6rem;
    align-items: center;
    justify-content: space-between;
    font: 700 1.15rem/1.25 var(--display-font);
    overflow-wrap: anywhere;
  }
  .own-name {
    --badge-size: 22px;
    display: flex;
    gap: 0.35rem;
    align-items: center;
    font:
      0.9rem system-ui,
      sans-serif;
  }
  .announcements {
    position: sticky;
    top: env(safe-area-inset-top);
    z-index: 2;
    display: grid;
    gap: 0.5rem;
    overflow-wrap: anywhere;
  }
  /* An empty live region must stay in the page, but should add no grid gap. */
  .announcements:not(:has(p)) {
    position: absolute;
  }
  .challenge {
    display: flex;
    flex-wrap: wrap;
    gap: 0.5rem;
    align-items: center;
    padding: 0.6rem 0.75rem;
    border: 2px solid var(--accent);
    border-radius: 12px;
    background: var(--surface);
    box-shadow: 0 4px 16px var(--shadow);
  }
  .challenge :is(p, details) {
    flex: 1 1 100%;
  }
  summary {
    padding-block: 0.2rem;
    font-size: 0.9rem;
    cursor: pointer;
  }

  .challenge button {
    flex: 1;
  }

  li {
    display: flex;
    gap: 0.6rem;
    align-items: center;
    min-height: 54px;
  }
  li + li {
    border-top: 1px solid var(--edge);
  }
  .busy .badge {
    opacity: 0.45;
  }
  li p {
    flex: 1;
    min-width: 0;
    padding-block: 0.3rem;
    line-height: 1.2;
    overflow-wrap: anywhere;
  }
  li small {
    display: block;
  }
  li button {
    flex: none;
  }
  .how-to-join {
    font-size: 0.85rem;
    overflow-wrap: anywhere;
  }
  .actions {
    display: flex;
    gap: 0.5rem;
  }
  .actions button {
    flex: 1;
    padding: 0 0.5rem;
  }
`;
