import { pick } from '../rules/random.ts';
import { leastFiredAt, tallyShots } from './shot-tally.ts';
import { chooseOneByOne, type Shooter } from './targeting.ts';

/** Fires at random. Where a cell may be fired at again, it tries every cell before it repeats one. */
export const cadet: Shooter = (view, random) => {
  const tally = tallyShots(view);
  return chooseOneByOne(view, tally.targets, (cells) => pick(leastFiredAt(cells, tally), random));
};
