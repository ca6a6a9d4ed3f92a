import { html, svg, type SVGTemplateResult, type TemplateResult } from 'lit';
import type { ShipId } from '../../../rules/ids.ts';
import { hullPaths } from './hulls.ts';

/** `length` is in cells, and a cell is 40 SVG units wide. */
const shipWithWake = (name: ShipId, length: number, x: number, y: number): SVGTemplateResult =>
  svg`<g transform="translate(${x} ${y})">
    <path fill="url(#wake)" stroke="none" d="M${length * 40 - 4} 20Q40-8-110-6v52Q40 48 ${length * 40 - 4} 20" />
    ${hullPaths(name, length)}
  </g>`;

/**
 * A decorative picture of ships on a sea chart. Its colours suit a dark background, and are the
 * same in the light theme. The element that shows it needs `hullStyles`.
 */
export const coverPicture = (): TemplateResult =>
  html`<svg viewBox="0 0 480 480" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
    <defs>
      <pattern id="grid" width="40" height="40" patternUnits="userSpaceOnUse">
        <path d="M0 40V0h40" fill="none" stroke="#a5d5ff30" />
      </pattern>
      <linearGradient id="wake">
        <stop stop-color="#cfeaff00" />
        <stop offset="1" stop-color="#cfeaff55" />
      </linearGradient>
    </defs>
    <path d="M0 0h480v480H0z" fill="url(#grid)" />
    <g fill="none" stroke="#a5d5ff24">
      <path d="M0 70c70 30 90-40 170-20S260 10 270 0M0 115c90 25 100-45 190-20S300 20 320 0" />
      <path d="M480 300c-70 0-60 70-130 85s-70 70-80 95M480 345c-45 5-45 55-100 70s-55 45-60 65" />
    </g>
    <g fill="none" stroke="#62b4ff" stroke-width="3">
      <circle cx="60" cy="140" r="8" />
      <circle cx="420" cy="260" r="8" />
      <circle cx="140" cy="60" r="8" />
      <circle cx="380" cy="380" r="8" />
    </g>
    <g class="ship-picture" transform="rotate(-16 240 240)">
      ${shipWithWake('Cruiser', 3, 110, 138)} ${shipWithWake('Battleship', 4, 190, 196)}
      ${shipWithWake('Destroyer', 2, 62, 222)} ${shipWithWake('Submarine', 3, 268, 256)}
    </g>
    <g transform="translate(420 140)" fill="none" stroke="#ffb648" stroke-width="2.5">
      <circle r="17" />
      <path d="M0-26v16m0 20v16M-26 0h16m20 0h16" />
    </g>
  </svg>`;
