// Estimates where the damaged ships are: those that have been hit but not sunk. It sums the weights
// of the combinations of ship placements that together cover all the hits on such ships. A weight
// is a likelihood that has not been scaled to sum to 1. A group is a set of identical ships.
//
// The search is a tree: take the first hit not yet covered, and branch on the placements through it.
// Many hits make the tree too large, so a budget (the number of combinations to visit) is divided
// among the branches by their estimated weights. A branch whose share is under 1 is followed with
// that probability, and its weight is divided by the same number, which keeps the sums unbiased
// (importance sampling).
//
// Under some rules a sonar reports how many ship cells an area holds. Once the hits are covered,
// the search goes on in the same way until the ships cover exactly that many cells of each area.
import type { Cell } from '../../rules/board.ts';
import type { Random } from '../../rules/random.ts';
import { cellsLeftIn, overlap } from '../sonar-clues.ts';
import type { IndexedPlacement } from '../placement-index.ts';
import { addAt, arrayAt, zeros, type Vector } from '../vector.ts';
import { hitsCovered, type Candidates } from './candidates.ts';
import { pairFactor } from './spacing.ts';

/** A placement that covers a hit, and its weight. */
export interface WeighedPlacement {
  readonly placement: IndexedPlacement;
  /**
   * The likelihood that the ship is at this placement, divided by the likelihood that it is at any
   * placement that covers no hit. Both assume that none of the other ships covers a hit.
   */
  readonly weight: number;
}

interface Branch extends WeighedPlacement {
  /** Multiplies the weight when the budget is divided. See `IMPORTANCE_PER_HIT`. */
  readonly importance: number;
}

/** About how many combinations are visited. */
const BUDGET = 200;
/** The budget is larger with sonar areas, since many combinations fail to match their counts. */
const BUDGET_WITH_AREAS = 2000;
/**
 * A branch's estimated weight is multiplied by this for each hit that its placement covers, since no
 * other ship has to cover that hit. The estimate is used only to divide the budget, so a poor value
 * adds noise but no bias.
 */
const IMPORTANCE_PER_HIT = 12;

/**
 * Returns the total weight of the combinations, and by placement id the weight of those that use it.
 *
 * Each weight in `damagedPlacements` has been multiplied, for every other ship, by an estimate of how
 * likely the two are to lie that close together. Once two ships are both placed, that estimate,
 * `assumedPairFactor`, is divided out and the exact `pairFactor` is used.
 */
export function sampleHitCombinations(
  { index, enemyWaters, hits, sonarAreas, groups, spacing }: Candidates,
  damagedPlacements: readonly WeighedPlacement[],
  assumedPairFactor: (a: IndexedPlacement, b: IndexedPlacement) => number,
  random: Random,
): { totalWeight: number; weightByPlacement: Vector } {
  const weightByPlacement = zeros(index.placements.length);
  const branchesWhere = (covers: (cells: readonly Cell[]) => boolean): Branch[] =>
    damagedPlacements
      .filter(({ placement }) => covers(placement.cells))
      .map(({ placement, weight }) => ({
        placement,
        weight,
        importance: IMPORTANCE_PER_HIT ** hitsCovered(placement, enemyWaters),
      }));
  const branchesByHit = hits.map((hit) => branchesWhere((cells) => cells.includes(hit)));
  const branchesByArea = sonarAreas.map((area) =>
    branchesWhere((cells) => overlap(area, cells) > 0),
  );
  // The current path through the tree, and how many ships of each group it has not used.
  const chosenPlacements: IndexedPlacement[] = [];
  const shipsLeft = groups.map(({ afloatCount }) => afloatCount);

  const weightGivenChosen = ({ placement, weight }: WeighedPlacement): number => {
    let product = weight * arrayAt(shipsLeft, placement.groupIndex);
    for (const other of chosenPlacements) {
      if (product === 0) break;
      product *= pairFactor(placement, other, spacing) / assumedPairFactor(placement, other);
    }
    return product;
  };

  const staysWithinSonarCounts = ({ placement }: Branch): boolean =>
    sonarAreas.every(
      (area) => overlap(area, placement.cells) <= cellsLeftIn(area, chosenPlacements),
    );

  /**
   * The branches for the first hit that the current path does not cover, or else for the first area
   * that still lacks ship cells. `allowed` holds those of `all` that may be chosen next. Both are
   * `undefined` if the path is complete. `previous` is `all` from one level up the tree.
   */
  const nextBranches = (previous: Branch[] | undefined): [all?: Branch[], allowed?: Branch[]] => {
    const forHit =
      branchesByHit[
        hits.findIndex((hit) => !chosenPlacements.some(({ cells }) => cells.includes(hit)))
      ];
    if (sonarAreas.length === 0) return [forHit, forHit];
    const all =
      forHit ??
      branchesByArea[sonarAreas.findIndex((area) => cellsLeftIn(area, chosenPlacements) > 0)];
    // The ships in one area are chosen in order of id, so that no combination is reached twice.
    const lastId = all === previous ? (chosenPlacements.at(-1)?.id ?? -1) : -1;
    return [
      all,
      all?.filter((branch) => branch.placement.id > lastId && staysWithinSonarCounts(branch)),
    ];
  };

  /** The total weight of the combinations that extend the current path. */
  const search = (pathWeight: number, budget: number, previous?: Branch[]): number => {
    const [allBranches, branches] = nextBranches(previous);
    if (!branches) return pathWeight;

    const weights = branches.map(weightGivenChosen);
    const totalImportance = branches.reduce(
      (sum, { importance }, branchIndex) => sum + importance * arrayAt(weights, branchIndex),
      0,
    );
    let sum = 0;
    // Systematic sampling: a running total starts at a random number below 1, and each branch adds its
    // probability. When the total reaches 1, that branch is followed and 1 is subtracted.
    let runningTotal = random();
    branches.forEach(({ placement, importance }, branchIndex) => {
      const weight = arrayAt(weights, branchIndex);
      const share = totalImportance && (budget * importance * weight) / totalImportance;
      const probability = Math.min(1, share);
      runningTotal += probability;
      if (runningTotal < 1 || share === 0) return;
      runningTotal--;

      const { groupIndex, id } = placement;
      chosenPlacements.push(placement);
      shipsLeft[groupIndex] = arrayAt(shipsLeft, groupIndex) - 1;
      const branchSum = search(
        (pathWeight * weight) / probability,
        Math.max(1, share),
        allBranches,
      );
      shipsLeft[groupIndex] = arrayAt(shipsLeft, groupIndex) + 1;
      chosenPlacements.pop();
      addAt(weightByPlacement, id, branchSum);
      sum += branchSum;
    });
    return sum;
  };
  return {
    totalWeight: search(1, sonarAreas.length ? BUDGET_WITH_AREAS : BUDGET),
    weightByPlacement,
  };
}
