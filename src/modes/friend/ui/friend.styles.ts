import { css } from 'lit';

export const friendStyles = css`
  :host {
    padding-bottom: 1rem;
  }
  .pairing-roles {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 8.5rem), 1fr));
    gap: 8px;
  }
  .pairing-role {
    display: grid;
    grid-template-rows: auto 1fr auto;
    gap: 8px;
    padding: 12px 10px 10px;
    line-height: 1.2;
    text-align: center;
  }
  .phones {
    justify-self: center;
    width: 112px;
    forced-color-adjust: none;
  }
  .gather {
    display: flex;
    flex-wrap: wrap;
    gap: 4px 12px;
    align-items: center;
    justify-content: space-between;
  }
  .reunion {
    margin-top: -0.5rem;
  }
  progress {
    width: 100%;
    accent-color: var(--accent);
  }
  section ul {
    display: grid;
    gap: 0.4rem;
    padding-left: 1.2rem;
    list-style: disc;
  }
  .pairing-role > button,
  section > button {
    min-height: 50px;
    font-size: 1.05rem;
  }
  .refusal {
    position: sticky;
    top: 0;
    z-index: 1;
  }
  /* An empty live region must stay in the page, but should add no grid gap. */
  .refusal:not(:has(span)) {
    position: absolute;
  }
`;
