import { nth, total } from '../vector.ts';

/** People change their ways, so each game counts for this much of the one after it. */
const MEMORY = 0.96;

export const weightByAge = (age: number): number => MEMORY ** age;

/** Bayes' rule: how far to trust each of some guesses, given the logarithm of how well each predicted. */
export function trustIn(priors: readonly number[], fits: readonly number[]): number[] {
  const best = Math.max(...fits);
  const odds = priors.map((prior, index) => prior * Math.exp(nth(fits, index) - best));
  const sum = total(odds);
  return odds.map((each) => each / sum);
}

export const blend = (trust: readonly number[], values: readonly number[]): number =>
  total(trust.map((share, index) => share * nth(values, index)));
