// Sums the weights of the combinations of placements that together cover every hit on a ship afloat.
//
// The search is a tree: take the first hit not yet covered, and branch on the placements through it.
// Many hits make the tree too large, so a budget is divided among the branches by their estimated
// weights. A branch whose share is under 1 is followed with that probability, and its weight is divided
// by the same number, which keeps the sums unbiased (importance sampling).
import type { Random } from '../../rules/random.ts';
import type { IndexedPlacement } from '../placement-index.ts';
import { addAt, nth, zeros, type Vector } from '../vector.ts';
import { hitsCovered, type Candidates } from './candidates.ts';
import { pairFactor } from './spacing.ts';

/** A placement that covers a hit. */
export interface WoundedPlacement {
  readonly placement: IndexedPlacement;
  /**
   * The total weight of the layouts with a ship at this placement, divided by the total in which that
   * ship has no hit. Both totals assume that no other ship has a hit.
   */
  readonly weight: number;
}

/** About how many combinations are visited. */
const BUDGET = 200;
/**
 * A branch's estimated weight is multiplied by this for each hit that its placement covers, since no
 * other ship has to cover that hit. The estimate is used only to divide the budget, so a poor value
 * adds noise but no bias.
 */
const IMPORTANCE_PER_HIT = 12;

/**
 * Returns the total weight of the combinations, and by placement id the weight of those that use it.
 *
 * Each weight already includes an estimated spacing factor for every other ship. Once two ships are
 * both placed, that estimate, `assumedPairFactor`, is divided out and the exact `pairFactor` is used.
 */
export function sampleHitCombinations(
  { index, waters, hits, groups, spacing }: Candidates,
  woundedPlacements: readonly WoundedPlacement[],
  assumedPairFactor: (a: IndexedPlacement, b: IndexedPlacement) => number,
  random: Random,
): { totalWeight: number; weightByPlacement: Vector } {
  const weightByPlacement = zeros(index.placements.length);
  const branchesByHit = hits.map((hit) =>
    woundedPlacements
      .filter(({ placement }) => placement.cells.includes(hit))
      .map(({ placement, weight }) => ({
        placement,
        weight,
        importance: IMPORTANCE_PER_HIT ** hitsCovered(placement, waters),
      })),
  );
  // The current path through the tree, and how many ships of each group it has not used.
  const chosenPlacements: IndexedPlacement[] = [];
  const shipsLeft = groups.map(({ afloatCount }) => afloatCount);

  const weightGivenChosen = ({ placement, weight }: WoundedPlacement): number => {
    let product = weight * nth(shipsLeft, placement.groupIndex);
    for (const other of chosenPlacements) {
      if (product === 0) break;
      product *= pairFactor(placement, other, spacing) / assumedPairFactor(placement, other);
    }
    return product;
  };

  /** The total weight of the combinations that extend the current path. */
  const search = (pathWeight: number, budget: number): number => {
    const uncoveredHitIndex = hits.findIndex(
      (hit) => !chosenPlacements.some(({ cells }) => cells.includes(hit)),
    );
    const branches = branchesByHit[uncoveredHitIndex];
    // Every hit is covered.
    if (!branches) return pathWeight;

    const weights = branches.map(weightGivenChosen);
    const totalImportance = branches.reduce(
      (sum, { importance }, branchIndex) => sum + importance * nth(weights, branchIndex),
      0,
    );
    let sum = 0;
    // Systematic sampling: the probabilities are added to one random number, and a branch is followed
    // each time that the running total reaches 1.
    let runningTotal = random();
    branches.forEach(({ placement, importance }, branchIndex) => {
      const weight = nth(weights, branchIndex);
      const share = totalImportance && (budget * importance * weight) / totalImportance;
      const probability = Math.min(1, share);
      runningTotal += probability;
      if (runningTotal < 1 || share === 0) return;
      runningTotal--;

      const { groupIndex, id } = placement;
      chosenPlacements.push(placement);
      shipsLeft[groupIndex] = nth(shipsLeft, groupIndex) - 1;
      const branchSum = search((pathWeight * weight) / probability, Math.max(1, share));
      shipsLeft[groupIndex] = nth(shipsLeft, groupIndex) + 1;
      chosenPlacements.pop();
      addAt(weightByPlacement, id, branchSum);
      sum += branchSum;
    });
    return sum;
  };
  return { totalWeight: search(1, BUDGET), weightByPlacement };
}
