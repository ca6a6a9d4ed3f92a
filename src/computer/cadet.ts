import { pick } from '../rules/random.ts';
import { oneByOne, type Shooter } from './outlook.ts';
import { leastTried, sweepOf } from './sweep.ts';

/** Fires at random. Where answers go stale, it sweeps the whole board and then begins again. */
export const cadet: Shooter = (outlook, random) => {
  const sweep = sweepOf(outlook);
  return oneByOne(outlook, sweep.open, (cells) => pick(leastTried(cells, sweep), random));
};
