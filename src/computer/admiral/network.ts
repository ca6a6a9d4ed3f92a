import { at } from '../vector.ts';

/**
 * A network with one hidden layer and one output. For each hidden unit in turn, `weights` holds its
 * input weights, its bias, and its weight in the output.
 */
export interface Network {
  readonly inputs: number;
  readonly weights: Float64Array;
}

/** A squashing curve like tanh, at a fraction of its cost. */
const squash = (sum: number): number => sum / (1 + Math.abs(sum));

/** `hidden` receives each unit's activation, for training. */
export function evaluate(
  { inputs, weights }: Network,
  input: Float64Array,
  hidden?: Float64Array,
): number {
  let output = 0;
  for (let from = 0, unit = 0; from < weights.length; from += inputs + 2, unit++) {
    let sum = at(weights, from + inputs);
    for (let index = 0; index < inputs; index++)
      sum += (weights[from + index] ?? 0) * (input[index] ?? 0);
    const activation = squash(sum);
    if (hidden) hidden[unit] = activation;
    output += activation * at(weights, from + inputs + 1);
  }
  return output;
}
