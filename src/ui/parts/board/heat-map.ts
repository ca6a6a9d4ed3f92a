import type { Cell } from '../../../rules/board.ts';
import type { CellAnnotations } from './cell-label.ts';

/** A chance in whole percent. Only a chance within a millionth of 0 or 1 gives 0 or 100. */
export const percent = (chance: number): number =>
  chance < 1e-6 ? 0 : chance > 1 - 1e-6 ? 100 : Math.min(99, Math.max(1, Math.round(100 * chance)));

/**
 * Returns a copy of the cells' display details with a heat map added. `chances` has a number from 0
 * to 1 for each cell. `heat` is the strength of a cell's colour, and is 1 for the likeliest cell. A
 * higher `contrast` makes the other cells fainter.
 */
export function withHeat(
  cellAnnotations: ReadonlyMap<Cell, CellAnnotations>,
  chances: ArrayLike<number>,
  contrast = 4,
): Map<Cell, CellAnnotations> {
  const all = Array.from(chances);
  const best = Math.max(...all);
  const heated = new Map(cellAnnotations);
  all.forEach((chance, cell) => {
    if (percent(chance))
      heated.set(cell, {
        ...cellAnnotations.get(cell),
        chance: percent(chance),
        heat: (chance / best) ** contrast,
      });
  });
  return heated;
}
