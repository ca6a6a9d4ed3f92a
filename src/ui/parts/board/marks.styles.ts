import { css } from 'lit';
import './pictures/pictures.css';

/**
 * Each mark has its own shape as well as its colour: a ring for a miss, a burst for a hit, a cross
 * for a sunk ship, and a dot for `clear`, a cell known to be empty without a shot. Marks are
 * backgrounds, so a shot changes no layout. Cells known to be empty are darker.
 *
 * A cell may also have these attributes:
 * - `data-pencilled`: the player has noted that they think the cell is empty.
 * - `data-laser`: the shot was made with the laser, which also hits submerged ships.
 * - `data-distance`: the distance from a miss to the nearest ship, in rules that report it.
 * - `data-chance`: a heat map's percentage. `--heat`, from 0 to 1, is the strength of its colour.
 * - `data-likely`: the heat map's percentage is among its highest.
 */
export const markStyles = css`
  .cell {
    flex: none;
    width: var(--cell);
    height: var(--cell);
    forced-color-adjust: none;
  }
  [data-mark='miss'] {
    background: radial-gradient(closest-side, #0000 27%, var(--miss) 33% 46%, #0000 52%) #02142952;
  }
  [data-mark='clear'] {
    background: radial-gradient(closest-side, var(--miss) 13%, #0000 19%) #02142952;
  }
  [data-mark='hit'] {
    background-image: var(--hit-picture);
  }
  [data-mark='sunk'] {
    background-image: var(--sunk-picture);
  }
  [data-pencilled] {
    background-image: var(--pencilled-picture);
  }
  [data-laser] {
    --miss: #3f9be8;
    position: relative;
  }
  [data-laser][data-mark='hit'] {
    filter: brightness(0.8);
  }
  [data-laser]:not([data-mark='sunk'])::after {
    content: '';
    position: absolute;
    inset: 17%;
    border: max(1px, var(--cell) * 0.045) solid #fff;
    rotate: 45deg;
  }
  [data-distance] {
    background: radial-gradient(closest-side, #0000 70%, var(--miss) 75% 81%, #0000 86%) #02142970;
  }
  [data-chance] {
    background-color: rgb(var(--heat-rgb) / calc(var(--heat) * 0.75 + 0.03));
  }
  [data-distance]::before,
  [data-chance][data-mark='unknown']::before {
    content: attr(data-distance);
    display: block;
    color: #fff;
    font-size: calc(var(--cell) * 0.45);
    font-weight: 700;
    line-height: var(--cell);
    text-align: center;
  }
  [data-chance][data-mark='unknown']::before {
    content: attr(data-chance);
    font-size: calc(var(--cell) * 0.36);
    font-weight: 400;
  }
  /* Only two weights are used, because the browser prepares a separate font for each weight. */
  [data-likely][data-mark='unknown']::before {
    font-weight: 700;
  }
`;
