import { css, nothing, svg, type TemplateResult } from 'lit';
import { cellAt, coordinateOf, isOnBoard, type Board, type Cell } from '../../../rules/board.ts';
import { HEADINGS, OFFSET_BY_HEADING, type Heading } from '../../../rules/fleet-move.ts';
import { formatNumber } from '../../text/format.ts';

/** A group of cells with a line around it. */
export interface DrawnArea {
  /**
   * - `counted`: sonar has counted the ship cells in it.
   * - `aimed`: the weapon being aimed would reach it.
   * - `suggested`: it is the recommended target for a weapon.
   * - `highlighted`: the game mode points it out, such as the cells that the enemy will fire at first.
   */
  readonly look: 'counted' | 'aimed' | 'suggested' | 'highlighted';
  readonly cells: readonly Cell[];
  /** The members of `cells` that are shaded. */
  readonly shadedCells?: readonly Cell[];
  /** An arrow that points in this direction is drawn in each shaded cell. */
  readonly heading?: Heading | undefined;
  /** A number, shown at the corner of a cell. */
  readonly countLabel?: { readonly cell: Cell; readonly value: number };
}

/** Each edge of a cell, as a path from its top left corner. */
const EDGES: Record<Heading, string> = { N: 'h1', E: 'm1 0v1', S: 'm0 1h1', W: 'v1' };
const ARROWS: Record<Heading, string> = {
  N: 'm.3 .6l.2-.22.2.22',
  E: 'm.4 .3l.22.2-.22.2',
  S: 'm.3 .4l.2.22.2-.22',
  W: 'm.6 .3l-.22.2.22.2',
};

/** Draws an area, for an SVG in which a cell is 1 wide. */
export function drawArea(board: Board, area: DrawnArea): TemplateResult {
  const { look, cells, shadedCells = [], heading } = area;
  const pathInEach = (targets: readonly Cell[], path: string): string =>
    targets.map((cell) => `M${cell % board.cols} ${Math.floor(cell / board.cols)}${path}`).join('');
  const facesOutside = (side: Heading) => (cell: Cell) => {
    const { row, col } = coordinateOf(board, cell);
    const next = { row: row + OFFSET_BY_HEADING[side].row, col: col + OFFSET_BY_HEADING[side].col };
    return !isOnBoard(board, next) || !cells.includes(cellAt(board, next));
  };
  const outline = HEADINGS.map((side) => pathInEach(cells.filter(facesOutside(side)), EDGES[side]));
  return svg`<g class="area" data-look=${look}>
    <path class="fill" d=${pathInEach(shadedCells, 'h1v1h-1z')} />
    <path class="outline" d=${outline.join('')} />
    ${heading ? svg`<path class="arrows" d=${pathInEach(shadedCells, ARROWS[heading])} />` : nothing}
  </g>`;
}

/** An area's number. It is drawn after all the areas, so that no line crosses it. */
export function drawAreaNumber(board: Board, { countLabel }: DrawnArea): unknown {
  if (!countLabel) return nothing;
  const { row, col } = coordinateOf(board, countLabel.cell);
  return svg`<g class="area-number" transform="translate(${col + 0.73} ${row + 0.27}) scale(.03)">
    <circle r="9" /><text y="5">${formatNumber(countLabel.value)}</text>
  </g>`;
}

export const areaStyles = css`
  .area {
    color: #ffc45c;
  }
  .area .fill {
    fill: currentColor;
    opacity: 0.38;
  }
  .area .outline,
  .area .arrows {
    fill: none;
    stroke: currentColor;
    stroke-width: 0.07;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .area .arrows {
    stroke: #fff;
  }
  .area[data-look='suggested'] .fill {
    opacity: 0.2;
  }
  .area[data-look='suggested'] .outline {
    stroke-dasharray: 0.12 0.17;
  }
  .area[data-look='counted'],
  .area-number {
    color: #d9b8ff;
  }
  .area[data-look='counted'] .fill {
    opacity: 0.2;
  }
  .area[data-look='counted'] .outline {
    stroke-width: 0.045;
  }
  .area-number circle {
    fill: currentColor;
  }
  .area-number text {
    fill: #1c0b33;
    font-size: 14px;
    font-weight: 800;
    text-anchor: middle;
  }
`;
