import { valueAt, type Vector } from '../vector.ts';

/** A neural network with one hidden layer and one output. */
export interface Network {
  /** How many inputs it has. */
  readonly inputs: number;
  /** For each hidden unit in order: its input weights, its bias, and its weight in the output. */
  readonly weights: Vector;
}

/** The activation function. It has a shape like tanh, and is much cheaper to compute. */
const softsign = (sum: number): number => sum / (1 + Math.abs(sum));

/** The network's output. In training, `activations` is filled with each hidden unit's activation. */
export function evaluate(
  { inputs, weights }: Network,
  input: Vector,
  activations?: Vector,
): number {
  let output = 0;
  for (let offset = 0, unit = 0; offset < weights.length; offset += inputs + 2, unit++) {
    let sum = valueAt(weights, offset + inputs);
    for (let index = 0; index < inputs; index++)
      sum += (weights[offset + index] ?? 0) * (input[index] ?? 0);
    const activation = softsign(sum);
    if (activations) activations[unit] = activation;
    output += activation * valueAt(weights, offset + inputs + 1);
  }
  return output;
}
