export const MAX_BOARD_SIDE = 26;

export interface Board {
  readonly rows: number;
  readonly cols: number;
  /** The cells of land, in ascending order. Open sea has none. */
  readonly islands?: readonly Cell[];
}

/** A position counted from 0 at the top left. It may lie off the board. */
export interface Coordinate {
  readonly row: number;
  readonly col: number;
}

/** A position known to be on the board, numbered in reading order from 0. */
export type Cell = number;

export const cellCount = (board: Board): number => board.rows * board.cols;

export const isOnBoard = (board: Board, { row, col }: Coordinate): boolean =>
  row >= 0 && row < board.rows && col >= 0 && col < board.cols;

export const cellAt = (board: Board, { row, col }: Coordinate): Cell => row * board.cols + col;

export const coordinateOf = (board: Board, cell: Cell): Coordinate => ({
  row: Math.floor(cell / board.cols),
  col: cell % board.cols,
});

export const isIsland = ({ islands }: Board, cell: Cell): boolean =>
  islands?.includes(cell) ?? false;

/** A board of the same size with no islands. */
export const withoutIslands = ({ rows, cols }: Board): Board => ({ rows, cols });

/** Whether two boards have the same size. */
export const sameBoard = (a: Board, b: Board): boolean => a.rows === b.rows && a.cols === b.cols;

/** The cells that touch the given ones, corners included. */
export function cellsAround(board: Board, cells: readonly Cell[]): Cell[] {
  const around = new Set<Cell>();
  for (const cell of cells) {
    const centre = coordinateOf(board, cell);
    for (let row = centre.row - 1; row <= centre.row + 1; row++)
      for (let col = centre.col - 1; col <= centre.col + 1; col++)
        if (isOnBoard(board, { row, col })) around.add(cellAt(board, { row, col }));
  }
  for (const cell of cells) around.delete(cell);
  return [...around];
}

/** The cells that share a side with this one. */
export function neighboursOf(board: Board, cell: Cell): Cell[] {
  const { row, col } = coordinateOf(board, cell);
  return [-1, 1]
    .flatMap((step) => [
      { row: row + step, col },
      { row, col: col + step },
    ])
    .filter((at) => isOnBoard(board, at))
    .map((at) => cellAt(board, at));
}
