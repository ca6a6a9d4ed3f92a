// Estimates where the ships are under rules that allow firing at a cell again ("refire"), such as
// the Deep Water rule set. Under those rules:
// - A ship sinks when one particular cell, its "quarters", is destroyed. The rest is its "hull".
// - Quarters may be armoured. The first shot at them is then reported as a miss.
// - A ship that `dives` may be placed submerged. Then only laser shots, which a side earns by
//   sinking ships, reach it.
// - The fleet may have moved since a shot.
// So the marks on the board are not enough, and each placement is compared with the whole list of
// shots. Each ship is estimated independently of the other ships afloat. A placement's "weight" is
// its probability before a ship's placements are scaled to sum to 1.
import { isSunk } from '../game/waters.ts';
import { cellCount, type Cell } from '../rules/board.ts';
import { shipCells } from '../rules/layout.ts';
import { hasLaser, shipOf } from '../rules/rules.ts';
import { partsOf, type PossiblePlacement } from '../rules/shape.ts';
import { placementIndexOf, placementsFor, type IndexedPlacement } from './placement-index.ts';
import type { ShooterView } from './shooter-view.ts';
import { addAt, type Vector } from './vector.ts';

/** Each hit that a placement covers multiplies its weight by this. */
export const WEIGHT_PER_HIT = 50;

/**
 * How likely it is that a ship's last move came just before any one shot, relative to the ship
 * never having moved.
 */
const MOVE_WEIGHT = 0.02;

/** A placement that a ship afloat may have now. */
export interface EstimatedPlacement extends PossiblePlacement {
  readonly ship: number;
  readonly probability: number;
  /** Those of its cells that shots have reached, if the ship is here. */
  readonly hitCells: readonly Cell[];
}

/** The two factors of a placement's weight that differ between the computer's difficulty levels. */
export interface Weighting {
  /** The weight of a placement before any shot. */
  priorWeight(placement: IndexedPlacement): number;
  /** What a placement's weight is multiplied by for covering the hit at a cell. */
  hitFactor(ship: number, cell: Cell): number;
}

const DEFAULT_WEIGHTING: Weighting = { priorWeight: () => 1, hitFactor: () => WEIGHT_PER_HIT };

/** The value of a shot at each part of a ship. */
export interface PartValues {
  readonly hull: number;
  /** Armoured quarters that have not been hit yet. */
  readonly armour: number;
  /** Quarters that the next shot destroys. */
  readonly quarters: number;
}

/** A hit on the hull has the least value, since it only helps to locate the quarters. */
const DEFAULT_PART_VALUES: PartValues = { hull: 1, armour: 1.5, quarters: 2.5 };

/** The possible placements of every ship afloat. Each ship's probabilities add up to 1. */
export function estimatePlacements(
  view: ShooterView,
  weighting: Weighting = DEFAULT_WEIGHTING,
): EstimatedPlacement[] {
  const { rules, enemyWaters, shots } = view;
  const cellsOfWrecks = (wrecks: typeof enemyWaters.wrecks): Set<Cell> =>
    new Set(wrecks.flatMap(({ ship, placement }) => shipCells(rules, ship, placement)));
  const wreckCells = cellsOfWrecks(enemyWaters.wrecks);
  const surfaceWreckCells = cellsOfWrecks(
    enemyWaters.wrecks.filter(({ ship }) => !shipOf(rules, ship).dives),
  );
  const shotIndicesByCell = enemyWaters.marks.map((): number[] => []);
  shots.forEach(({ cell }, index) => shotIndicesByCell[cell]?.push(index));

  return rules.fleet.flatMap(({ shape }, ship) => {
    if (isSunk(enemyWaters, ship)) return [];
    // One character for each cell: `#` is plain hull, `A` armoured quarters, and `Q` unarmoured
    // quarters.
    const parts = partsOf(shape);
    // A hit on a sunk ship is already accounted for, so it is no evidence of another ship.
    const hitFactor = (cell: Cell): number =>
      wreckCells.has(cell) ? 1 : weighting.hitFactor(ship, cell);
    const estimates: (EstimatedPlacement & { probability: number })[] = [];
    let totalWeight = 0;
    for (const indexedPlacement of placementsFor(placementIndexOf(rules), ship)) {
      const { placement, cells } = indexedPlacement;
      if (!placement.submerged && cells.some((cell) => surfaceWreckCells.has(cell))) continue;
      const hitCells: Cell[] = [];
      const weight =
        likelihoodOf(indexedPlacement, parts, view, shotIndicesByCell, hitFactor, hitCells) *
        weighting.priorWeight(indexedPlacement);
      if (weight) estimates.push({ placement, cells, ship, probability: weight, hitCells });
      totalWeight += weight;
    }
    for (const estimate of estimates) estimate.probability /= totalWeight;
    return estimates;
  });
}

