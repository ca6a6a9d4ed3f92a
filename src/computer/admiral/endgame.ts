// Late in a game, few layouts of the enemy fleet still fit the marks (the hits and misses so far).
// They can then be listed, which gives exact probabilities, and the rest of the game can be
// simulated on each of them.
import type { Cell } from '../../rules/board.ts';
import { matchesSonarCounts } from '../sonar-clues.ts';
import type { IndexedPlacement } from '../placement-index.ts';
import { addAt, valueAt, total, zeros, type Vector } from '../vector.ts';
import { hitsCovered, type Candidates } from './candidates.ts';
import { pairFactor } from './spacing.ts';

/** `listLayouts` gives up if there are more combinations of placements than this times `limit`. */
const COMBINATIONS_PER_LAYOUT = 40;
/** Expected numbers of misses that differ by less than this are a tie. */
const TIE_MARGIN = 1e-6;

/** A placement for each ship afloat, and that combination's weight: its relative likelihood. */
export interface WeightedLayout {
  readonly placements: readonly IndexedPlacement[];
  readonly weight: number;
}

/**
 * Every layout that fits the marks. Returns `undefined` if there are none, or if there may be more
 * than `limit`.
 */
export function listLayouts(candidates: Candidates, limit: number): WeightedLayout[] | undefined {
  // A group is a set of identical ships. Each of them can take any of the group's placements.
  const { groups, enemyWaters, hits, sonarAreas, weights, spacing } = candidates;
  const combinations = groups.reduce(
    (product, { afloatCount, unhitPlacements, damagedPlacements }) =>
      product * (unhitPlacements.length + damagedPlacements.length) ** afloatCount,
    1,
  );
  if (combinations > limit * COMBINATIONS_PER_LAYOUT) return undefined;
  const optionsByShip = groups.flatMap(({ afloatCount, unhitPlacements, damagedPlacements }) =>
    Array<IndexedPlacement[]>(afloatCount).fill([...damagedPlacements, ...unhitPlacements]),
  );

  const layouts: WeightedLayout[] = [];
  const placeNextShip = (
    placements: IndexedPlacement[],
    weight: number,
    coveredHitCount: number,
  ): void => {
    const options = optionsByShip[placements.length];
    if (!options) {
      if (coveredHitCount === hits.length && matchesSonarCounts(sonarAreas, placements))
        layouts.push({ placements, weight });
      return;
    }
    for (const next of options) {
      if (layouts.length > limit) return;
      // Identical ships are placed in order of id, so that no layout is listed twice.
      const last = placements.at(-1);
      if (last?.groupIndex === next.groupIndex && last.id >= next.id) continue;
      // 0 if `next` overlaps a ship that is already placed, or touches one against the rules.
      const factor = placements.reduce(
        (product, other) => product * pairFactor(next, other, spacing),
        1,
      );
      if (factor)
        placeNextShip(
          [...placements, next],
          weight * factor * valueAt(weights, next.id),
          coveredHitCount + hitsCovered(next, enemyWaters),
        );
    }
  };
  placeNextShip([], 1, 0);
  return layouts.length > limit || layouts.length === 0 ? undefined : layouts;
}

export const weightOfLayouts = (layouts: readonly WeightedLayout[]): number =>
  total(layouts.map(({ weight }) => weight));

/** For each cell, the total weight of the layouts that have a ship there. */
export function weightByCell(layouts: readonly WeightedLayout[], cellCount: number): Vector {
  const cellWeights = zeros(cellCount);
  for (const { placements, weight } of layouts)
    for (const { cells } of placements) for (const cell of cells) addAt(cellWeights, cell, weight);
  return cellWeights;
}

/**
 * The one of `cells` that leads to the fewest expected misses, if every later shot goes to the likeliest
 * cell. A tie goes to the one that comes first in `cells`.
 */
export function cellWithFewestMisses(
  { enemyWaters }: Candidates,
  layouts: readonly WeightedLayout[],
  cells: readonly Cell[],
): Cell {
  const isFiredAt = enemyWaters.marks.map((mark) => mark !== 'unknown');

  /** The misses from a shot at `cell` to the end of the game, summed over the layouts by weight. */
  const missesFrom = (cell: Cell, possibleLayouts: readonly WeightedLayout[]): number => {
    isFiredAt[cell] = true;
    // The shot's outcome is the placement of the ship that it sinks, or else whether it hits.
    const layoutsByOutcome = new Map<IndexedPlacement | boolean, WeightedLayout[]>();
    for (const layout of possibleLayouts) {
      const hitPlacement = layout.placements.find((placement) => placement.cells.includes(cell));
      const outcome = hitPlacement?.cells.every((part) => isFiredAt[part])
        ? hitPlacement
        : hitPlacement !== undefined;
      const sameOutcome = layoutsByOutcome.get(outcome);
      if (sameOutcome) sameOutcome.push(layout);
      else layoutsByOutcome.set(outcome, [layout]);
    }
    let misses = weightOfLayouts(layoutsByOutcome.get(false) ?? []);
    for (const remainingLayouts of layoutsByOutcome.values()) {
      // Once only one layout remains, there are no more misses.
      const next = remainingLayouts.length > 1 ? likeliestCell(remainingLayouts) : undefined;
      if (next !== undefined) misses += missesFrom(next, remainingLayouts);
    }
    isFiredAt[cell] = false;
    return misses;
  };

  const likeliestCell = (possibleLayouts: readonly WeightedLayout[]): Cell | undefined => {
    const weights = weightByCell(possibleLayouts, isFiredAt.length);
    let best: Cell | undefined;
    let bestWeight = 0;
    for (let cell = 0; cell < weights.length; cell++)
      if (valueAt(weights, cell) > bestWeight && !isFiredAt[cell]) {
        best = cell;
        bestWeight = valueAt(weights, cell);
      }
    return best;
  };

  const margin = TIE_MARGIN * weightOfLayouts(layouts);
  return cells
    .map((cell) => ({ cell, misses: missesFrom(cell, layouts) }))
    .reduce((best, other) => (other.misses < best.misses - margin ? other : best)).cell;
}
