// Helpers that the computer's difficulty levels share for choosing cells to fire at.
import { isSunk, type Waters } from '../game/waters.ts';
import { cellsAround, type Cell } from '../rules/board.ts';
import { pick, type Random } from '../rules/random.ts';
import { possibleShips } from '../rules/ships.ts';
import { placementsOfShip, type Rules } from '../rules/rules.ts';
import type { Target, WeaponUse } from '../rules/weapons.ts';
import type { ShooterView } from './shooter-view.ts';

/**
 * How one difficulty level chooses its shots. It returns `view.shotsThisTurn` different cells, or one
 * `WeaponUse`: a special weapon, such as an air strike, and where it is aimed.
 */
export type ShotStrategy = (view: ShooterView, random: Random) => Target[];

/** Chooses a turn's cells by calling `choose` once for each, with the cells not yet chosen. */
export function chooseCellForEachShot(
  { shotsThisTurn }: ShooterView,
  cells: readonly Cell[],
  choose: (remaining: readonly Cell[], chosen: readonly Cell[]) => Cell,
): Cell[] {
  const chosen: Cell[] = [];
  while (chosen.length < shotsThisTurn) {
    const remaining = cells.filter((cell) => !chosen.includes(cell));
    chosen.push(choose(remaining, chosen));
  }
  return chosen;
}

/** The cell with the highest score. A tie goes to the one that comes first in `cells`. */
export const highestScoring = (cells: readonly Cell[], scores: ArrayLike<number>): Cell =>
  cells.reduce((best, cell) => ((scores[cell] ?? 0) > (scores[best] ?? 0) ? cell : best));

/** Picks one of the weapons in `uses` at random, and returns only the uses of that weapon. */
export function usesOfRandomWeapon(uses: readonly WeaponUse[], random: Random): WeaponUse[] {
  const chosen = pick([...new Set(uses.map(({ weapon }) => weapon))], random);
  return uses.filter(({ weapon }) => weapon === chosen);
}

/** The use with the highest score. A tie goes to the one that comes first. */
export const bestUse = (
  uses: readonly WeaponUse[],
  scoreOf: (use: WeaponUse) => number,
): WeaponUse | undefined =>
  uses.map((use) => ({ use, score: scoreOf(use) })).sort((a, b) => b.score - a.score)[0]?.use;

/** A placement of a ship afloat that agrees with the marks on the board. */
export interface FittingPlacement {
  readonly cells: readonly Cell[];
  /** Those of its cells that have not been fired at. There is at least one. */
  readonly unknownCells: readonly Cell[];
  /** How many of its cells are marked as hits. */
  readonly hitCount: number;
}

/** Every fitting placement of every ship afloat. Each ship is considered without the others. */
export function fittingPlacements(rules: Rules, enemyWaters: Waters): FittingPlacement[] {
  const { marks } = enemyWaters;
  const isHit = (cell: Cell): boolean => marks[cell] === 'hit';
  // Where ships may not touch, a ship cannot lie next to a hit on another ship.
  const mustAvoidHits = !rules.touching && marks.includes('hit');
  const ships = rules.hiddenLengths
    ? possibleShips(rules.hiddenLengths)
    : rules.fleet.filter((_, shipIndex) => !isSunk(enemyWaters, shipIndex));
  return ships
    .flatMap((ship) => placementsOfShip(rules.board, ship))
    .flatMap(({ cells }) => {
      const hitCount = cells.filter(isHit).length;
      const unknownCells = cells.filter((cell) => marks[cell] === 'unknown');
      if (unknownCells.length === 0 || hitCount + unknownCells.length < cells.length) return [];
      if (mustAvoidHits && cellsAround(rules.board, cells).some(isHit)) return [];
      return { cells, unknownCells, hitCount };
    });
}
