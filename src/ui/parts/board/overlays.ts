import { css, html, type TemplateResult } from 'lit';
import { coordinateOf, type Board, type Cell } from '../../../rules/board.ts';
import type { Ship } from '../../../rules/rules.ts';
import { extentOf, type Placement } from '../../../rules/shape.ts';
import { drawHull } from '../art/draw-hull.ts';

export type Look =
  /** While placing: a ship on the board, and the place that a held ship came from. */
  | 'placed'
  | 'lifted'
  /** While placing: where a held ship would go, if it may and if it may not. */
  | 'held'
  | 'refused'
  | 'afloat'
  | 'wreck'
  /** A ship afloat that the end of the game has shown. */
  | 'revealed'
  /** Where a ship was before its fleet moved. */
  | 'before-move';

/** A ship as it is drawn on a board. */
export interface DrawnShip {
  readonly ship: Ship;
  readonly placement: Placement;
  readonly look: Look;
  /** The damaged parts, by their index in the shape. */
  readonly struck?: readonly number[];
}

export function hullOverlay({ ship, placement, look, struck }: DrawnShip): TemplateResult {
  const { rows, cols } = extentOf(ship.shape, placement.rotation);
  return html`<div
    class="hull"
    data-look=${look}
    ?data-submerged=${placement.submerged}
    style="--x: ${placement.col}; --y: ${placement.row}; --across: ${cols}; --down: ${rows}; --rotation: ${placement.rotation * 90}deg"
  >
    ${drawHull(ship, struck)}
  </div>`;
}

/** A frame around the latest shot, and its splash or burst. */
export function shotOverlay(board: Board, cell: Cell, hit: boolean): TemplateResult {
  const { row, col } = coordinateOf(board, cell);
  return html`<div
    class="latest ${hit ? 'burst' : 'splash'}"
    style="--x: ${col}; --y: ${row}"
  ></div>`;
}

export function aimOverlay(board: Board, cell: Cell): TemplateResult {
  const { row, col } = coordinateOf(board, cell);
  return html`<div class="aim" style="--x: ${col}; --y: ${row}"></div>`;
}

export const overlayStyles = css`
  .hull,
  .latest,
  .aim {
    position: absolute;
    top: calc(var(--y) * var(--cell));
    left: calc(var(--x) * var(--cell));
    width: calc(var(--across, 1) * var(--cell));
    height: calc(var(--down, 1) * var(--cell));
  }
  .hull {
    --hull: var(--steel);
    opacity: var(--hull-opacity);
    border-radius: 6px;
  }
  .hull .drawing {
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
  [data-look='held'] {
    --hull: var(--positive);
  }
  [data-look='before-move'],
  [data-look='lifted'] {
    opacity: 0.25;
  }
  [data-look='held'] {
    outline: 2px solid var(--ink);
    background: #3bb56e40;
  }
  [data-look='refused'] {
    --hull: var(--hit);
    outline: 2px dashed var(--hit);
    background: repeating-linear-gradient(45deg, #ff4d4577 0 4px, #0000 0 9px);
    opacity: 0.85;
  }
  [data-submerged] {
    z-index: -1;
  }
  [data-submerged] .drawing {
    opacity: 0.62;
  }
  [data-submerged] .plating {
    fill-opacity: 0.45;
    stroke: var(--ink);
    stroke-dasharray: 5 4;
  }
  [data-look='wreck'] .marker {
    display: none;
  }
  [data-look='revealed'] {
    --outline: var(--ink);
  }
  [data-look='wreck'] {
    --hull: #302c2e;
    --shine: #6b5f5a;
    --outline: #867a75;
  }
  :host([animateWrecks]) [data-look='wreck'] {
    animation: sink 1.1s ease-out;
  }
  .latest {
    border: max(1.5px, var(--cell) * 0.06) solid var(--ink);
    border-radius: 22%;
  }
  .latest::after {
    content: '';
    position: absolute;
    inset: -70%;
    border-radius: 50%;
    opacity: 0;
    animation: spread 0.65s ease-out;
  }
  .splash::after {
    border: calc(var(--cell) * 0.22) double var(--miss);
  }
  .burst::after {
    background: radial-gradient(circle, #fff 10%, #ffd23c 25%, var(--hit) 45%, #0000 68%);
  }
  .aim {
    border: 2px solid var(--ink);
    border-radius: 50%;
    background: var(
      --aim-background,
      radial-gradient(circle, var(--ink) 14%, var(--water-grid) 18%)
    );
  }
  :host([crosshair]) .aim::before,
  :host([crosshair]) .aim::after {
    content: '';
    position: absolute;
    inset: -2px calc(var(--cols) * var(--cell) * -1);
    background: var(--ink);
    opacity: 0.16;
  }
  :host([crosshair]) .aim::after {
    inset: calc(var(--rows) * var(--cell) * -1) -2px;
  }
  @keyframes spread {
    from {
      scale: 0.1;
      opacity: 1;
    }
    50% {
      opacity: 0.9;
    }
  }
  @keyframes sink {
    from {
      scale: 1.18;
      filter: brightness(3.5) drop-shadow(0 0 12px #ff7a2f);
    }
    45% {
      scale: 0.94;
      rotate: 3deg;
      filter: brightness(1.5) drop-shadow(0 0 8px #ff4d45);
    }
  }
`;
