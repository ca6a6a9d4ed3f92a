// The first step in the strongest computer level's choice of a shot: list the placements that are
// still possible for each ship, given the marks on the board, and give each its prior weight. A
// weight is a likelihood that has not been scaled to sum to 1.
import { isSunk, type Waters } from '../../game/waters.ts';
import { coordinateOf, type Cell } from '../../rules/board.ts';
import { shipOf } from '../../rules/rules.ts';
import { overlap, type SonarArea } from '../sonar-clues.ts';
import {
  boundingBox,
  type BoundingBox,
  type IndexedPlacement,
  type PlacementIndex,
} from '../placement-index.ts';
import { valueAt, zeros, type Vector } from '../vector.ts';
import { ANY_SPACING, NO_TOUCHING, pairFactor, type Spacing } from './spacing.ts';

/**
 * How likely each layout is before any shot. A layout's weight is the product of the weights of its
 * placements and the `pairFactor` of each pair of its ships. That factor is 0 if the two overlap, 1
 * if they are apart, and given by `spacing` if they touch.
 */
export interface Prior {
  /** Each placement's weight, by placement id. */
  readonly weights: Vector;
  readonly spacing: Spacing;
}

/** The prior under which all legal layouts are equally likely. */
export const uniformPrior = ({ rules, placements }: PlacementIndex): Prior => ({
  weights: new Float64Array(placements.length).fill(1),
  spacing: rules.touching ? ANY_SPACING : NO_TOUCHING,
});

/** The placements still possible for one group of identical ships. */
export interface GroupCandidates {
  /** How many cells each ship has. */
  readonly size: number;
  /** How many of the ships are afloat. */
  readonly afloatCount: number;
  /** Placements that cover no hit, and no cell of `Candidates.sonarAreas`. */
  readonly unhitPlacements: readonly IndexedPlacement[];
  /**
   * Placements in which the ship would be damaged (hit but not sunk), or would cover a cell of
   * `Candidates.sonarAreas`.
   */
  readonly damagedPlacements: readonly IndexedPlacement[];
}

/**
 * The placements still possible for each ship, ignoring the other ships afloat. Its `weights` are the
 * prior's, times the pair factor with each sunk ship, and 0 for a placement that is ruled out.
 */
export interface Candidates extends Prior {
  readonly index: PlacementIndex;
  readonly enemyWaters: Waters;
  /** The hits on ships that are still afloat. */
  readonly hits: readonly Cell[];
  /**
   * Sonar is a special weapon that reports how many ship cells an area holds. These are the areas
   * in which some of those cells have not been hit yet.
   */
  readonly sonarAreas: readonly SonarArea[];
  /** The placements still possible for each group, in the order of `index.groups`. */
  readonly groups: readonly GroupCandidates[];
}

export function findCandidates(
  index: PlacementIndex,
  enemyWaters: Waters,
  prior: Prior,
  sonarAreas: readonly SonarArea[] = [],
): Candidates {
  const { rules } = index;
  const { spacing } = prior;
  const hits: Cell[] = [];
  enemyWaters.marks.forEach((mark, cell) => {
    if (mark === 'hit') hits.push(cell);
  });
  const wrecks = enemyWaters.wrecks.map(({ ship, placement }) =>
    boundingBox(shipOf(rules, ship), placement),
  );
  // If the rules forbid touching, a placement that is next to a hit but does not cover it is ruled out.
  const hitBoxes = (rules.touching ? [] : hits).map((cell): [Cell, BoundingBox] => {
    const { row, col } = coordinateOf(rules.board, cell);
    return [cell, { top: row, bottom: row, left: col, right: col }];
  });

  const weights = zeros(index.placements.length);
  const groups = index.groups.map(({ shipIndexes, size, placements }) => {
    const afloatCount = shipIndexes.filter((shipIndex) => !isSunk(enemyWaters, shipIndex)).length;
    const unhitPlacements: IndexedPlacement[] = [];
    const damagedPlacements: IndexedPlacement[] = [];
    for (const placement of afloatCount ? placements : []) {
      const hitCount = hitsCovered(placement, enemyWaters);
      // A ship with a hit on every cell would have sunk.
      if (hitCount >= size) continue;
      let weight = valueAt(prior.weights, placement.id);
      if (spacing !== ANY_SPACING)
        for (const wreck of wrecks) weight *= pairFactor(placement, wreck, spacing);
      for (const [cell, box] of hitBoxes)
        if (!pairFactor(placement, box, spacing) && !placement.cells.includes(cell)) weight = 0;
      let coversHitOrArea = hitCount > 0;
      for (const area of sonarAreas) {
        const count = overlap(area, placement.cells);
        if (count > area.count) weight = 0;
        coversHitOrArea ||= count > 0;
      }
      weights[placement.id] = weight;
      if (weight) (coversHitOrArea ? damagedPlacements : unhitPlacements).push(placement);
    }
    return { size, afloatCount, unhitPlacements, damagedPlacements };
  });
  return { index, enemyWaters, hits, sonarAreas, groups, weights, spacing };
}

/** How many hits a placement covers, or `Infinity` if it covers a cell where no ship afloat can be. */
export function hitsCovered({ cells }: IndexedPlacement, { marks }: Waters): number {
  let hitCount = 0;
  for (const cell of cells) {
    const mark = marks[cell];
    if (mark === 'hit') hitCount++;
    else if (mark !== 'unknown') return Infinity;
  }
  return hitCount;
}

/** The cells next to a hit that have not been fired at and may belong to the same ship. */
export function followUpCells({ groups, enemyWaters: { marks } }: Candidates): Cell[] {
  const isHit = (cell = 0): boolean => marks[cell] === 'hit';
  const followUps: Cell[] = [];
  for (const { damagedPlacements } of groups)
    for (const { cells } of damagedPlacements)
      cells.forEach((cell, index) => {
        const isNextToHit =
          (index > 0 && isHit(cells[index - 1])) ||
          (index + 1 < cells.length && isHit(cells[index + 1]));
        if (isNextToHit && marks[cell] === 'unknown' && !followUps.includes(cell))
          followUps.push(cell);
      });
  return followUps;
}
