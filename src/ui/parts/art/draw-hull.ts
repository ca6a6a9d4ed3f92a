import { html, nothing, svg, type SVGTemplateResult, type TemplateResult } from 'lit';
import type { ShipId } from '../../../rules/ids.ts';
import type { Ship } from '../../../rules/rules.ts';
import { extentOf, footprint, partsOf } from '../../../rules/shape.ts';
import { CELL, hullPaths } from './hulls.ts';

const patrolBoat = svg`
  <path class="hull-fill" d="M4 12h15q12 1 18 8-6 7-18 8H4z" />
  <path class="light-fill" d="M10 16h10l3 4-3 4H10z" />`;

const minesweeper = svg`
  <path class="hull-fill" d="M8 8h40q22 2 28 12-6 10-28 12H8q-6-12 0-24z" />
  <path class="light-fill" d="M40 13h13l5 7-5 7H40z" />
  <path class="barrel" d="M34 14 14 4m20 22L14 36" />`;

/** Some rules have a submarine with one extra cell beside its main row. This draws that cell. */
const submarineSideCell = svg`
  <path class="hull-fill" d="M94 52V26h12v26z" />
  <path class="hull-fill" d="M91 10h16a10 10 0 0 1 0 20H91a7 10 0 0 1 0-20z" />
  <path class="light-fill" d="M101 15a5 5 0 1 0 .1 0" />`;

/** The drawing of a ship of length `originalLength`, stretched to another length. */
const stretched = (name: ShipId, originalLength: number, length: number): SVGTemplateResult =>
  svg`<g transform="scale(${length / originalLength} 1)">${hullPaths(name, originalLength)}</g>`;

function hullDrawing({ name, shape }: Ship, length: number): SVGTemplateResult | undefined {
  // A shape is a list of rows. Only the submarine with a side cell has more than one.
  if (shape.length > 1)
    return svg`${submarineSideCell}<g transform="translate(0 ${CELL})">${stretched('Submarine', 3, length)}</g>`;
  if (name === 'Submarine') return stretched(name, 3, length);
  if (name === 'Minesweeper') return minesweeper;
  return length === 1 ? patrolBoat : (hullPaths(name, length) ?? stretched(name, 5, length));
}

/**
 * Draws a red spot on each damaged cell, and a star on the captain's quarters, the part whose
 * destruction sinks the ship in some rules. The star has a ring while its armour is intact.
 * In a shape, `#` is plain hull, `A` armoured quarters, and `Q` unarmoured quarters.
 */
function partMarks({ shape }: Ship, hitParts: readonly number[]): unknown[] {
  const parts = partsOf(shape);
  return footprint(shape, { row: 0, col: 0, rotation: 0 }).map(({ row, col }, partIndex) => {
    const damaged = hitParts.includes(partIndex);
    if (parts[partIndex] === '#' && !damaged) return nothing;
    return svg`<g class="part-mark" transform="translate(${(col + 0.5) * CELL} ${(row + 0.5) * CELL})" stroke="#fff">
      <circle r="11" fill=${damaged ? '#d61f26' : '#0b2238'} stroke-width=${parts[partIndex] === 'A' && !damaged ? 3 : 0} />
      ${parts[partIndex] === '#' ? nothing : svg`<path fill="#fff" d="m0-7 4.1 12.7L-6.7-2.2H6.7L-4.1 5.7z" />`}
    </g>`;
  });
}

/** A ship as an `<svg>`. It sets `--ship-length` and `--ship-width` to its size in cells. */
export function drawHull(ship: Ship, hitParts: readonly number[] = []): TemplateResult {
  const { rows, cols } = extentOf(ship.shape, 0);
  return html`<svg
    class="ship-picture"
    viewBox="0 0 ${cols * CELL} ${rows * CELL}"
    style="--ship-length: ${cols}; --ship-width: ${rows}"
    aria-hidden="true"
  >
    ${hullDrawing(ship, cols)} ${partMarks(ship, hitParts)}
  </svg>`;
}
