import { legalWeaponUses, unfiredCellsReached } from '../game/weapon-uses.ts';
import { shuffled } from '../rules/random.ts';
import { sonarClues } from './sonar-clues.ts';
import { hydrophoneClues } from './hydrophone.ts';
import { officer } from './officer.ts';
import { bestUse, fittingPlacements, usesOfRandomWeapon, type ShotStrategy } from './targeting.ts';

/**
 * The Officer difficulty level, extended to rules with special weapons or a hydrophone (with which
 * a miss reports the distance to the nearest ship).
 *
 * It fires around its hits first, then into each area in which the sonar counted ship cells, then
 * at the ring of cells at the distance that the hydrophone last reported. If there is no such hit
 * or sonar area, it picks an available weapon at random and aims it to reach the most cells where a
 * ship still fits.
 */
export const officerWithWeapons: ShotStrategy = (view, random) => {
  const { enemyWaters, sonarAreas } = sonarClues(view);
  const weaponUses =
    sonarAreas.length || enemyWaters.marks.includes('hit') ? [] : legalWeaponUses(view);
  if (weaponUses.length) {
    const cellsWithRoom = new Set(
      fittingPlacements(view.rules, enemyWaters).flatMap(({ cells }) => cells),
    );
    const use = bestUse(
      shuffled(usesOfRandomWeapon(weaponUses, random), random),
      (each) => unfiredCellsReached(view, each).filter((cell) => cellsWithRoom.has(cell)).length,
    );
    if (use) return [use];
  }
  const areasWithShips = [
    ...sonarAreas.map(({ cells }) => cells),
    ...hydrophoneClues(view).rings.slice(-1),
  ];
  return officer({ ...view, enemyWaters }, random, areasWithShips);
};
