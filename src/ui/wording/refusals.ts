import type { MoveRefusal } from '../../fleet/fleet.ts';
import type { Board, Coordinate } from '../../rules/board.ts';
import { makeCoordinate, rowName } from '../../rules/notation.ts';
import { counted } from './words.ts';

export const NOT_NOW = 'You cannot fire yet.';
export const WAIT_FOR_TURN = 'Wait for your turn.';
export const ALREADY_FIRED = 'Space is already selected.';

const validRange = ({ rows, cols }: Board): string =>
  `Rows are A to ${rowName(rows - 1)} and columns 1 to ${cols}.`;

export function offBoard(board: Board, at: Coordinate): string {
  const hasLetter = at.row >= 0 && at.row < 26;
  const name = hasLetter ? makeCoordinate(at) : `${at.row + 1},${at.col + 1}`;
  return `${name} is outside the playing field. ${validRange(board)}`;
}

export function notACell({ rows, cols }: Board): string {
  const example = makeCoordinate({ row: Math.min(1, rows - 1), col: Math.min(6, cols - 1) });
  return `Type a row letter and a column number, such as ${example}.`;
}

export const salvoShort = (missing: number): string =>
  `Pick ${counted(missing, 'more cell')} first.`;

export const salvoFull = (due: number): string => `All ${due} are picked. Fire, or drop one.`;

export const MOVE_REFUSALS: Record<MoveRefusal, string> = {
  'not-earned': 'Sink more ships before you move.',
  'none-left': 'You have no moves left.',
  'no-room': 'No ship can go that way. The move is not spent.',
};
