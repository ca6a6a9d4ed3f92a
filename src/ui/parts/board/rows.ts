// Renders a board's grid: its rows of cells, its grid lines and its axis labels.
import { html, svg, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { ifDefined } from 'lit/directives/if-defined.js';
import type { Mark } from '../../../game/waters.ts';
import { isIsland, type Board, type Cell } from '../../../rules/board.ts';
import { cellName, rowName } from '../../../rules/notation.ts';
import { commaList } from '../../text/format.ts';
import { loadedMessages } from '../../text/loaded-messages.ts';
import type { DrawnArea } from './areas.ts';
import { areaLabelsOf, cellLabel, shipLabelsOf, type CellAnnotations } from './cell-label.ts';
import type { DrawnShip } from './overlays.ts';

/** Everything that affects the cells' appearance or accessible names. */
interface GridContents {
  readonly board: Board;
  /** What is known about each cell, such as a hit or a miss. */
  readonly marks: readonly Mark[];
  readonly cellAnnotations: ReadonlyMap<Cell, CellAnnotations>;
  readonly drawnShips: readonly DrawnShip[];
  readonly areas: readonly DrawnArea[];
  /** The cells that have a ring drawn on them, such as those being aimed at. */
  readonly ringedCells: readonly Cell[];
  /** Added to the accessible name of each cell in `ringedCells`. */
  readonly ringLabel: string;
  /** The one cell that is in the keyboard's tab order. */
  readonly cursor: Cell;
}

const range = (count: number): number[] => [...Array(count).keys()];

/** The column numbers and row letters. They are part of a cell's name, so they are not localised. */
export const axisLabels = ({ rows, cols }: Board): TemplateResult =>
  html`<div class="labels corner"></div>
    <div class="labels numbers" aria-hidden="true">
      ${range(cols).map((col) => html`<span>${col + 1}</span>`)}
    </div>
    <div class="labels letters" aria-hidden="true">
      ${range(rows).map((row) => html`<span>${rowName(row)}</span>`)}
    </div>`;

/**
 * The grid lines, as one path for `boardSvg`. A tiled CSS background would drift out
 * of line with the cells, because WebKit rounds the size of each tile.
 */
export function gridLines({ rows, cols }: Board): TemplateResult {
  const across = range(rows).map((row) => `M0 ${row}H${cols}`);
  const down = range(cols).map((col) => `M${col} 0V${rows}`);
  return svg`<path class="grid-lines" d=${[...across, ...down].join('')} />`;
}

/** An SVG over all the cells, in which a cell is 1 wide. */
export const boardSvg = ({ rows, cols }: Board, shapes: unknown): TemplateResult =>
  html`<svg class="drawing" viewBox="0 0 ${cols} ${rows}" preserveAspectRatio="none">
    ${shapes}
  </svg>`;

/** The grid's rows. Only changed cells are rendered again, so updates stay fast on a large board. */
export function gridRows(contents: GridContents): unknown[] {
  const { board, marks, cellAnnotations, ringedCells, cursor } = contents;
  const shipLabelsByCell = shipLabelsOf(board, contents.drawnShips);
  const areaLabelsByCell = areaLabelsOf(board, contents.areas);
  const columns = range(board.cols);
  const { language } = loadedMessages();
  const stateOf = (cell: Cell): unknown[] => [
    marks[cell],
    cellAnnotations.get(cell),
    shipLabelsByCell.get(cell),
    areaLabelsByCell.get(cell),
    ringedCells.includes(cell),
    cell === cursor,
    board,
    language,
  ];
  const draw = (cell: Cell): unknown =>
    guard(stateOf(cell), () =>
      gridCell(contents, cell, shipLabelsByCell.get(cell), areaLabelsByCell.get(cell)),
    );
  return range(board.rows).map((row) => {
    const cells = columns.map((col) => row * board.cols + col);
    const state: unknown[] = [];
    for (const cell of cells) state.push(...stateOf(cell));
    return guard(state, () => html`<div role="row">${cells.map(draw)}</div>`);
  });
}

function gridCell(
  contents: GridContents,
  cell: Cell,
  shipsLabel: string | undefined,
  areasLabel: string | undefined,
): TemplateResult {
  const { board, marks, cellAnnotations, ringedCells, ringLabel, cursor } = contents;
  const annotations = cellAnnotations.get(cell);
  const mark = isIsland(board, cell) ? 'island' : marks[cell];
  const label = cellLabel(
    cellName(board, cell),
    mark,
    annotations,
    commaList([shipsLabel, areasLabel]),
    ringedCells.includes(cell) && ringLabel,
  );
  return html`<div
    class="cell"
    role="gridcell"
    tabindex=${cell === cursor ? 0 : -1}
    aria-label=${label}
    data-cell=${cell}
    data-mark=${mark ?? 'unknown'}
    data-distance=${ifDefined(annotations?.distance)}
    data-chance=${ifDefined(annotations?.chance)}
    style=${ifDefined(annotations?.chance ? `--heat: ${annotations.heat ?? 0}` : undefined)}
    ?data-likely=${(annotations?.heat ?? 0) > 0.5}
    ?data-laser=${annotations?.laser}
    ?data-pencilled=${annotations?.pencilled}
    ?data-ship=${shipsLabel}
  ></div>`;
}
