import { css } from 'lit';

export const pickerStyles = css`
  :host {
    display: block;
    container-type: inline-size;
  }
  @container (max-width: 21rem) {
    .fields {
      font-size: 0.87rem;
    }
    .eyebrow {
      font-size: 0.66rem;
    }
  }
  .fields {
    display: flex;
    gap: 0.4rem;
  }
  .eyebrow {
    letter-spacing: 0.04em;
  }
  .field,
  ::slotted(*) {
    flex: 1;
  }
  .field:first-child {
    flex-grow: 1.3;
  }
  .rows {
    flex: 0 0 max(2.6rem, 14%);
  }
  .cols {
    flex: 0 0 max(3.6rem, 19%);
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
