import { css } from 'lit';

export const friendStyles = css`
  :host {
    padding-bottom: 1rem;
  }
  .own-choices {
    display: flex;
    flex-wrap: wrap;
    gap: 8px;
    align-items: end;
  }
  .own-choices .field {
    flex: 1 1 7.5rem;
    min-width: 0;
  }
  .own-choices bs-game-options {
    flex: 1 1 13rem;
  }
  .ways {
    padding: 0 0.75rem;
  }
  .way {
    display: flex;
    flex-wrap: wrap;
    gap: 6px 10px;
    align-items: center;
    padding-block: 0.7rem;
  }
  .way + .way {
    border-top: 1px solid var(--edge);
  }
  .way > .icon {
    box-sizing: content-box;
    padding: 7px;
    border-radius: 50%;
    background: var(--accent);
    color: var(--on-accent);
  }
  .way-text {
    flex: 9 1 8rem;
  }
  .way h2 {
    font-size: 1.05rem;
  }
  .way p {
    font-size: 0.8rem;
    line-height: 1.2;
  }
  .way-buttons {
    flex: 1 1 8.5rem;
    display: flex;
    gap: 6px;
    min-width: min(100%, 30%);
  }
  .way-buttons button {
    flex: 1;
    padding-inline: 0.4rem;
    font-size: 0.92rem;
    line-height: 1.1;
  }
  .gather {
    display: flex;
    flex-wrap: wrap;
    gap: 4px 12px;
    align-items: center;
    justify-content: space-between;
  }
  .chosen-friend {
    margin-top: -0.5rem;
  }
  progress {
    width: 100%;
    accent-color: var(--accent);
  }
  section ul {
    display: grid;
    gap: 0.4rem;
    padding-inline-start: 1.2rem;
    list-style: disc;
  }
  section > button {
    min-height: 50px;
    font-size: 1.05rem;
  }
  .error-message {
    position: sticky;
    top: 0;
    z-index: 1;
  }
  /* An empty live region must stay in the page, but should add no grid gap. */
  .error-message:not(:has(span)) {
    position: absolute;
  }
`;
