import { isSunk, legalTargetCells, type Mark } from '../game/waters.ts';
import type { Cell } from '../rules/board.ts';
import { shipCells } from '../rules/layout.ts';
import { hasLaser, shipOf } from '../rules/rules.ts';
import type { ShooterView } from './shooter-view.ts';

/**
 * Board state for the two weakest difficulty levels, which do not compute probabilities. They count
 * their shots at each cell instead. That matters where the rules allow firing at a cell again
 * (`rules.refire`), because there ships can be submerged, have armour or move.
 */
export interface ShotTally {
  /** The board's marks, with `unknown` for each cell that is worth another shot and shows no hit. */
  readonly marks: readonly Mark[];
  /** The cells that are worth a shot. */
  readonly cellsWorthFiringAt: readonly Cell[];
  /** How many shots have gone to a cell, counting from the shot with index `since`. */
  shotsAt(cell: Cell, since?: number): number;
}

export function tallyShots({
  rules,
  enemyWaters,
  shots,
  shotsBeforeFleetCouldMove,
}: ShooterView): ShotTally {
  const shipsAfloat = rules.fleet.filter((_, shipIndex) => !isSunk(enemyWaters, shipIndex));
  // A side's shots become laser shots once it has sunk enough ships, and only those reach a
  // submerged ship. So while the shooter has the laser and a ship that can dive is afloat, its
  // earlier shots are not counted.
  const seeksSubmerged =
    hasLaser(rules, enemyWaters.wrecks.length) && shipsAfloat.some(({ dives }) => dives);
  const shotIndicesByCell: number[][] = [];
  shots.forEach(({ cell, laser }, index) => {
    if (laser || !seeksSubmerged) (shotIndicesByCell[cell] ??= []).push(index);
  });
  const shotsAt: ShotTally['shotsAt'] = (cell, since = 0) =>
    shotIndicesByCell[cell]?.filter((index) => index >= since).length ?? 0;

  // The cells of a sunk surface ship need no more shots, unless a submerged ship may be beneath it.
  const ruledOutCells = enemyWaters.wrecks.flatMap(({ ship, placement }) =>
    seeksSubmerged || shipOf(rules, ship).dives ? [] : shipCells(rules, ship, placement),
  );
  // The first shot at an armoured cell (`A` in a ship's shape) is reported as a miss.
  const missesToRuleOut = shipsAfloat.some(({ shape }) => shape.join().includes('A')) ? 2 : 1;
  // `shotsBeforeFleetCouldMove` is `Infinity` until the enemy's fleet is allowed to move.
  const fleetMayMove = shotsBeforeFleetCouldMove < Infinity;
  const isTarget = enemyWaters.marks.map((mark, cell) => {
    if (!rules.refire) return mark === 'unknown';
    if (mark === 'island' || ruledOutCells.includes(cell)) return false;
    return fleetMayMove || shotsAt(cell) < (mark === 'hit' ? 1 : missesToRuleOut);
  });
  const allCells = legalTargetCells(rules, enemyWaters);
  const targets = allCells.filter((cell) => isTarget[cell]);
  return {
    marks: enemyWaters.marks.map((mark, cell) =>
      isTarget[cell] && mark !== 'hit' ? 'unknown' : mark,
    ),
    // There may be no targets left while a ship is afloat. Where one ship lies above another, a shot can
    // hit one and only strike the other's armour. The cell then shows a hit but needs a second shot.
    // Every legal cell is then a target.
    cellsWorthFiringAt: targets.length ? targets : allCells,
    shotsAt,
  };
}

/** Those of the cells that have had the fewest shots. */
export function leastFiredAt(cells: readonly Cell[], tally: ShotTally): Cell[] {
  const fewest = Math.min(...cells.map((cell) => tally.shotsAt(cell)));
  return cells.filter((cell) => tally.shotsAt(cell) === fewest);
}
