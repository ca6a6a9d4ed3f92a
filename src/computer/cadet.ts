import { legalUses } from '../game/weapon-uses.ts';
import { pick } from '../rules/random.ts';
import { leastFiredAt, tallyShots } from './shot-tally.ts';
import { chooseOneByOne, usesOfAnyWeapon, type Shooter } from './targeting.ts';

/** How often it uses a weapon when it could. */
const WEAPON_CHANCE = 0.5;

/** Fires at random. Where a cell may be fired at again, it tries every cell before it repeats one. */
export const cadet: Shooter = (view, random) => {
  const uses = legalUses(view);
  if (uses.length && random() < WEAPON_CHANCE) return [pick(usesOfAnyWeapon(uses, random), random)];
  const tally = tallyShots(view);
  return chooseOneByOne(view, tally.targets, (cells) => pick(leastFiredAt(cells, tally), random));
};
