import { css } from 'lit';

/**
 * The base styles for every shadow root with text or controls. The theme sets the custom
 * properties. `--ink` is the text colour. `--rtl-sign` is 1, or -1 in a right-to-left language.
 * `--letter-spacing` is 1, or 0 in a language whose letters must not be spaced apart.
 */
export const controls = css`
  *,
  *::before,
  *::after {
    box-sizing: border-box;
  }
  [hidden] {
    display: none !important;
  }
  h1,
  h2,
  h3,
  p,
  ul,
  ol {
    margin: 0;
    padding: 0;
  }
  ul,
  ol {
    list-style: none;
  }
  :focus-visible {
    outline: 3px solid var(--ink);
    outline-offset: 2px;
  }
  :is(h1, h2)[tabindex]:focus {
    outline: none;
  }
  .caps-label {
    color: var(--muted);
    font-size: 0.72rem;
    font-weight: 700;
    letter-spacing: calc(0.1em * var(--letter-spacing));
    text-transform: uppercase;
  }
  .muted {
    color: var(--muted);
  }
  .card {
    border: 1px solid var(--edge);
    border-radius: 14px;
    background: var(--surface);
  }
  .picture {
    flex: none;
    width: var(--picture-size, 48px);
    height: var(--picture-size, 48px);
    border-radius: 10px;
    background: var(--sea);
    forced-color-adjust: none;
  }
  .visually-hidden {
    position: absolute;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip-path: inset(50%);
    white-space: nowrap;
  }
  button,
  input,
  select,
  textarea {
    min-width: 0;
    min-height: 44px;
    border: 1px solid var(--control-edge);
    border-radius: 12px;
    color: var(--ink);
    background: var(--surface);
    font: inherit;
    touch-action: manipulation;
  }
  button {
    display: inline-flex;
    gap: 0.5em;
    align-items: center;
    justify-content: center;
    padding: 0 16px;
    font-weight: 600;
    cursor: pointer;
  }
  button:active {
    translate: 0 1px;
  }
  button.primary {
    border-color: transparent;
    color: var(--on-accent);
    background: var(--accent) linear-gradient(#ffffff38, #0000 60%);
    font-weight: 700;
    box-shadow:
      inset 0 -3px #7d430040,
      0 2px 10px var(--shadow);
  }
  button.quiet {
    min-width: 44px;
    padding: 0 10px;
    border-color: transparent;
    background: none;
  }
  button:is(:disabled, [aria-disabled='true']) {
    border-color: var(--edge);
    color: var(--muted);
    background: none;
    box-shadow: none;
    cursor: default;
  }
  @media (hover: hover) {
    button:hover:not(:disabled, [aria-disabled='true']) {
      box-shadow: inset 0 0 0 10rem #8ab4d824;
    }
  }
  .icon {
    flex: none;
    width: min(1.4em, 30px);
    height: min(1.4em, 30px);
    fill: none;
    stroke: currentColor;
    stroke-width: 2;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  [data-flips-in-rtl] {
    transform: scaleX(var(--rtl-sign, 1));
  }
  @media (forced-colors: active) {
    button.primary {
      border-width: 3px;
    }
    button.quiet {
      border: 0;
    }
    button[aria-pressed='true'] {
      color: SelectedItemText !important;
      background: SelectedItem !important;
      forced-color-adjust: none;
    }
  }
  @media (prefers-reduced-motion: reduce) {
    *,
    *::before,
    *::after {
      animation: none !important;
      transition: none !important;
    }
  }
`;
