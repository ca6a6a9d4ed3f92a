import { css } from 'lit';

export const pickerStyles = css`
  :host {
    display: block;
    container-type: inline-size;
  }
  .fields {
    display: flex;
    gap: min(0.4rem, 1.4cqw);
    font-size: min(1rem, 4.5cqw);
  }
  .field,
  ::slotted(*) {
    flex: auto;
  }
  .rows {
    flex: 0 0 max(2.2rem, 13%);
  }
  .cols {
    flex: 0 0 max(3.3rem, 18%);
  }
  .refusal > span,
  button {
    margin-top: 0.4rem;
  }
  input {
    appearance: textfield;
  }
  input::-webkit-inner-spin-button {
    display: none;
  }
  [aria-invalid='true'] {
    border-color: var(--refusal);
  }
  .refusal {
    position: sticky;
    top: 0;
    z-index: 5;
  }
  .guide {
    display: grid;
    gap: 0.4rem;
    margin-top: 0.5rem;
    padding: 0.6rem;
  }
  .guide > button {
    margin: 0;
  }
`;
