import { openCells } from '../game/waters.ts';
import { legalUses, reachOf } from '../game/weapon-uses.ts';
import type { Cell } from '../rules/board.ts';
import { shuffled } from '../rules/random.ts';
import { reportOf } from '../rules/weapons.ts';
import { countClues, overlap, type CountedArea } from './counted-areas.ts';
import { hydrophoneClues } from './hydrophone.ts';
import { estimatePlacements, expectedShotValues, WEIGHT_PER_HIT } from './refire.ts';
import {
  bestUse,
  chooseOneByOne,
  fittingPlacements,
  highestScoring,
  type FittingPlacement,
  type Shooter,
} from './targeting.ts';

/** A count hits nothing, so the placements that it reaches count for this much. */
const COUNT_DISCOUNT = 0.7;

/**
 * Fires at the cell that the most fitting placements cover, with ties broken at random. Each further
 * shot of a salvo counts only the placements that the earlier shots would miss, which spreads the
 * shots out. With no ship to follow up, it makes the use of a weapon that reaches the most placements.
 */
export const captain: Shooter = (view, random) => {
  const { rules, waters } = view;
  const cells = shuffled(openCells(rules, waters), random);
  if (rules.refire) {
    const scores = expectedShotValues(view, estimatePlacements(view));
    return chooseOneByOne(view, cells, (remaining) => highestScoring(remaining, scores));
  }
  const readings = hydrophoneClues(view);
  const clues = countClues({ ...view, waters: readings.waters });
  // A ring may hold any number of ships.
  const rings = readings.rings.map((ring) => ({ cells: ring, count: Infinity }));
  const placements = withCounts(fittingPlacements(rules, clues.waters), [...clues.areas, ...rings]);
  const uses = placements.some(({ hitCount }) => hitCount) ? [] : shuffled(legalUses(view), random);
  const use = bestUse(uses, (each) => {
    const reach = new Set(reachOf(view, each));
    const reached = placements.filter(({ cells }) => cells.some((cell) => reach.has(cell)));
    return reached.length * (reportOf(each) === 'count' ? COUNT_DISCOUNT : 1);
  });
  if (use) return [use];
  let missedPlacements = placements;
  return chooseOneByOne(view, cells, (remaining) => {
    const cell = bestCell(remaining, missedPlacements.length ? missedPlacements : placements);
    missedPlacements = missedPlacements.filter(({ unknownCells }) => !unknownCells.includes(cell));
    return cell;
  });
};

/** Drops the placements that would exceed an area's count, and takes an area as one hit. */
const withCounts = (
  placements: readonly FittingPlacement[],
  areas: readonly CountedArea[],
): readonly FittingPlacement[] =>
  areas.reduce(
    (fitting, area) =>
      fitting.flatMap((placement) => {
        const count = overlap(area, placement.cells);
        return count > area.count
          ? []
          : { ...placement, hitCount: placement.hitCount + Math.min(1, count) };
      }),
    placements,
  );

function bestCell(cells: readonly Cell[], placements: readonly FittingPlacement[]): Cell {
  const scores: number[] = [];
  const onWoundedShip = new Set<Cell>();
  for (const { unknownCells, hitCount } of placements)
    for (const cell of unknownCells) {
      scores[cell] = (scores[cell] ?? 0) + WEIGHT_PER_HIT ** hitCount;
      if (hitCount) onWoundedShip.add(cell);
    }
  // Cells that may belong to a wounded ship (hit but not sunk) come first, whatever the other cells
  // score.
  const followUps = cells.filter((cell) => onWoundedShip.has(cell));
  return highestScoring(followUps.length ? followUps : cells, scores);
}
