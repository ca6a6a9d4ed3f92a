import { legalTargetCells } from '../game/waters.ts';
import { legalWeaponUses, unfiredCellsReached } from '../game/weapon-uses.ts';
import type { Cell } from '../rules/board.ts';
import { shuffled } from '../rules/random.ts';
import { weaponResultKindOf } from '../rules/weapons.ts';
import { sonarClues, overlap, type SonarArea } from './sonar-clues.ts';
import { hydrophoneClues } from './hydrophone.ts';
import { estimatePlacements, expectedShotValues, WEIGHT_PER_HIT } from './refire.ts';
import {
  bestUse,
  chooseCellForEachShot,
  fittingPlacements,
  highestScoring,
  type FittingPlacement,
  type ShotStrategy,
} from './targeting.ts';

/** The sonar only counts the ship cells in an area and does no damage, so its score is reduced. */
const SONAR_SCORE_FACTOR = 0.7;

/**
 * The Captain, the second strongest difficulty level. It lists the ship placements that are still
 * possible and fires at the cell that most of them cover, with ties broken at random. Each further
 * shot of a salvo counts only the placements that the earlier shots would miss, which spreads the
 * shots out. If it has no hit or other clue to follow up and may use a special weapon, it chooses
 * the weapon and aim that reach the most placements.
 */
export const captain: ShotStrategy = (view, random) => {
  const { rules, enemyWaters } = view;
  const cells = shuffled(legalTargetCells(rules, enemyWaters), random);
  // `refire` is the rule that lets a cell be fired at again.
  if (rules.refire) {
    const scores = expectedShotValues(view, estimatePlacements(view));
    return chooseCellForEachShot(view, cells, (remaining) => highestScoring(remaining, scores));
  }
  // Each result holds its clues, and the enemy's board with more cells marked as empty.
  const hydrophone = hydrophoneClues(view);
  const sonar = sonarClues({ ...view, enemyWaters: hydrophone.enemyWaters });
  // With a hydrophone, a miss reports the distance to the nearest ship. The ring of cells at that
  // distance is treated like an area counted by the sonar, but with no limit on its ship cells.
  const rings = hydrophone.rings.map((ring) => ({ cells: ring, count: Infinity }));
  const placements = applyCountedAreas(fittingPlacements(rules, sonar.enemyWaters), [
    ...sonar.sonarAreas,
    ...rings,
  ]);
  const weaponUses = placements.some(({ hitCount }) => hitCount)
    ? []
    : shuffled(legalWeaponUses(view), random);
  const use = bestUse(weaponUses, (each) => {
    const reach = new Set(unfiredCellsReached(view, each));
    const reached = placements.filter(({ cells }) => cells.some((cell) => reach.has(cell)));
    const isSonar = weaponResultKindOf(each) === 'count';
    return reached.length * (isSonar ? SONAR_SCORE_FACTOR : 1);
  });
  if (use) return [use];
  let placementsNotYetCovered = placements;
  return chooseCellForEachShot(view, cells, (remaining) => {
    const cell = bestCell(
      remaining,
      placementsNotYetCovered.length ? placementsNotYetCovered : placements,
    );
    placementsNotYetCovered = placementsNotYetCovered.filter(
      ({ unknownCells }) => !unknownCells.includes(cell),
    );
    return cell;
  });
};

/**
 * Drops each placement that has more cells in an area than the area's count of ship cells. Adds 1
 * to a placement's `hitCount` for each area that it overlaps, so that areas are followed up too.
 */
const applyCountedAreas = (
  placements: readonly FittingPlacement[],
  areas: readonly SonarArea[],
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
  const followUpCells = new Set<Cell>();
  for (const { unknownCells, hitCount } of placements)
    for (const cell of unknownCells) {
      scores[cell] = (scores[cell] ?? 0) + WEIGHT_PER_HIT ** hitCount;
      if (hitCount) followUpCells.add(cell);
    }
  // Cells of placements that cover a hit, a sonar's area or a hydrophone's ring come first,
  // whatever the other cells score.
  const followUps = cells.filter((cell) => followUpCells.has(cell));
  return highestScoring(followUps.length ? followUps : cells, scores);
}
