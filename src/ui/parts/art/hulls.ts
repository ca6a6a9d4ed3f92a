import { css, svg, type SVGTemplateResult } from 'lit';
import type { ShipId } from '../../../rules/ids.ts';

/** A cell's width in SVG units. Ships are seen from above with the bow to the east. */
export const CELL = 40;

/**
 * Every part takes its colour from `--hull`, so the same drawing is used for a ship afloat, a wreck
 * and a ship being placed.
 */
export const hullStyles = css`
  .ship-picture {
    --dark: color-mix(in srgb, var(--hull) 42%, #04101a);
    --light: color-mix(in srgb, var(--hull) 52%, var(--shine, #fff));
    display: block;
    overflow: visible;
    fill: var(--hull);
    stroke: var(--dark);
    stroke-width: 1.2;
    stroke-linecap: round;
    stroke-linejoin: round;
    forced-color-adjust: none;
  }
  /* The ship's outer shape. */
  .hull-fill {
    stroke: var(--outline, var(--dark));
    stroke-width: 1.8;
  }
  .deck {
    fill: color-mix(in srgb, var(--hull) 76%, #04101a);
    stroke: none;
  }
  .light-fill {
    fill: var(--light);
  }
  .dark-fill {
    fill: var(--dark);
  }
  .deck-marking {
    fill: none;
    stroke: var(--light);
  }
  .barrel {
    stroke-width: 1.9;
  }
`;

/** A gun turret. `facing` is 1 for the bow and -1 for the stern. `barrels` is an SVG path. */
const turret = (x: number, facing: 1 | -1, barrels: string, size = 1): SVGTemplateResult =>
  svg`<g transform="translate(${x} 20) scale(${facing * size} ${size})">
    <path class="barrel" d=${barrels} />
    <path class="light-fill" d="M-3-6h6l4 3v6l-4 3h-6a6.5 6.5 0 0 1 0-12" />
  </g>`;

// The paths for a turret with three, two and one barrels.
const TRIPLE = 'M4-3.4h13M4 0h14M4 3.4h13';
const TWIN = 'M4-2h12M4 2h12';
const SINGLE = 'M4 0h13';

const carrier = svg`
  <path class="hull-fill" d="M5 11l27-2 7-6h74l17 7 54 2 12 5v6l-12 5-40 2-6 6H62l-6-5-51-2z" />
  <path class="deck" d="M8 14l108-8 6 10L9 26z" />
  <path class="deck-marking" d="M13 20l102-9" stroke-dasharray="7 5" />
  <path class="deck-marking" d="M134 16l52 1.5M134 24l52-1.5" />
  <path class="light-fill" d="M98 27h32v7H98z" />
  <path class="dark-fill" d="M104 29h7v3h-7zM121 29h4v3h-4z" />
  <path class="light-fill" stroke="none" d="M70 23l5 9-5-2-5 2zM85 22l5 9-5-2-5 2z" />`;

const battleship = svg`
  <path class="hull-fill" d="M4 20C4 9 26 4 70 4s70 7 87 16c-17 9-43 16-87 16S4 31 4 20z" />
  <path class="deck" d="M48 12l8-4h34l9 7v10l-9 7H56l-8-4z" />
  <path class="light-fill" d="M53 14h24l3-3h8l5 5v8l-5 5h-8l-3-3H53z" />
  <path class="dark-fill" d="M57 17h5v6h-5zM68 17h5v6h-5zM85 16l3 2v4l-3 2z" />
  ${turret(33, -1, TRIPLE, 1.1)}${turret(128, 1, TRIPLE)}${turret(107, 1, TRIPLE, 1.1)}`;

const cruiser = svg`
  <path class="hull-fill" d="M5 13q22-6 55-6c26 0 44 6 57 13-13 7-31 13-57 13q-33 0-55-6z" />
  <path class="deck" d="M36 11h40l5 9-5 9H36z" />
  <path class="light-fill" d="M40 15h23l2-3h7l5 8-5 8h-7l-2-3H40z" />
  <path class="dark-fill" d="M44 18h4v4h-4zM54 18h4v4h-4z" />
  ${turret(26, -1, TWIN, 0.9)}${turret(90, 1, TWIN, 0.9)}`;

const submarine = svg`
  <path class="hull-fill" d="M11 20V10h5l7 10-7 10h-5zM93 8h5l2 12-2 12h-5z" />
  <path class="hull-fill" d="M4 20c14-6 26-9 42-9h54c11 0 17 5 17 9s-6 9-17 9H46c-16 0-28-3-42-9z" />
  <path class="deck-marking" d="M32 20h26" stroke-width="4" stroke-dasharray="0 7" />
  <path class="light-fill" d="M62 20q8-5 17-5a5 5 0 0 1 0 10q-9 0-17-5z" />
  <path d="M74 20h.1M79 20h.1" stroke-width="3" />`;

const destroyer = svg`
  <path class="hull-fill" d="M5 13l33-3c16 0 28 4 39 10-11 6-23 10-39 10L5 27z" />
  <path class="deck-marking" d="M13 15.5a4.5 4.5 0 1 0 .1 0" />
  <path class="light-fill" d="M22 16h13l2-2h6l3 6-3 6h-6l-2-2H22z" />
  <path class="dark-fill" d="M26 18.5h5v3h-5z" />
  ${turret(55, 1, SINGLE, 0.72)}`;

const BY_LENGTH: Partial<Record<number, SVGTemplateResult>> = {
  2: destroyer,
  3: cruiser,
  4: battleship,
  5: carrier,
};

/** The SVG shapes that draw a ship, for use inside an `<svg class="ship-picture">`. */
export const hullPaths = (name: ShipId, length: number): SVGTemplateResult | undefined =>
  name === 'Submarine' && length === 3 ? submarine : BY_LENGTH[length];
