// Turns the posterior (the probability of each ship placement, given the shots so far) into a score
// for a shot at each cell, on any board and for any fleet. A score is the probability of hitting
// each ship, times the value of that hit. A group is a set of identical ships.
import type { Cell } from '../../rules/board.ts';
import type { IndexedPlacement } from '../placement-index.ts';
import { addAt, valueAt, zeros, type Vector } from '../vector.ts';
import { probabilitiesByCell, type Posterior } from './posterior.ts';
import { minimumVertexCover, type VertexCover } from './vertex-cover.ts';

/**
 * The value of hitting a damaged ship (hit but not sunk). A first hit on the smallest ship afloat
 * has the value 1.
 */
export const DAMAGED_VALUE = 1.2;
/**
 * The value of a first hit is multiplied by this once for each cell by which the ship is larger than
 * the smallest ship afloat. Small ships are the hardest to find, and a game lasts until the last ship
 * is found.
 */
const VALUE_FACTOR_PER_EXTRA_CELL = 0.6;
/**
 * A minimum vertex cover is a smallest set of cells whose shots are certain to hit a two-cell ship.
 * At a cell in such a set, the value of finding that ship is raised by this fraction.
 */
const VERTEX_COVER_BONUS = 0.25;
/** A placement with less than this fraction of the largest weight is left out of the vertex cover. */
const MIN_RELATIVE_WEIGHT = 0.1;

/**
 * While a salvo is being chosen, a placement's probability is multiplied by one of these for each
 * of its cells that is chosen already. This spreads the shots out.
 */
const SALVO_DISCOUNT = { unhit: 0.05, damaged: 0.5 };
/**
 * Added to each candidate placement's probability in a salvo. A salvo must be fired in full, and its
 * spare shots should go to cells where a ship still fits.
 */
const SALVO_MIN_PROBABILITY = 1e-9;

/** The score of each cell, and the values that it was computed from. */
export interface Scores {
  readonly posterior: Posterior;
  readonly cellScores: Vector;
  /** By cell, the probability of hitting a damaged ship. */
  readonly damagedProbabilities: Vector;
  /** By group and then by cell, the probability of a first hit on one of the group's ships. */
  readonly firstHitProbabilities: readonly Vector[];
  /**
   * The fewest shots certain to hit a two-cell ship. Empty unless the smallest ship afloat has two
   * cells.
   */
  readonly vertexCover: VertexCover;
}

/** The value of a first hit on a ship of this size. */
export const unhitShipValue = (groups: Posterior['groups'], size: number): number =>
  VALUE_FACTOR_PER_EXTRA_CELL **
  (size - (groups.find(({ afloatCount }) => afloatCount)?.size ?? size));

export function scoresOf(posterior: Posterior): Scores {
  const { groups } = posterior;
  const { cellCount } = posterior.index;
  const allDamagedPlacements: IndexedPlacement[] = [];
  for (const { damagedPlacements } of groups) allDamagedPlacements.push(...damagedPlacements);
  const damagedProbabilities = probabilitiesByCell(posterior, allDamagedPlacements);
  const firstHitProbabilities = groups.map(({ unhitPlacements }) =>
    probabilitiesByCell(posterior, unhitPlacements),
  );
  const smallestGroup = groups.find(({ afloatCount }) => afloatCount > 0);
  const vertexCover = minimumVertexCover(
    cellCount,
    smallestGroup?.size === 2 ? likelyPlacements(posterior, smallestGroup.unhitPlacements) : [],
  );

  const cellScores = zeros(cellCount);
  for (let cell = 0; cell < cellCount; cell++)
    cellScores[cell] = valueAt(damagedProbabilities, cell) * DAMAGED_VALUE;
  groups.forEach(({ size, afloatCount }, groupIndex) => {
    const probabilities = firstHitProbabilities[groupIndex];
    if (!afloatCount || !probabilities) return;
    const value = unhitShipValue(groups, size);
    const bonus = size === 2 ? VERTEX_COVER_BONUS : 0;
    for (let cell = 0; cell < cellCount; cell++) {
      const bonusFactor = vertexCover.isMember[cell] ? 1 + bonus : 1;
      addAt(cellScores, cell, valueAt(probabilities, cell) * value * bonusFactor);
    }
  });
  return { posterior, cellScores, damagedProbabilities, firstHitProbabilities, vertexCover };
}

/** Drops the placements that the player seldom uses, since a vertex cover ignores weights. */
function likelyPlacements(
  { weights }: Posterior,
  placements: readonly IndexedPlacement[],
): readonly IndexedPlacement[] {
  let min = Infinity;
  let max = 0;
  for (const { id } of placements) {
    min = Math.min(min, valueAt(weights, id));
    max = Math.max(max, valueAt(weights, id));
  }
  const threshold = max * MIN_RELATIVE_WEIGHT;
  return min >= threshold
    ? placements
    : placements.filter(({ id }) => valueAt(weights, id) >= threshold);
}

/** The score of each cell as the next shot of a salvo, given the cells already chosen for it. */
export function salvoScores(posterior: Posterior, chosenCells: readonly Cell[]): Vector {
  const probabilities = new Float64Array(posterior.probabilities.length);
  const isChosen = new Uint8Array(posterior.index.cellCount);
  for (const cell of chosenCells) isChosen[cell] = 1;
  const discount = (placements: readonly IndexedPlacement[], factor: number): void => {
    for (const { cells, id } of placements) {
      let probability = valueAt(posterior.probabilities, id) + SALVO_MIN_PROBABILITY;
      for (const cell of cells) if (isChosen[cell]) probability *= factor;
      probabilities[id] = probability;
    }
  };
  for (const { unhitPlacements, damagedPlacements } of posterior.groups) {
    discount(unhitPlacements, SALVO_DISCOUNT.unhit);
    discount(damagedPlacements, SALVO_DISCOUNT.damaged);
  }

  const { cellScores, damagedProbabilities } = scoresOf({ ...posterior, probabilities });
  return cellScores.map((score, cell) => {
    if (isChosen[cell]) return 0;
    // An uncertain shot at a damaged ship is better left until this salvo's results are known. The shot
    // can be used to search for the other ships instead, which must be done anyway. So the probability
    // p of hitting a damaged ship counts as p³ + 0.01p, which is large only when p is near 1.
    const p = valueAt(damagedProbabilities, cell);
    return score - DAMAGED_VALUE * (0.99 * p - p ** 3);
  });
}
