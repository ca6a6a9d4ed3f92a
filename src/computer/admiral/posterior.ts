// Approximates the probability of each ship placement, given the marks on the board (the hits and
// misses so far) and considering all the ships afloat together.
//
// There are far too many layouts to list. Only the damaged ships are tried in combination (see
// hit-sampling.ts). A ship is damaged if it covers a hit, or part of an area in which sonar found a
// ship. Every other ship afloat is unhit. Each unhit ship is treated as independent, with a
// correction for each other ship that it could overlap or touch.
//
// A group is a set of identical ships. A weight is a likelihood that has not been scaled to sum to
// 1. Each pair of ships multiplies a layout's weight by their `pairFactor`: 0 if they overlap, 1 if
// they are apart, and a value given by `spacing` if they touch.
import type { Random } from '../../rules/random.ts';
import type { IndexedPlacement } from '../placement-index.ts';
import { addAt, valueAt, arrayAt, zeros, type Vector } from '../vector.ts';
import type { Candidates } from './candidates.ts';
import { sampleHitCombinations, type WeighedPlacement } from './hit-sampling.ts';
import { ShipDensity } from './spacing.ts';

/** Replaces zero in divisors. Something impossible then has a negligible weight instead of none. */
const EPSILON = 1e-9;

export interface Posterior extends Candidates {
  /** By placement id, the probability that a ship is there. */
  readonly probabilities: Vector;
  /** By group, the expected number of ships that have not been hit. */
  readonly expectedUnhitCounts: readonly number[];
  /** The logarithm of the total weight of all the layouts of the ships afloat that fit the marks. */
  readonly logTotalWeight: number;
}

/** The unhit ships, each considered as if it were the only ship afloat. */
interface IndependentShips {
  /** By group, the total weight of its unhit placements. */
  readonly totalWeights: readonly number[];
  /** By placement id, an unhit placement's weight as a fraction of that total. */
  readonly probabilities: Vector;
  /**
   * The mean `pairFactor` between a placement and one unhit ship of a group. Read it with
   * `factorWithGroup`.
   */
  readonly placementFactors: Vector;
  /**
   * `groupFactors[a][b]` is the mean `pairFactor` between an unhit ship of group a and one of group
   * b.
   */
  readonly groupFactors: readonly (readonly number[])[];
}

/** Reused for each shot, to avoid allocating a megabyte each time on the largest board. */
let placementFactorBuffer = new Float64Array(0);

export function posteriorOf(candidates: Candidates, random: Random): Posterior {
  const { index, enemyWaters, hits, sonarAreas, groups, weights, spacing } = candidates;
  const independent = independentShips(candidates);

  // First the damaged ships.
  const weighedPlacements = weighDamagedPlacements(candidates, independent);
  // The estimate of two placements' `pairFactor` that their weights already include. The sampling
  // divides it out and uses the exact factor instead.
  const assumedPairFactor = (a: IndexedPlacement, b: IndexedPlacement): number =>
    (factorWithGroup(independent, a.id, b.groupIndex) *
      factorWithGroup(independent, b.id, a.groupIndex)) /
    (independent.groupFactors[a.groupIndex]?.[b.groupIndex] ?? 1);
  const { totalWeight, weightByPlacement: probabilities } = sampleHitCombinations(
    candidates,
    weighedPlacements,
    assumedPairFactor,
    random,
  );
  const allDamagedPlacements = weighedPlacements.map(({ placement }) => placement);
  for (const { id } of allDamagedPlacements)
    probabilities[id] = totalWeight && valueAt(probabilities, id) / totalWeight;

  const expectedUnhitCounts = groups.map((group) => {
    const unhitCount = group.damagedPlacements.reduce(
      (remaining, { id }) => remaining - valueAt(probabilities, id),
      group.afloatCount,
    );
    return Math.max(0, unhitCount);
  });

  // Then the unhit ships, corrected for the damaged ships and for each other.
  const damagedDensity = new ShipDensity(index.rules.board, allDamagedPlacements, probabilities);
  groups.forEach(({ unhitPlacements }, groupIndex) => {
    for (const placement of unhitPlacements)
      probabilities[placement.id] =
        valueAt(independent.probabilities, placement.id) *
        (weighedPlacements.length
          ? Math.max(EPSILON, damagedDensity.meanPairFactor(placement, spacing))
          : 1);
    for (let otherGroupIndex = 0; otherGroupIndex < groups.length; otherGroupIndex++) {
      const shipCount = countOtherShips(
        arrayAt(expectedUnhitCounts, otherGroupIndex),
        otherGroupIndex,
        groupIndex,
      );
      if (shipCount > 0)
        for (const { id } of unhitPlacements)
          probabilities[id] =
            valueAt(probabilities, id) *
            factorForShips(factorWithGroup(independent, id, otherGroupIndex), shipCount);
    }
    // Scale the group's probabilities to add up to its expected number of unhit ships.
    let sum = 0;
    for (const { id } of unhitPlacements) sum += valueAt(probabilities, id);
    for (const { id } of unhitPlacements)
      probabilities[id] =
        sum && (valueAt(probabilities, id) * arrayAt(expectedUnhitCounts, groupIndex)) / sum;
  });

  const logTotalWeight = logWeightOfLayouts(candidates, independent, totalWeight);
  return {
    index,
    enemyWaters,
    hits,
    sonarAreas,
    groups,
    weights,
    spacing,
    probabilities,
    expectedUnhitCounts,
    logTotalWeight,
  };
}

