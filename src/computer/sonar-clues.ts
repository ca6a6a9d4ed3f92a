// The sonar is a special weapon that does no damage, but reports how many ship cells an area holds.
// This file works out what those counts imply about the cells that have not been fired at.
import type { Waters } from '../game/waters.ts';
import type { AttackerView } from '../game/weapon-uses.ts';
import type { Cell } from '../rules/board.ts';
import type { PossiblePlacement } from '../rules/shape.ts';

/** Cells not yet fired at, of which exactly `count` hold a ship. The count is at least 1. */
export interface SonarArea {
  readonly cells: readonly Cell[];
  readonly count: number;
}

export interface SonarClues {
  /**
   * The enemy's board. If all the ship cells of a sonar area have been hit, the area's other
   * untried cells are marked `clear` (known to be empty).
   */
  readonly enemyWaters: Waters;
  readonly sonarAreas: readonly SonarArea[];
}

export function sonarClues({ rules, enemyWaters, shots }: AttackerView): SonarClues {
  if (!rules.weapons) return { enemyWaters, sonarAreas: [] };
  const isHit = (cell: Cell): boolean => ['hit', 'sunk'].includes(enemyWaters.marks[cell] ?? '');
  // For each sonar use that found ships: its area, and how many ship cells there are still unhit.
  const counted = shots.flatMap(({ weaponUse }) =>
    weaponUse?.count
      ? { cells: weaponUse.reach, count: weaponUse.count - weaponUse.reach.filter(isHit).length }
      : [],
  );
  const emptyCells = counted.flatMap(({ cells, count }) => (count > 0 ? [] : cells));
  const marks = enemyWaters.marks.map((mark, cell) =>
    mark === 'unknown' && emptyCells.includes(cell) ? 'clear' : mark,
  );
  const sonarAreas = counted
    .filter(({ count }) => count > 0)
    .map(({ cells, count }) => ({
      cells: cells.filter((cell) => marks[cell] === 'unknown'),
      count,
    }));
  return { enemyWaters: { ...enemyWaters, marks }, sonarAreas };
}

/** How many of a ship's cells lie in an area. */
export function overlap(area: SonarArea, cells: readonly Cell[]): number {
  let count = 0;
  for (const cell of cells) if (area.cells.includes(cell)) count++;
  return count;
}

/** How many of an area's ship cells these ships do not account for. */
export const cellsLeftIn = (area: SonarArea, ships: readonly PossiblePlacement[]): number =>
  ships.reduce((left, { cells }) => left - overlap(area, cells), area.count);

/** Whether these ships cover exactly `count` cells of every area. */
export const matchesSonarCounts = (
  sonarAreas: readonly SonarArea[],
  ships: readonly PossiblePlacement[],
): boolean => sonarAreas.every((area) => cellsLeftIn(area, ships) === 0);
