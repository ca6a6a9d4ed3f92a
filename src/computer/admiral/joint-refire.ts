// How the strongest computer level estimates where the ships are under rules that allow firing at a
// cell again ("refire"), such as the Deep Water rule set, in which a fleet can also move.
//
// ../refire.ts considers each ship alone, so it counts the same hit as evidence for every ship. Here,
// the likelier it is that another ship covers a hit, the less that hit counts. Each ship's estimate then
// depends on the others', so they are all recomputed a few times (belief propagation).
import { cellCount, type Cell } from '../../rules/board.ts';
import { placementIndexOf } from '../placement-index.ts';
import {
  estimatePlacements,
  expectedShotValues,
  WEIGHT_PER_HIT,
  type EstimatedPlacement,
  type Weighting,
} from '../refire.ts';
import type { ShooterView } from '../shooter-view.ts';
import { addAt, valueAt, total, type Vector } from '../vector.ts';
import { uniformPrior } from './candidates.ts';
import type { Habits } from './habits.ts';

/** The likelihood of a hit that no ship covers now, which can happen after the fleet has moved. */
const UNCOVERED_HIT_LIKELIHOOD = 0.002;
const ITERATIONS = 3;
/** Replaces zero in a divisor. */
const EPSILON = 1e-9;
/**
 * The value of finding a ship is multiplied by this once for each of its cells beyond the second.
 * Small ships are the hardest to find, and a game lasts until the last ship is found.
 */
const VALUE_FACTOR_PER_EXTRA_CELL = 0.7;

/** The possible placements of every ship afloat, with their probabilities. */
export function estimateShipPlacementsTogether(
  view: ShooterView,
  habits?: Habits,
): EstimatedPlacement[] {
  const { rules, enemyWaters } = view;
  const index = placementIndexOf(rules);
  const priorWeights = (habits?.prior ?? uniformPrior(index)).weights.slice();
  // A layout from a past game, which the player may use again, adds weight to its placements. To
  // turn its probability into a weight, it is multiplied by the mean number of placements per ship,
  // which is roughly the total of one ship's weights.
  for (const { placementIds, probability } of habits?.repeats ?? [])
    for (const id of placementIds)
      addAt(priorWeights, id, (probability * index.placements.length) / rules.fleet.length);

  const filledShipVectors = (value: number): Vector[] =>
    rules.fleet.map(() => new Float64Array(cellCount(rules.board)).fill(value));
  const isLastShip = rules.fleet.length - enemyWaters.wrecks.length === 1;
  // By ship and then by cell, what a placement's weight is multiplied by for covering a hit there.
  let hitFactors = filledShipVectors(isLastShip ? 1 / UNCOVERED_HIT_LIKELIHOOD : WEIGHT_PER_HIT);
  const hitFactor = (ship: number, cell: Cell): number => hitFactors[ship]?.[cell] ?? 1;
  const weighting: Weighting = { priorWeight: ({ id }) => valueAt(priorWeights, id), hitFactor };

  let estimates = estimatePlacements(view, weighting);
  if (isLastShip || !enemyWaters.marks.includes('hit')) return estimates;
  for (let iteration = 0; iteration < ITERATIONS; iteration++) {
    const probabilities = filledShipVectors(0);
    for (const { ship, hitCells, probability } of estimates)
      for (const cell of hitCells)
        addAt(probabilities[ship] ?? new Float64Array(), cell, probability);
    // The odds that each ship covers each hit, without the factor that the hit itself contributed.
    const odds = probabilities.map((shipProbabilities, shipIndex) =>
      shipProbabilities.map((p, cell) => p / Math.max(EPSILON, 1 - p) / hitFactor(shipIndex, cell)),
    );
    hitFactors = hitFactors.map((shipFactors, shipIndex) =>
      shipFactors.map((previousFactor, cell) => {
        const otherOdds = total(
          odds.map((shipOdds, other) => (other === shipIndex ? 0 : valueAt(shipOdds, cell))),
        );
        const likelihoodWithoutShip = UNCOVERED_HIT_LIKELIHOOD + otherOdds / (1 + otherOdds);
        // The new factor is 1 / likelihoodWithoutShip, damped by a geometric mean with the previous one.
        return Math.sqrt(previousFactor / likelihoodWithoutShip);
      }),
    );
    estimates = estimatePlacements(view, weighting);
  }
  return estimates;
}

/** The score of a shot at each cell. Among ships that have not been hit, small ones count for more. */
export function refireScores(view: ShooterView, estimates: readonly EstimatedPlacement[]): Vector {
  const weightedEstimates = estimates.map((estimate) => {
    if (estimate.hitCells.some((cell) => view.enemyWaters.marks[cell] === 'hit')) return estimate;
    const value = VALUE_FACTOR_PER_EXTRA_CELL ** (estimate.cells.length - 2);
    return { ...estimate, probability: estimate.probability * value };
  });
  return expectedShotValues(view, weightedEstimates);
}

/** The probability that a shot at each cell does damage. */
export function refireProbabilities(
  view: ShooterView,
  estimates: readonly EstimatedPlacement[],
): Vector {
  // With the value 1 for every part of a ship, a shot's value is the number of ships it damages.
  // `quarters` is the one cell whose destruction sinks the whole ship, `armour` is that cell while
  // it is still protected, and `hull` is any other cell.
  const expectedShipsDamaged = expectedShotValues(view, estimates, {
    hull: 1,
    armour: 1,
    quarters: 1,
  });
  return expectedShipsDamaged.map((ships) => Math.min(1, ships));
}
