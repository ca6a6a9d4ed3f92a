// Learns how many ships in each of the player's layouts tend to match a bias. A bias is a
// preference for, or an avoidance of, one kind of placement, such as along an edge (see biases.ts).
//
// Without these counts, each ship is assumed to match independently of the others. But a player who
// always puts exactly three ships along the edges has none left there once those three have been sunk.
import { findPlacement, type IndexedPlacement } from '../placement-index.ts';
import { valueAt, arrayAt, total } from '../vector.ts';
import type { Candidates } from './candidates.ts';

/** Smoothing: the assumption that ships are independent has the weight of this many games. */
const PRIOR_WEIGHT = 1.5;

export interface BiasCounts {
  /** By placement id, whether it matches the bias. */
  readonly isMatch: readonly boolean[];
  /**
   * `factors[n]` is how much likelier a layout with n matching ships is than if ships were
   * independent.
   */
  readonly factors: readonly number[];
}

/** The probability of each number of successes, among independent events with these probabilities. */
function countDistribution(probabilities: readonly number[]): number[] {
  let distribution = [1];
  for (const p of probabilities) {
    const before = distribution;
    distribution = [...before, 0].map((sameCount, count) => {
      const oneFewer = count > 0 ? arrayAt(before, count - 1) : 0;
      return sameCount * (1 - p) + p * oneFewer;
    });
  }
  return distribution;
}

/** `pastCounts` holds the number of matching ships in each past layout. */
export function learnBiasCounts(
  isMatch: readonly boolean[],
  pastCounts: readonly number[],
  fleetSize: number,
): BiasCounts {
  // The fraction of ships that matched, with one match and one non-match added (Laplace smoothing).
  const matchRate = (total(pastCounts) + 1) / (pastCounts.length * fleetSize + 2);
  const independentDistribution = countDistribution(Array<number>(fleetSize).fill(matchRate));
  const factors = independentDistribution.map((probability, count) => {
    const timesSeen = pastCounts.filter((seen) => seen === count).length;
    // The observed frequency of this count divided by its expected one, smoothed towards 1.
    return (timesSeen / probability + PRIOR_WEIGHT) / (pastCounts.length + PRIOR_WEIGHT);
  });
  return { isMatch, factors };
}

/**
 * Changes, in place, the weights (relative likelihoods) of the placements that are still possible.
 * A matching placement's weight rises or falls with the likelihood that the fleet has one more
 * matching ship. That depends on how many sunk ships match, and on how many of the other ships
 * afloat are likely to match. Each of `groups` is a set of identical ships.
 */
export function applyBiasCounts(
  { index, enemyWaters, groups, weights }: Candidates,
  { isMatch, factors }: BiasCounts,
): void {
  const matchingWrecks = enemyWaters.wrecks.filter(
    ({ ship, placement }) => isMatch[findPlacement(index, ship, placement)?.id ?? 0],
  ).length;
  const matchProbability = (placements: readonly IndexedPlacement[]): number => {
    let matchingWeight = 0;
    let totalWeight = 0;
    for (const { id } of placements) {
      totalWeight += valueAt(weights, id);
      if (isMatch[id]) matchingWeight += valueAt(weights, id);
    }
    return totalWeight && matchingWeight / totalWeight;
  };
  const probabilityByGroup = groups.map(({ unhitPlacements }) => matchProbability(unhitPlacements));

  groups.forEach(({ afloatCount, unhitPlacements, damagedPlacements }, groupIndex) => {
    if (!afloatCount) return;
    // The probability of matching for each ship afloat, leaving out one ship of this group.
    const otherShipProbabilities: number[] = [];
    groups.forEach((other, otherGroupIndex) => {
      const shipCount = otherGroupIndex === groupIndex ? other.afloatCount - 1 : other.afloatCount;
      for (let ship = 0; ship < shipCount; ship++)
        otherShipProbabilities.push(arrayAt(probabilityByGroup, otherGroupIndex));
    });
    const otherCountDistribution = countDistribution(otherShipProbabilities);
    const meanFactor = (extraMatchCount: number): number =>
      total(
        otherCountDistribution.map(
          (p, count) => p * arrayAt(factors, matchingWrecks + count + extraMatchCount),
        ),
      );
    const ratio = meanFactor(1) / meanFactor(0);
    // The two lists are the placements that cover no hit, and those that cover one or more.
    for (const placements of [unhitPlacements, damagedPlacements])
      for (const { id } of placements) if (isMatch[id]) weights[id] = valueAt(weights, id) * ratio;
  });
}
