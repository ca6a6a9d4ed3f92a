import type { Board } from '../../rules/board.ts';

export const counted = (count: number, noun: string): string =>
  `${count} ${noun}${count === 1 ? '' : 's'}`;

/** Keeps a name in a right-to-left script from reordering the sentence around it. */
export const isolated = (name: string): string =>
  /[\u0590-\uffff]/.test(name) ? `\u2068${name}\u2069` : name;

export const boardSize = ({ rows, cols }: Board): string => `${rows} × ${cols}`;

/** A rule set's name, with the board's size where that is not the usual one. */
export const rulesTitle = (name: string, board: Board): string =>
  board.rows === 10 && board.cols === 10 ? name : `${name} ${boardSize(board)}`;

/** The time of day for today, and otherwise the date. */
export function when(time: number): string {
  const date = new Date(time);
  return date.toDateString() === new Date().toDateString()
    ? date.toLocaleTimeString(undefined, { timeStyle: 'short' })
    : date.toLocaleDateString(undefined, { dateStyle: 'medium' });
}
