import { css } from 'lit';

export const friendStyles = css`
  :host {
    --qr-code-size: min(17rem, 100dvh - 35rem);
    --viewfinder-height: clamp(9rem, 100dvh - 40rem, 14rem);
    padding-bottom: 1rem;
  }
  .codes {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.6rem;
  }
  section ul {
    display: grid;
    gap: 0.4rem;
    padding-left: 1.2rem;
    list-style: disc;
  }
  section > button {
    min-height: 50px;
    font-size: 1.05rem;
  }
  .codes > :only-child {
    --qr-code-size: min(22rem, 100dvh - 20rem);
    --viewfinder-height: min(22rem, 45dvh);
  }
  .refusal {
    position: sticky;
    top: 0;
    z-index: 1;
  }
  /* Cancels the grid gap of an empty live region. */
  .refusal:not(:has(span)),
  .message:empty {
    margin-top: -0.7rem;
  }
  @media (min-width: 35rem) and (min-aspect-ratio: 1) {
    :host([wide]) {
      --qr-code-size: clamp(14rem, 100dvh - 16rem, 22rem);
      --viewfinder-height: var(--qr-code-size);
      width: min(100%, 52rem);
    }
    :host([wide]) .codes {
      grid-auto-columns: minmax(0, 1fr);
      grid-auto-flow: column;
      gap: 2rem;
    }
  }
  /* On its side, a phone has room for the code's text only beside the QR code. */
  @media (min-width: 35rem) and (max-height: 30rem) {
    .codes > bs-own-code:only-child {
      grid-template-columns: 14rem minmax(0, 1fr);
      gap: 1rem;
      align-items: center;
    }
  }
`;
