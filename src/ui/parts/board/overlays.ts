// The elements that are positioned on a board's cells: ships, the latest shots, and rings.
import { css, html, nothing, type TemplateResult } from 'lit';
import { coordinateOf, type Board, type Cell } from '../../../rules/board.ts';
import { cellName } from '../../../rules/notation.ts';
import type { Ship } from '../../../rules/rules.ts';
import { extentOf, type Placement } from '../../../rules/shape.ts';
import { drawHull } from '../art/draw-hull.ts';

/** The style in which a ship is drawn. A "held" ship is one that the player has picked up. */
export type Look =
  /** While placing: a ship on the board. */
  | 'placed'
  /** While placing: a held ship at the position that it was picked up from. */
  | 'lifted'
  /** While placing: a held ship at a legal position. */
  | 'preview'
  /** While placing: a held ship at an illegal position. */
  | 'invalid-preview'
  | 'afloat'
  | 'wreck'
  /** A ship still afloat, shown once the game is over. */
  | 'revealed'
  /** A ship's previous position, in rules that let a fleet move during the game. */
  | 'before-move';

/** A ship as it is drawn on a board. */
export interface DrawnShip {
  readonly ship: Ship;
  /** The ship's position in its fleet. A picture whose ships never change can leave it out. */
  readonly shipIndex?: number;
  readonly placement: Placement;
  readonly look: Look;
  /** The ship's damaged cells, as indexes into the cells of its shape. */
  readonly hitParts?: readonly number[];
}

/** A ship's picture, positioned over the cells that it covers. */
export function hullOverlay({ ship, placement, look, hitParts }: DrawnShip): TemplateResult {
  const { rows, cols } = extentOf(ship.shape, placement.rotation);
  return html`<div
    class="hull"
    data-look=${look}
    ?data-submerged=${placement.submerged}
    style="--x: ${placement.col}; --y: ${placement.row}; --cols-covered: ${cols}; --rows-covered: ${rows}; --rotation: ${placement.rotation * 90}deg"
  >
    ${drawHull(ship, hitParts)}
  </div>`;
}

/** A frame around the latest shot. */
export function latestShotOverlay(board: Board, cell: Cell): TemplateResult {
  const { row, col } = coordinateOf(board, cell);
  return html`<div class="latest-shot" style="--x: ${col}; --y: ${row}"></div>`;
}

/**
 * A ring around the cell that is being pressed, wide enough to show beside a finger. It is not
 * animated, because drawing its frames would delay the shot that follows.
 */
export function pressOverlay(board: Board, cell: Cell): TemplateResult {
  const { row, col } = coordinateOf(board, cell);
  return html`<div class="press" style="--x: ${col}; --y: ${row}"></div>`;
}

/**
 * A ring on the cell being aimed at. `showName` adds the cell's name above it, where a finger does not
 * hide it. In the top rows the name goes below the cell.
 */
export function aimOverlay(board: Board, cell: Cell, showName: boolean): TemplateResult {
  const { row, col } = coordinateOf(board, cell);
  const name = html`<b
    class=${row < board.rows / 4 ? 'below-cell' : ''}
    style="--x-fraction: ${col / Math.max(1, board.cols - 1)}"
    >${cellName(board, cell)}</b
  >`;
  return html`<div class="aim" style="--x: ${col}; --y: ${row}">${showName ? name : nothing}</div>`;
}

export const overlayStyles = css`
  .hull,
  .latest-shot,
  .press,
  .aim {
    position: absolute;
    top: calc(var(--y) * var(--cell));
    left: calc(var(--x) * var(--cell));
    width: calc(var(--cols-covered, 1) * var(--cell));
    height: calc(var(--rows-covered, 1) * var(--cell));
  }
  .hull {
    --hull: #a9b9c8;
    opacity: var(--hull-opacity);
    border-radius: 6px;
  }
  .hull .ship-picture {
    position: absolute;
    top: 50%;
    left: 50%;
    width: calc(var(--ship-length) * var(--cell));
    height: calc(var(--ship-width) * var(--cell));
    translate: -50% -50%;
    rotate: var(--rotation);
    transition: rotate 0.15s;
  }
  [data-look='placed'],
  [data-look='lifted'],
  [data-look='preview'] {
    --hull: #45c67c;
  }
  [data-look='before-move'],
  [data-look='lifted'] {
    opacity: 0.25;
  }
  [data-look='preview'] {
    outline: 2px solid #fff;
    background: #3bb56e40;
  }
  [data-look='invalid-preview'] {
    --hull: var(--hit);
    outline: 2px dashed var(--hit);
    background: repeating-linear-gradient(45deg, #ff4d4577 0 4px, #0000 0 9px);
    opacity: 0.85;
  }
  [data-submerged] {
    z-index: -1;
  }
  [data-submerged] .ship-picture {
    opacity: 0.62;
  }
  [data-submerged] .hull-fill {
    fill-opacity: 0.45;
    stroke: #fff;
    stroke-dasharray: 5 4;
  }
  /* A part mark is a spot on one cell of a ship, which shows damage or a vital part. */
  [data-look='wreck'] .part-mark {
    display: none;
  }
  [data-look='revealed'] {
    --outline: #fff;
  }
  [data-look='wreck'] {
    --hull: #302c2e;
    --shine: #6b5f5a;
    --outline: #c9b8ae;
  }
  :host([animateWrecks]) [data-look='wreck'] {
    animation: sink 1.5s ease-in-out;
  }
  .latest-shot {
    border: max(1.5px, var(--cell) * 0.06) solid #fff;
    border-radius: 22%;
  }
  .press {
    border-radius: 50%;
    outline: max(2px, var(--cell) * 0.09) solid #ffc45c;
    outline-offset: max(6px, var(--cell) * 0.25);
    background: #ffffff38;
  }
  .aim {
    border: max(2px, var(--cell) * 0.08) solid #ffc45c;
    border-radius: 50%;
    background: var(--aim-background, radial-gradient(closest-side, #ffc45c 24%, #0000 32%));
  }
  .aim b {
    position: absolute;
    bottom: calc(100% + 12px);
    left: calc(var(--x-fraction) * 100%);
    z-index: 1;
    padding: 0 8px;
    border-radius: 8px;
    color: var(--on-accent);
    background: #ffc45c;
    font-size: 20px;
    translate: calc(var(--x-fraction) * -100%);
  }
  .aim .below-cell {
    top: calc(100% + 12px);
    bottom: auto;
  }
  :host([crosshair]) .aim::before,
  :host([crosshair]) .aim::after {
    content: '';
    position: absolute;
    inset: -2px calc(var(--cols) * var(--cell) * -1);
    background: #fff;
    opacity: 0.16;
  }
  :host([crosshair]) .aim::after {
    inset: calc(var(--rows) * var(--cell) * -1) -2px;
  }
  @keyframes sink {
    from {
      scale: 1.12;
    }
    45% {
      scale: 1.04;
      rotate: 4deg;
    }
    75% {
      scale: 0.9;
      rotate: -1deg;
      opacity: 0.55;
    }
  }
`;
