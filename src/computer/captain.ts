import { openCells } from '../game/waters.ts';
import type { Cell } from '../rules/board.ts';
import { shuffled } from '../rules/random.ts';
import { estimatePlacements, expectedShotValues, WEIGHT_PER_HIT } from './refire.ts';
import {
  chooseOneByOne,
  fittingPlacements,
  highestScoring,
  type FittingPlacement,
  type Shooter,
} from './targeting.ts';

/**
 * Fires at the cell that the most fitting placements cover, with ties broken at random. Each further
 * shot of a salvo counts only the placements that the earlier shots would miss, which spreads the
 * shots out.
 */
export const captain: Shooter = (view, random) => {
  const { rules, waters } = view;
  const cells = shuffled(openCells(rules, waters), random);
  if (rules.refire) {
    const scores = expectedShotValues(view, estimatePlacements(view));
    return chooseOneByOne(view, cells, (remaining) => highestScoring(remaining, scores));
  }
  const placements = fittingPlacements(rules, waters);
  let missedPlacements = placements;
  return chooseOneByOne(view, cells, (remaining) => {
    const cell = bestCell(remaining, missedPlacements.length ? missedPlacements : placements);
    missedPlacements = missedPlacements.filter(({ unknownCells }) => !unknownCells.includes(cell));
    return cell;
  });
};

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
