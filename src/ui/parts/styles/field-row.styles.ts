import { css } from 'lit';

/** A row with a text field and its buttons, under a QR code or a camera preview if there is one. */
export const fieldRowStyles = css`
  :host {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.5rem;
    align-content: start;
  }
  .row {
    display: flex;
    gap: 0.4rem;
    align-items: end;
  }
  .row .field {
    flex: 1;
  }
  .row button {
    flex: none;
    min-width: 5rem;
    padding-inline: 0.75rem;
  }
`;