/** For each cell not yet fired at, the probability that a ship with one of these placements covers it. */
export function probabilitiesByCell(
  { index, hits, probabilities }: Posterior,
  placements: readonly IndexedPlacement[],
): Vector {
  const byCell = zeros(index.cellCount);
  for (const { cells, id } of placements)
    for (const cell of cells) addAt(byCell, cell, valueAt(probabilities, id));
  for (const hit of hits) byCell[hit] = 0;
  return byCell;
}

function independentShips({ index, groups, weights, spacing }: Candidates): IndependentShips {
  const probabilities = zeros(index.placements.length);
  const totalWeights = groups.map(({ unhitPlacements }) => {
    const totalWeight = unhitPlacements.reduce(
      (sum, { id }) => sum + valueAt(weights, id),
      EPSILON,
    );
    for (const { id } of unhitPlacements) probabilities[id] = valueAt(weights, id) / totalWeight;
    return totalWeight;
  });
  const densities = groups.map(
    ({ unhitPlacements }) => new ShipDensity(index.rules.board, unhitPlacements, probabilities),
  );

  const length = index.placements.length * groups.length;
  if (placementFactorBuffer.length < length) placementFactorBuffer = new Float64Array(length);
  const placementFactors = placementFactorBuffer;
  const groupFactors = groups.map(
    ({ afloatCount, unhitPlacements, damagedPlacements }, groupIndex) =>
      densities.map((density, otherGroupIndex) => {
        if (
          !afloatCount ||
          !countOtherShips(groups[otherGroupIndex]?.afloatCount ?? 0, otherGroupIndex, groupIndex)
        )
          return 1;
        const storeFactor = (placement: IndexedPlacement): number => {
          const factor = Math.max(EPSILON, density.meanPairFactor(placement, spacing));
          placementFactors[placement.id * groups.length + otherGroupIndex] = factor;
          return factor;
        };
        let mean = unhitPlacements.length ? EPSILON : 1;
        for (const placement of unhitPlacements)
          mean += storeFactor(placement) * valueAt(probabilities, placement.id);
        for (const placement of damagedPlacements) storeFactor(placement);
        return mean;
      }),
  );
  return { totalWeights, probabilities, placementFactors, groupFactors };
}

const factorWithGroup = (
  { placementFactors, groupFactors }: IndependentShips,
  placementId: number,
  groupIndex: number,
): number => valueAt(placementFactors, placementId * groupFactors.length + groupIndex);

/** How many ships a group has left when one ship of the group at `ownGroupIndex` is left out. */
const countOtherShips = (shipCount: number, groupIndex: number, ownGroupIndex: number): number =>
  groupIndex === ownGroupIndex ? shipCount - 1 : shipCount;

/**
 * Applies a pair factor `shipCount` times. A fractional part, such as 0.3, is one more ship
 * that is present with that probability.
 */
function factorForShips(factor: number, shipCount: number): number {
  let product = 1;
  let left = shipCount;
  for (; left >= 1; left--) product *= factor;
  return product * (1 - left * (1 - factor));
}

/**
 * Weighs each placement of a damaged ship: the weight of the layouts with a ship there and all the
 * others unhit, divided by that of the layouts in which every ship is unhit.
 */
function weighDamagedPlacements(
  { groups, weights }: Candidates,
  independent: IndependentShips,
): WeighedPlacement[] {
  const weighedPlacements: WeighedPlacement[] = [];
  groups.forEach(({ damagedPlacements }, groupIndex) => {
    const groupFactors = independent.groupFactors[groupIndex] ?? [];
    for (const placement of damagedPlacements) {
      let weight = valueAt(weights, placement.id) / arrayAt(independent.totalWeights, groupIndex);
      for (let otherGroupIndex = 0; otherGroupIndex < groups.length; otherGroupIndex++) {
        const shipCount = countOtherShips(
          groups[otherGroupIndex]?.afloatCount ?? 0,
          otherGroupIndex,
          groupIndex,
        );
        if (shipCount <= 0) continue;
        const factor =
          factorWithGroup(independent, placement.id, otherGroupIndex) /
          arrayAt(groupFactors, otherGroupIndex);
        weight *= factorForShips(factor, shipCount);
      }
      weighedPlacements.push({ placement, weight });
    }
  });
  return weighedPlacements;
}

/**
 * The logarithm of the layouts' total weight. That total is the product of `totalWeightOfDamagedShips`, each
 * ship's total weight, and the mean `pairFactor` of each pair of ships.
 */
function logWeightOfLayouts(
  { groups }: Candidates,
  { totalWeights, groupFactors }: IndependentShips,
  totalWeightOfDamagedShips: number,
): number {
  let sum = Math.log(totalWeightOfDamagedShips);
  groups.forEach(({ afloatCount }, groupIndex) => {
    sum += afloatCount * Math.log(arrayAt(totalWeights, groupIndex));
    groupFactors[groupIndex]?.forEach((factor, otherGroupIndex) => {
      // Halved, because the loops reach each pair of ships twice.
      const pairs =
        (afloatCount *
          countOtherShips(groups[otherGroupIndex]?.afloatCount ?? 0, otherGroupIndex, groupIndex)) /
        2;
      sum += pairs * Math.log(factor);
    });
  });
  return sum;
}
