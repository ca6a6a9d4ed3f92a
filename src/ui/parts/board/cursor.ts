import { cellAt, cellCount, coordinateOf, isOnBoard } from '../../../rules/board.ts';
import type { Board, Cell, Coordinate } from '../../../rules/board.ts';

/** The cursor's cell after a key press, or `undefined` if it is not a navigation key. */
export function cursorAfterKey(board: Board, cursor: Cell, event: KeyboardEvent): Cell | undefined {
  const { row, col } = coordinateOf(board, cursor);
  if (event.ctrlKey && event.key === 'Home') return 0;
  if (event.ctrlKey && event.key === 'End') return cellCount(board) - 1;
  const destinationByKey: Partial<Record<string, Coordinate>> = {
    ArrowUp: { row: row - 1, col },
    ArrowDown: { row: row + 1, col },
    ArrowLeft: { row, col: col - 1 },
    ArrowRight: { row, col: col + 1 },
    Home: { row, col: 0 },
    End: { row, col: board.cols - 1 },
    PageUp: { row: 0, col },
    PageDown: { row: board.rows - 1, col },
  };
  const destination = event.altKey || event.metaKey ? undefined : destinationByKey[event.key];
  return destination && (isOnBoard(board, destination) ? cellAt(board, destination) : cursor);
}
