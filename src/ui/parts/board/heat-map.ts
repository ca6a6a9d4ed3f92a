import type { Cell } from '../../../rules/board.ts';
import type { CellExtras } from './cell-label.ts';

/** A chance in whole percent. It is 0 or 100 only if the chance is exactly that. */
export const percent = (chance: number): number =>
  chance < 1e-6 ? 0 : chance > 1 - 1e-6 ? 100 : Math.min(99, Math.max(1, Math.round(100 * chance)));

/** The cells' extras with a heat map added. A cell's heat is `(chance / best chance) ** contrast`. */
export function withHeat(
  cellExtras: ReadonlyMap<Cell, CellExtras>,
  chances: ArrayLike<number>,
  contrast = 4,
): Map<Cell, CellExtras> {
  const all = Array.from(chances);
  const best = Math.max(...all);
  const heated = new Map(cellExtras);
  all.forEach((chance, cell) => {
    if (percent(chance))
      heated.set(cell, {
        ...cellExtras.get(cell),
        chance: percent(chance),
        heat: (chance / best) ** contrast,
      });
  });
  return heated;
}
