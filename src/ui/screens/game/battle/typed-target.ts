// Reads what a player types into Target.
import { err, ok, type Result } from '../../../../lib/result.ts';
import { cellAt, isOnBoard, MAX_BOARD_SIDE } from '../../../../rules/board.ts';
import type { Board, Cell, Coordinate } from '../../../../rules/board.ts';
import type { Heading } from '../../../../rules/fleet-move.ts';
import { makeCoordinate, parseCoordinate, parseLine, rowName } from '../../../../rules/notation.ts';
import type { Rules } from '../../../../rules/rules.ts';
import { isLine, type WeaponId } from '../../../../rules/weapons.ts';
import { t } from '../../../text/messages.ts';
import { weaponLabel } from '../../../text/weapons.ts';

export interface TypedTarget {
  readonly weapon: WeaponId | undefined;
  readonly cell: Cell;
  /** Set if the text named a whole row or column. */
  readonly heading?: Heading | undefined;
}

/** The text may begin with a weapon's name, which takes the place of `chosen`. An error is for the player to read. */
export function parseTarget(
  { board, weapons }: Rules,
  typed: string,
  chosen: WeaponId | undefined,
): Result<TypedTarget, string> {
  const plain = (words: string): string =>
    words
      .normalize('NFKC')
      .toLowerCase()
      .replace(/(?<=\p{L})[\s-]+(?=\p{L}{2})/gu, '');
  const named = weapons?.kinds.find((kind) =>
    plain(typed.trim()).startsWith(plain(weaponLabel(kind))),
  );
  const text = named ? plain(typed.trim()).slice(plain(weaponLabel(named)).length) : typed;
  const weapon = named ?? chosen;
  const takesLine = weapon !== undefined && isLine(weapon);
  const line = takesLine ? parseLine(text).value : undefined;
  const at = line?.from ?? parseCoordinate(text).value;
  if (!at) return err(takesLine ? t('refusal.notALine') : explainNotACell(board));
  if (!isOnBoard(board, at)) return err(explainOffBoard(board, at));
  return ok({ weapon, cell: cellAt(board, at), heading: line?.heading });
}

export function explainOffBoard({ rows, cols }: Board, at: Coordinate): string {
  const hasLetter = at.row >= 0 && at.row < MAX_BOARD_SIDE;
  const cell = hasLetter ? makeCoordinate(at) : `${at.row + 1},${at.col + 1}`;
  return t('refusal.offBoard', { cell, lastRow: rowName(rows - 1), cols });
}

/** The example is B7, or the nearest cell that the board has. */
export function explainNotACell({ rows, cols }: Board): string {
  const example = makeCoordinate({ row: Math.min(1, rows - 1), col: Math.min(6, cols - 1) });
  return t('refusal.notACell', { example });
}
