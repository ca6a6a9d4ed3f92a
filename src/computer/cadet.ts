import { legalWeaponUses } from '../game/weapon-uses.ts';
import { pick } from '../rules/random.ts';
import { leastFiredAt, tallyShots } from './shot-tally.ts';
import { chooseCellForEachShot, usesOfRandomWeapon, type ShotStrategy } from './targeting.ts';

/** The probability of using a special weapon, such as an air strike, when one is available. */
const WEAPON_CHANCE = 0.5;

/**
 * The Cadet, the weakest difficulty level, fires at random. If the rules allow firing at a cell
 * again, it tries every cell before it repeats one.
 */
export const cadet: ShotStrategy = (view, random) => {
  const weaponUses = legalWeaponUses(view);
  if (weaponUses.length && random() < WEAPON_CHANCE)
    return [pick(usesOfRandomWeapon(weaponUses, random), random)];
  const tally = tallyShots(view);
  return chooseCellForEachShot(view, tally.cellsWorthFiringAt, (cells) =>
    pick(leastFiredAt(cells, tally), random),
  );
};
