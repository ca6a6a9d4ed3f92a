import { css } from 'lit';

/** For `bs-rules-picker`, the contents of the Game options dialog. A `.choice` is a radio card. */
export const pickerStyles = css`
  :host {
    --picture-size: clamp(36px, 10.5vw, 48px);
    --badge-size: var(--picture-size);
    flex: 1;
    display: flex;
    flex-direction: column;
    gap: 0.6rem;
  }
  fieldset {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, max(9rem, 40%)), 1fr));
    gap: 6px;
    min-width: 0;
    margin: 0;
    padding: 0;
    border: 0;
  }
  legend {
    padding: 0 0 3px;
  }
  .choice {
    position: relative;
    display: flex;
    gap: 7px;
    align-items: center;
    padding: 6px;
    border: 1px solid var(--control-edge);
    border-radius: 14px;
    line-height: 1.12;
  }
  .choice input {
    position: absolute;
    inset: 0;
    height: 100%;
    margin: 0;
    border: 0;
    border-radius: inherit;
    background: none;
    appearance: none;
    cursor: pointer;
  }
  .choice span {
    min-width: 0;
    font-size: 0.92rem;
  }
  .chosen {
    border-color: var(--highlight-ink);
    outline: 2px solid var(--highlight-ink);
    outline-offset: -1px;
    background: color-mix(in srgb, var(--accent) 20%, var(--surface));
  }
  small {
    display: block;
    margin-top: 1px;
    color: var(--muted);
    font-size: clamp(0.72rem, 2.4vw, 0.85rem);
  }
  bs-learned-habits {
    align-self: end;
  }
  bs-board-size {
    margin: auto calc(-1 * var(--dialog-padding)) -16px;
    padding: 8px var(--dialog-padding) 14px;
    border-top: 1px solid var(--edge);
    background: var(--surface);
  }
  @media (min-height: 30rem) {
    bs-board-size {
      position: sticky;
      bottom: 0;
    }
    input {
      scroll-margin-bottom: 6rem;
    }
  }
`;
