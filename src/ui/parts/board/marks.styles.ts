import { css } from 'lit';

/**
 * Each mark has its own shape as well as its colour: a ring for a miss, a burst for a hit, a cross
 * for a sunk ship, and a dot for `clear`, a cell known to be empty without a shot. Only laser marks
 * set CSS `position`, since a paint layer for every cell would slow each frame of a large board.
 */
export const markStyles = css`
  .cell {
    flex: none;
    width: var(--cell);
    height: var(--cell);
    forced-color-adjust: none;
  }
  .cell::before {
    display: grid;
    place-content: center;
    width: calc(var(--cell) * var(--mark-scale));
    height: calc(var(--cell) * var(--mark-scale));
    margin: calc(var(--cell) * (1 - var(--mark-scale)) / 2);
  }
  [data-mark='miss']::before {
    --mark-scale: 0.44;
    content: '';
    border: max(1.5px, var(--cell) * 0.09) solid var(--miss);
    border-radius: 50%;
  }
  [data-mark='clear']::before {
    --mark-scale: 0.16;
    content: '';
    border-radius: 50%;
    background: var(--miss);
  }
  [data-mark='hit']::before {
    --mark-scale: 0.86;
    content: '';
    background: radial-gradient(circle, #fff 13%, var(--hit) 16%);
    /* prettier-ignore */
    clip-path: polygon(50% 0, 61% 24%, 85% 15%, 76% 39%, 100% 50%, 76% 61%, 85% 85%, 61% 76%,
      50% 100%, 39% 76%, 15% 85%, 24% 61%, 0 50%, 24% 39%, 15% 15%, 39% 24%);
  }
  [data-laser] {
    --hit: var(--laser-hit);
    --miss: var(--laser-miss);
    position: relative;
  }
  [data-laser]:not([data-mark='sunk'])::after {
    content: '';
    position: absolute;
    inset: 17%;
    border: max(1px, var(--cell) * 0.045) solid var(--ink);
    rotate: 45deg;
    opacity: 0.75;
  }
  [data-distance]::before {
    --mark-scale: 0.8;
    content: attr(data-distance);
    border-width: max(1px, var(--cell) * 0.05);
    color: var(--ink);
    font-size: calc(var(--cell) * 0.45);
    font-weight: 700;
  }
  [data-chance] {
    background: rgb(var(--heat-rgb) / calc(var(--heat) * 0.62 + 0.03));
  }
  [data-chance][data-mark='unknown']::before {
    --mark-scale: 1;
    content: attr(data-chance);
    color: var(--ink);
    font-size: calc(var(--cell) * 0.36);
    font-weight: calc(400 + var(--heat) * 400);
  }
  [data-mark='sunk']::before {
    --mark-scale: 0.46;
    content: '';
    background: #ff4d45;
    /* prettier-ignore */
    clip-path: polygon(18% 0, 50% 32%, 82% 0, 100% 18%, 68% 50%, 100% 82%, 82% 100%, 50% 68%,
      18% 100%, 0 82%, 32% 50%, 0 18%);
  }
`;
