import type { Cell } from '../../rules/board.ts';
import type { Site } from './chart.ts';

const UNMATCHED = -1;

/** The fewest shots that are sure to find a ship of two cells. */
export interface Cover {
  readonly size: number;
  /** Whether each cell belongs to some such set of shots. */
  readonly cells: readonly boolean[];
}

/**
 * Cells are vertices and the ship's sites are edges, so the shots are a minimum vertex cover. A grid is
 * bipartite, and there a cell is in such a cover exactly if every maximum matching uses it (Kőnig).
 * Hunting this way is an idea of the Broadside engine.
 */
export function minimumCover(cellCount: number, sites: readonly Site[]): Cover {
  const neighbours: (Cell[] | undefined)[] = Array<undefined>(cellCount).fill(undefined);
  for (const { cells } of sites) {
    const one = cells[0] ?? 0;
    const other = cells[1] ?? 0;
    (neighbours[one] ??= []).push(other);
    (neighbours[other] ??= []).push(one);
  }

  const mates = Array<Cell>(cellCount).fill(UNMATCHED);
  const seenFrom = Array<Cell>(cellCount).fill(UNMATCHED);
  const pair = (one: Cell, other: Cell): true => {
    mates[one] = other;
    mates[other] = one;
    return true;
  };
  const augment = (cell: Cell, start: Cell): boolean => {
    const beside = neighbours[cell];
    if (!beside) return false;
    for (const next of beside) if (mates[next] === UNMATCHED) return pair(cell, next);
    for (const next of beside) {
      if (seenFrom[next] === start) continue;
      seenFrom[next] = start;
      if (augment(mates[next] ?? 0, start)) return pair(cell, next);
    }
    return false;
  };
  let size = 0;
  for (let cell = 0; cell < cellCount; cell++)
    if (mates[cell] === UNMATCHED && augment(cell, cell)) size++;

  // A cell that an unmatched one can trade places with is left out by some matching.
  const cells = Array<boolean>(cellCount).fill(true);
  const release = (cell: Cell): void => {
    if (!cells[cell]) return;
    cells[cell] = false;
    for (const next of neighbours[cell] ?? []) release(mates[next] ?? 0);
  };
  for (let cell = 0; cell < cellCount; cell++) if (mates[cell] === UNMATCHED) release(cell);
  return { size, cells };
}
