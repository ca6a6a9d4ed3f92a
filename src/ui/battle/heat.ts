import type { Board, Cell } from '../../rules/board.ts';
import { cellName } from '../../rules/notation.ts';
import type { Note } from '../board/cell-words.ts';

/** Rounding never makes a chance look like none, or like a certainty. */
export const percent = (chance: number): number =>
  chance < 1e-6 ? 0 : chance > 1 - 1e-6 ? 100 : Math.min(99, Math.max(1, Math.round(100 * chance)));

/** A board's notes with a heat map added. The best chance is the hottest, however slim it is. */
export function withHeat(
  notes: ReadonlyMap<Cell, Note>,
  chances: ArrayLike<number>,
  contrast = 4,
): Map<Cell, Note> {
  const all = Array.from(chances);
  const best = Math.max(...all);
  const heated = new Map(notes);
  all.forEach((chance, cell) => {
    if (percent(chance))
      heated.set(cell, {
        ...notes.get(cell),
        chance: percent(chance),
        heat: (chance / best) ** contrast,
      });
  });
  return heated;
}

export function hintLine(board: Board, chances: Float64Array): string {
  const best = Math.max(...chances);
  return `Hint: your best chance is ${percent(best)}%, at ${cellName(board, chances.indexOf(best))}.`;
}