/**
 * How well a placement agrees with the shots, summed over every moment at which the ship may have moved
 * there. The shots at its cells are read from the latest backwards. The first one that contradicts the
 * placement ends the sum, since the ship can only have arrived after it.
 *
 * Adds the placement's cells that those shots reached to `hitCells`.
 */
function likelihoodOf(
  { cells, placement }: PossiblePlacement,
  parts: string,
  { shots, shotsBeforeFleetCouldMove }: ShooterView,
  shotIndicesByCell: readonly (readonly number[] | undefined)[],
  hitFactor: (cell: Cell) => number,
  hitCells: Cell[],
): number {
  let sumIfMoved = 0;
  // The likelihood of the shots read so far, if the ship was here for all of them.
  let likelihood = 1;
  let lastReadIndex = shots.length;
  /** Adds the cases in which the ship arrived between the shot at `index` and the last one read. */
  const addArrivalsAfter = (index: number): void => {
    const arrivalTimeCount = Math.max(
      0,
      lastReadIndex - Math.max(index, shotsBeforeFleetCouldMove - 1),
    );
    sumIfMoved += MOVE_WEIGHT * likelihood * arrivalTimeCount;
    lastReadIndex = index;
  };

  const shotIndices: number[] = [];
  for (const cell of cells)
    for (const index of shotIndicesByCell[cell] ?? []) shotIndices.push(index);
  if (shotIndices.length > 1) shotIndices.sort((a, b) => b - a);
  for (const index of shotIndices) {
    const shot = shots[index];
    if (!shot || (placement.submerged && !shot.laser)) continue;
    addArrivalsAfter(index);
    const part = parts.charAt(cells.indexOf(shot.cell));
    const isHull = part === '#';
    const isNewCell = !hitCells.includes(shot.cell);
    // Armour absorbs the first shot, which is reported as a miss. A laser shot there may still be
    // reported as a hit, because it also reaches any ship above or below this one.
    const absorbed = part === 'A' && isNewCell && (!shot.hit || shot.laser);
    // Any other shot at the quarters would have sunk the ship.
    const agrees = isHull ? shot.hit : absorbed;
    if (!agrees) return sumIfMoved;
    if (isHull && isNewCell) likelihood *= hitFactor(shot.cell);
    if (isNewCell) hitCells.push(shot.cell);
  }
  addArrivalsAfter(-1);
  // The last term is the case in which the ship never moved.
  return sumIfMoved + likelihood;
}

/** The expected value of a shot at each cell. */
export function expectedShotValues(
  { rules, enemyWaters }: ShooterView,
  estimates: readonly EstimatedPlacement[],
  values: PartValues = DEFAULT_PART_VALUES,
): Vector {
  const laser = hasLaser(rules, enemyWaters.wrecks.length);
  const partsByShip = rules.fleet.map(({ shape }) => partsOf(shape));
  const expectedValues = new Float64Array(cellCount(rules.board));
  for (const { ship, placement, cells, probability, hitCells } of estimates) {
    if (placement.submerged && !laser) continue;
    cells.forEach((cell, index) => {
      const part = partsByShip[ship]?.[index];
      const isHit = hitCells.includes(cell);
      if (part === 'A' && !isHit) addAt(expectedValues, cell, probability * values.armour);
      else if (part !== '#') addAt(expectedValues, cell, probability * values.quarters);
      else if (!isHit) addAt(expectedValues, cell, probability * values.hull);
    });
  }
  return expectedValues;
}
