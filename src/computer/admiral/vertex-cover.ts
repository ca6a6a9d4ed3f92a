// Finds the fewest shots that are certain to hit a ship of two cells.
//
// Take cells as vertices and the ship's placements as edges: the shots are then a minimum vertex cover.
// A grid is bipartite, so by Kőnig's theorem that cover has the size of a maximum matching, and a cell
// is in some minimum cover exactly if every maximum matching uses it. This way of searching comes from
// Broadside, another Battleship engine.
import type { Cell } from '../../rules/board.ts';
import type { IndexedPlacement } from '../placement-index.ts';

const NONE = -1;

export interface VertexCover {
  /** How many shots are needed. */
  readonly size: number;
  /** By cell, whether it belongs to at least one set of that many shots. */
  readonly isMember: readonly boolean[];
}

export function minimumVertexCover(
  cellCount: number,
  placements: readonly IndexedPlacement[],
): VertexCover {
  const neighbours: (Cell[] | undefined)[] = Array<undefined>(cellCount).fill(undefined);
  for (const { cells } of placements) {
    const first = cells[0] ?? 0;
    const second = cells[1] ?? 0;
    (neighbours[first] ??= []).push(second);
    (neighbours[second] ??= []).push(first);
  }

  // A maximum matching, by searching for an augmenting path from each unmatched cell.
  const partners = Array<Cell>(cellCount).fill(NONE);
  const visitedFrom = Array<Cell>(cellCount).fill(NONE);
  const pairUp = (first: Cell, second: Cell): true => {
    partners[first] = second;
    partners[second] = first;
    return true;
  };
  const augment = (cell: Cell, start: Cell): boolean => {
    const adjacent = neighbours[cell];
    if (!adjacent) return false;
    for (const next of adjacent) if (partners[next] === NONE) return pairUp(cell, next);
    for (const next of adjacent) {
      if (visitedFrom[next] === start) continue;
      visitedFrom[next] = start;
      if (augment(partners[next] ?? 0, start)) return pairUp(cell, next);
    }
    return false;
  };
  let size = 0;
  for (let cell = 0; cell < cellCount; cell++)
    if (partners[cell] === NONE && augment(cell, cell)) size++;

  // An unmatched cell could be paired with any neighbour in place of that neighbour's partner. So
  // some maximum matching leaves that partner unmatched, so the partner is in no minimum cover.
  const isMember = Array<boolean>(cellCount).fill(true);
  const exclude = (cell: Cell): void => {
    if (!isMember[cell]) return;
    isMember[cell] = false;
    for (const next of neighbours[cell] ?? []) exclude(partners[next] ?? 0);
  };
  for (let cell = 0; cell < cellCount; cell++) if (partners[cell] === NONE) exclude(cell);
  return { size, isMember };
}
