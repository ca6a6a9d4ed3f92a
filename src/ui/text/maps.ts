import type { Board } from '../../rules/board.ts';
import { mapOf } from '../../rules/maps.ts';
import { boardSizeLabel } from './labels.ts';
import { t } from './messages.ts';

/** The name of the board's map (a named board with islands), or else the board's size. */
export function boardLabel(board: Board): string {
  const map = mapOf(board);
  return map ? t(`map.${map}`) : boardSizeLabel(board);
}
