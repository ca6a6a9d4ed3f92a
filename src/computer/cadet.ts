import { pick } from '../rules/random.ts';
import { oneByOne, type Shooter } from './shooter-view.ts';
import { leastTried, sweepOf } from './sweep.ts';

/** Fires at random. Where answers go stale, it sweeps the whole board and then begins again. */
export const cadet: Shooter = (view, random) => {
  const sweep = sweepOf(view);
  return oneByOne(view, sweep.open, (cells) => pick(leastTried(cells, sweep), random));
};
