import { html, svg, type TemplateResult } from 'lit';

/** What each character draws, as a shape in a cell of 10 by 10 and its colour. */
const SHAPES: Partial<Record<string, readonly [path: string, colour: string]>> = {
  o: ['m5 2a3 3 0 1 0 .01 0m0 1.4a1.6 1.6 0 1 1-.01 0', '#8fd6ff'],
  x: ['m5 0 1.3 3L10 2 8 5l2 3-3.7-1L5 10 3.7 7 0 8l2-3-2-3 3.7 1z', '#ff4d45'],
  '#': ['m0 1h10v8H0z', '#1b1d24'],
  '-': ['m5 4a1 1 0 1 0 .01 0', '#8fd6ff'],
  '+': ['m5 1a4 4 0 1 0 .01 0m0 1.2a2.8 2.8 0 1 1-.01 0m0 1.6a1.2 1.2 0 1 0 .01 0', '#ffc45c'],
  '^': ['m0 0h10v10H0z', '#ecd9a4'],
  '=': ['m0 2h10v6H0z', '#c3d0dc'],
  '(': ['m2 3 8-1v6L2 7z', '#c3d0dc'],
  '>': ['m0 2q6 0 9 3-3 3-9 3z', '#c3d0dc'],
};

/**
 * A small picture of a board, from one character for each cell: `o` a miss, `x` a hit, `#` a wreck,
 * `-` known to be empty, `^` land, `+` aimed at, and `(`, `=` and `>` a ship's stern, middle and bow. Anything else is open water.
 */
export function boardThumbnail(
  cols: number,
  cells: string,
  rows = cells.length / cols,
): TemplateResult {
  const shapes = cells.split('').map((character, cell) => {
    const [path, colour] = SHAPES[character] ?? [];
    return (
      path &&
      svg`<path transform="translate(${10 * (cell % cols)} ${10 * Math.floor(cell / cols)})" d=${path} fill=${colour ?? ''} />`
    );
  });
  const across = Array.from({ length: rows }, (_, row) => `M0 ${10 * row}H${10 * cols}`);
  const down = Array.from({ length: cols }, (_, col) => `M${10 * col} 0V${10 * rows}`);
  return html`<svg class="picture" viewBox="0 0 ${10 * cols} ${10 * rows}" aria-hidden="true">
    <path d=${[...across, ...down].join('')} stroke="#bfe4ff38" stroke-width=".5" />
    ${shapes}
  </svg>`;
}
