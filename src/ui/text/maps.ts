import type { Board } from '../../rules/board.ts';
import { mapOf } from '../../rules/maps.ts';
import { boardSize } from './labels.ts';
import { t } from './messages.ts';

/** A map's name, or else the board's size. */
export function boardLabel(board: Board): string {
  const map = mapOf(board);
  return map ? t(`map.${map}`) : boardSize(board);
}
