// Approximates the probability of each placement, given the marks and all the ships afloat together.
//
// There are far too many layouts to list. Only the ships that cover hits are tried in combination (see
// hit-sampling.ts). Each unhit ship is treated as independent, with a correction for each other ship
// that it could overlap or touch.
import type { Random } from '../../rules/random.ts';
import type { IndexedPlacement } from '../placement-index.ts';
import { addAt, at, nth, zeros, type Vector } from '../vector.ts';
import type { Candidates } from './candidates.ts';
import { sampleHitCombinations, type WoundedPlacement } from './hit-sampling.ts';
import { ShipDensity } from './spacing.ts';

/** Replaces zero in divisors. Something impossible then has a negligible weight instead of none. */
const EPSILON = 1e-9;

export interface Posterior extends Candidates {
  /** By placement id, the probability that a ship is there. */
  readonly probabilities: Vector;
  /** By group, the expected number of ships that have not been hit. */
  readonly expectedUnhit: readonly number[];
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
  /** By two groups, the mean `pairFactor` between an unhit ship of each. */
  readonly groupFactors: readonly (readonly number[])[];
}

/** Reused for each shot: on the largest board it is a megabyte, which would pile up as garbage. */
let placementFactorBuffer = new Float64Array(0);

export function posteriorOf(candidates: Candidates, random: Random): Posterior {
  const { index, waters, hits, groups, weights, spacing } = candidates;
  const independent = independentShips(candidates);

  // First the wounded ships.
  const wounded = weighWoundedPlacements(candidates, independent);
  const assumedPairFactor = (a: IndexedPlacement, b: IndexedPlacement): number =>
    (factorWithGroup(independent, a.id, b.group) * factorWithGroup(independent, b.id, a.group)) /
    (independent.groupFactors[a.group]?.[b.group] ?? 1);
  const { totalWeight, weightByPlacement: probabilities } = sampleHitCombinations(
    candidates,
    wounded,
    assumedPairFactor,
    random,
  );
  const woundedPlacements = wounded.map(({ placement }) => placement);
  for (const { id } of woundedPlacements)
    probabilities[id] = totalWeight && at(probabilities, id) / totalWeight;

  const expectedUnhit = groups.map((group) => {
    const unhit = group.wounded.reduce(
      (left, { id }) => left - at(probabilities, id),
      group.afloat,
    );
    return Math.max(0, unhit);
  });

  // Then the unhit ships, corrected for the wounded ships and for each other.
  const woundedDensity = new ShipDensity(index.rules.board, woundedPlacements, probabilities);
  groups.forEach(({ unhit }, group) => {
    for (const placement of unhit)
      probabilities[placement.id] =
        at(independent.probabilities, placement.id) *
        (wounded.length ? Math.max(EPSILON, woundedDensity.meanPairFactor(placement, spacing)) : 1);
    for (let other = 0; other < groups.length; other++) {
      const ships = otherShips(nth(expectedUnhit, other), other, group);
      if (ships > 0)
        for (const { id } of unhit)
          probabilities[id] =
            at(probabilities, id) * factorForShips(factorWithGroup(independent, id, other), ships);
    }
    // Scale the group's probabilities to add up to its expected number of unhit ships.
    let sum = 0;
    for (const { id } of unhit) sum += at(probabilities, id);
    for (const { id } of unhit)
      probabilities[id] = sum && (at(probabilities, id) * nth(expectedUnhit, group)) / sum;
  });

  const logTotalWeight = logWeightOfLayouts(candidates, independent, totalWeight);
  return {
    index,
    waters,
    hits,
    groups,
    weights,
    spacing,
    probabilities,
    expectedUnhit,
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
    for (const cell of cells) addAt(byCell, cell, at(probabilities, id));
  for (const hit of hits) byCell[hit] = 0;
  return byCell;
}

function independentShips({ index, groups, weights, spacing }: Candidates): IndependentShips {
  const probabilities = zeros(index.placements.length);
  const totalWeights = groups.map(({ unhit }) => {
    const totalWeight = unhit.reduce((sum, { id }) => sum + at(weights, id), EPSILON);
    for (const { id } of unhit) probabilities[id] = at(weights, id) / totalWeight;
    return totalWeight;
  });
  const densities = groups.map(
    ({ unhit }) => new ShipDensity(index.rules.board, unhit, probabilities),
  );

  const length = index.placements.length * groups.length;
  if (placementFactorBuffer.length < length) placementFactorBuffer = new Float64Array(length);
  const placementFactors = placementFactorBuffer;
  const groupFactors = groups.map(({ afloat, unhit, wounded }, group) =>
    densities.map((density, other) => {
      if (!afloat || !otherShips(groups[other]?.afloat ?? 0, other, group)) return 1;
      const storeFactor = (placement: IndexedPlacement): number => {
        const factor = Math.max(EPSILON, density.meanPairFactor(placement, spacing));
        placementFactors[placement.id * groups.length + other] = factor;
        return factor;
      };
      let mean = unhit.length ? EPSILON : 1;
      for (const placement of unhit)
        mean += storeFactor(placement) * at(probabilities, placement.id);
      for (const placement of wounded) storeFactor(placement);
      return mean;
    }),
  );
  return { totalWeights, probabilities, placementFactors, groupFactors };
}

const factorWithGroup = (
  { placementFactors, groupFactors }: IndependentShips,
  placementId: number,
  group: number,
): number => at(placementFactors, placementId * groupFactors.length + group);

/** How many of a group's `ships` remain when one ship of `ownGroup` is left out. */
const otherShips = (ships: number, group: number, ownGroup: number): number =>
  group === ownGroup ? ships - 1 : ships;

/**
 * Applies a pair factor once for each of `ships`. A fractional part, such as 0.3, is one more ship
 * that is present with that probability.
 */
function factorForShips(factor: number, ships: number): number {
  let product = 1;
  let left = ships;
  for (; left >= 1; left--) product *= factor;
  return product * (1 - left * (1 - factor));
}

/** Weighs each placement that covers a hit, relative to that ship being unhit like all the others. */
function weighWoundedPlacements(
  { groups, weights }: Candidates,
  independent: IndependentShips,
): WoundedPlacement[] {
  const weighed: WoundedPlacement[] = [];
  groups.forEach(({ wounded }, group) => {
    const groupFactors = independent.groupFactors[group] ?? [];
    for (const placement of wounded) {
      let weight = at(weights, placement.id) / nth(independent.totalWeights, group);
      for (let other = 0; other < groups.length; other++) {
        const ships = otherShips(groups[other]?.afloat ?? 0, other, group);
        if (ships <= 0) continue;
        const factor = factorWithGroup(independent, placement.id, other) / nth(groupFactors, other);
        weight *= factorForShips(factor, ships);
      }
      weighed.push({ placement, weight });
    }
  });
  return weighed;
}

/** The logarithm of a product: the weight of covering the hits, each ship's, and each pair's factor. */
function logWeightOfLayouts(
  { groups }: Candidates,
  { totalWeights, groupFactors }: IndependentShips,
  weightOfHits: number,
): number {
  let sum = Math.log(weightOfHits);
  groups.forEach(({ afloat }, group) => {
    sum += afloat * Math.log(nth(totalWeights, group));
    groupFactors[group]?.forEach((factor, other) => {
      // Halved, because the loops reach each pair of ships twice.
      const pairs = (afloat * otherShips(groups[other]?.afloat ?? 0, other, group)) / 2;
      sum += pairs * Math.log(factor);
    });
  });
  return sum;
}
