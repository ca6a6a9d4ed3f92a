import { cellCount, MAX_BOARD_SIDE, type Board } from './board.ts';
import { packFleet, QUICK_SEARCH } from './fit.ts';
import type { Rules } from './rules.ts';
import { sizeOf } from './shape.ts';

/**
 * The board that holds the fleet with the fewest rows and columns added; the squarest on a tie. It is open sea. Boards
 * that a quick search cannot decide are passed over, so that the answer comes at once.
 */
export function nearestBoard(rules: Rules): Board | undefined {
  const margin = rules.touching ? 0 : 1;
  const needed = rules.fleet.reduce(
    (sum, { shape, dives }) => sum + (dives ? 0 : (sizeOf(shape) + margin) * (1 + margin)),
    0,
  );
  const boards: Board[] = [];
  for (let rows = rules.board.rows; rows <= MAX_BOARD_SIDE; rows++)
    for (let cols = rules.board.cols; cols <= MAX_BOARD_SIDE; cols++) boards.push({ rows, cols });
  return boards
    .sort((a, b) => a.rows + a.cols - b.rows - b.cols || cellCount(b) - cellCount(a))
    .filter(({ rows, cols }) => (rows + margin) * (cols + margin) >= needed)
    .find((board) => packFleet({ ...rules, board }, QUICK_SEARCH).ok);
}
