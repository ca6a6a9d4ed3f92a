import { css } from 'lit';

export const calendarStyles = css`
  :host {
    display: block;
    container-type: inline-size;
  }
  header {
    display: flex;
    align-items: center;
  }
  h2 {
    flex: 1;
    font: 700 1.05rem/1.2 var(--display-font);
    text-align: center;
  }
  .later .icon {
    scale: -1 1;
  }
  button[aria-disabled='true'].quiet {
    border-color: transparent;
    opacity: 0.4;
  }
  .days {
    display: grid;
    grid-template-columns: repeat(7, minmax(0, 1fr));
    gap: 3px;
    font-size: min(0.95rem, 6cqw);
    line-height: 1.1;
    text-align: center;
  }
  label {
    position: relative;
    display: grid;
    place-content: center;
    min-height: 38px;
    border: 2px solid transparent;
    border-radius: 10px;
  }
  input {
    position: absolute;
    inset: -2px;
    width: calc(100% + 4px);
    height: calc(100% + 4px);
    min-height: 0;
    margin: 0;
    border: 0;
    border-radius: 10px;
    background: none;
    appearance: none;
    cursor: pointer;
  }
  input:checked {
    border: 3px solid var(--ink);
  }
  input:disabled {
    cursor: default;
  }
  input:disabled + span {
    opacity: 0.35;
  }
  .today span {
    font-weight: 700;
    text-decoration: underline 2px;
    text-underline-offset: 2px;
  }
  .played {
    border-color: var(--accent);
  }
  .begun {
    border: 2px dashed var(--control-edge);
  }
  .on-its-day {
    color: var(--on-accent);
    background: var(--accent);
  }
  small {
    font-size: 0.72em;
    font-weight: 700;
  }
`;
