import { cellAt, isIsland, type Board, type Cell, type Coordinate } from './board.ts';

/**
 * A ship seen from above with its bow to the east, one string a row: `.` is water and `#` hull. `Q` is
 * the captain's quarters, whose loss sinks the ship, and `A` is quarters that take two shots.
 */
export type Shape = readonly string[];

/** Quarter turns clockwise from the shape as written. */
export type Rotation = 0 | 1 | 2 | 3;

/** Where a ship lies: the top left corner of the box around it, and its rotation. */
export interface Placement extends Coordinate {
  readonly rotation: Rotation;
  readonly submerged?: true;
}

export const straight = (length: number): Shape => ['#'.repeat(length)];

/** One letter for each of a ship's cells, in the order of its footprint. */
export const partsOf = (shape: Shape): string => shape.join('').replaceAll('.', '');

export const sizeOf = (shape: Shape): number => partsOf(shape).length;

/** The box around a shape after turning it. */
export function extentOf(shape: Shape, rotation: Rotation): Board {
  const [rows, cols] = [shape.length, shape[0]?.length ?? 0];
  return rotation % 2 ? { rows: cols, cols: rows } : { rows, cols };
}

/** The positions that a ship covers, in the order of its shape's cells. */
export function footprint(shape: Shape, placement: Placement): Coordinate[] {
  const covered: Coordinate[] = [];
  shape.forEach((line, row) => {
    for (let col = 0; col < line.length; col++) {
      if (line[col] === '.') continue;
      let part = { row, col };
      for (let turn = 0; turn < placement.rotation; turn++)
        part = { row: part.col, col: (turn % 2 ? line.length : shape.length) - 1 - part.row };
      covered.push({ row: placement.row + part.row, col: placement.col + part.col });
    }
  });
  return covered;
}

export function staysOnBoard(board: Board, shape: Shape, placement: Placement): boolean {
  const { row, col, rotation } = placement;
  const { rows, cols } = extentOf(shape, rotation);
  return row >= 0 && col >= 0 && row + rows <= board.rows && col + cols <= board.cols;
}

/** The cells of a placement that stays on the board. */
export const cellsOf = (board: Board, shape: Shape, placement: Placement): Cell[] =>
  footprint(shape, placement).map((part) => cellAt(board, part));

/** Whether a placement that stays on the board covers land. */
export const isAground = (board: Board, shape: Shape, placement: Placement): boolean =>
  board.islands !== undefined &&
  cellsOf(board, shape, placement).some((cell) => isIsland(board, cell));

/** Whether a placement is on the board and clear of its islands. */
export const liesAtSea = (board: Board, shape: Shape, placement: Placement): boolean =>
  staysOnBoard(board, shape, placement) && !isAground(board, shape, placement);

/** The rotations that differ: two for a plain straight ship, one for a single cell. */
export function rotationsOf(shape: Shape): Rotation[] {
  const seen = new Set<string>();
  return ([0, 1, 2, 3] as const).filter((rotation) => {
    const parts = footprint(shape, { row: 0, col: 0, rotation });
    const outline = String(
      parts.map(({ row, col }, part) => `${row}:${col}${partsOf(shape).charAt(part)}`).sort(),
    );
    return !seen.has(outline) && seen.add(outline);
  });
}

export function nextRotation(shape: Shape, rotation: Rotation): Rotation {
  return rotationsOf(shape).find((other) => other > rotation) ?? 0;
}

/** One way in which a ship can lie on an empty board. */
export interface PossiblePlacement {
  readonly placement: Placement;
  readonly cells: readonly Cell[];
}

export function placementsOfShape(board: Board, shape: Shape): PossiblePlacement[] {
  const placements: PossiblePlacement[] = [];
  for (const rotation of rotationsOf(shape)) {
    const { rows, cols } = extentOf(shape, rotation);
    const atOrigin = cellsOf(board, shape, { row: 0, col: 0, rotation });
    for (let row = 0; row + rows <= board.rows; row++)
      for (let col = 0; col + cols <= board.cols; col++) {
        const offset = cellAt(board, { row, col });
        const cells = atOrigin.map((cell) => cell + offset);
        if (!cells.some((cell) => isIsland(board, cell)))
          placements.push({ placement: { row, col, rotation }, cells });
      }
  }
  return placements;
}
