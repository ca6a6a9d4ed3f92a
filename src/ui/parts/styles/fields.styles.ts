import { css } from 'lit';

/** Labelled fields, status text (`.message`), and error messages. */
export const fields = css`
  input:focus-visible,
  select:focus-visible {
    outline-offset: -1px;
  }
  input[type='checkbox']:focus-visible {
    outline-offset: 2px;
  }
  .field {
    display: grid;
    gap: 2px;
    min-width: 0;
  }
  .field .caps-label {
    letter-spacing: calc(0.04em * var(--letter-spacing));
  }
  input,
  select {
    width: 100%;
    padding: 0 min(10px, 2cqw);
  }
  input {
    text-overflow: ellipsis;
  }
  input:placeholder-shown {
    direction: inherit;
  }
  input::placeholder {
    color: var(--muted);
  }
  /* Two gradients draw the arrow. --rtl-sign is -1 in a right-to-left language, and otherwise 1. */
  select {
    --arrow: transparent 50%, currentColor 0;
    --arrow-x: calc(50% + var(--rtl-sign, 1) * (50% - 9.5px));
    padding-inline-end: 1.15rem;
    background:
      linear-gradient(45deg, var(--arrow)) calc(var(--arrow-x) - 2.5px) 50% / 5px 5px no-repeat,
      linear-gradient(-45deg, var(--arrow)) calc(var(--arrow-x) + 2.5px) 50% / 5px 5px no-repeat,
      var(--surface);
    appearance: none;
    cursor: pointer;
  }
  @media (forced-colors: active) {
    select {
      appearance: auto;
      padding-inline-end: 0;
    }
  }
  .checkbox-field {
    display: flex;
    gap: 0.75rem;
    align-items: center;
    min-height: 44px;
    cursor: pointer;
  }
  .checkbox-field input {
    flex: none;
    width: 24px;
    min-height: 24px;
    margin: 0;
    accent-color: var(--accent);
  }
  .message {
    color: var(--highlight-ink);
    line-height: 1.25;
  }
  .error-message > span {
    display: block;
    padding: 0.35rem 0.75rem;
    border: 1px solid;
    border-radius: 10px;
    color: var(--error);
    background: var(--error-background);
    font-size: 0.9rem;
    font-weight: 600;
    line-height: 1.25;
  }
`;
