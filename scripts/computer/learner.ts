// Gradient descent on a network, with the Adam rule.
import { evaluate, type Network } from '../../src/computer/admiral/network.ts';
import { add, at } from '../../src/computer/vector.ts';
import type { Random } from '../../src/rules/random.ts';

export class Learner implements Network {
  readonly inputs: number;
  readonly weights: Float64Array;

  readonly #hidden: Float64Array;
  readonly #gradient: Float64Array;
  readonly #momentum: Float64Array;
  readonly #variance: Float64Array;
  #steps = 0;

  /** The output starts at zero. */
  constructor(inputs: number, units: number, random: Random) {
    this.inputs = inputs;
    const length = units * (inputs + 2);
    this.weights = Float64Array.from({ length }, (_, index) =>
      index % (inputs + 2) === inputs + 1 ? 0 : ((2 * random() - 1) * 1.5) / Math.sqrt(inputs),
    );
    this.#hidden = new Float64Array(units);
    this.#gradient = new Float64Array(length);
    this.#momentum = new Float64Array(length);
    this.#variance = new Float64Array(length);
  }

  /** Notes that the output for this input should be higher, by a push of this size. */
  push(input: Float64Array, amount: number): void {
    const { inputs, weights } = this;
    const gradient = this.#gradient;
    evaluate(this, input, this.#hidden);
    this.#hidden.forEach((activation, unit) => {
      const from = unit * (inputs + 2);
      const slope = amount * at(weights, from + inputs + 1) * (1 - Math.abs(activation)) ** 2;
      for (let index = 0; index < inputs; index++)
        gradient[from + index] = (gradient[from + index] ?? 0) + slope * (input[index] ?? 0);
      add(gradient, from + inputs, slope);
      add(gradient, from + inputs + 1, amount * activation);
    });
  }

  /** Moves the weights by the pushes since the last step. */
  step(rate: number): void {
    this.#steps++;
    this.#gradient.forEach((slope, index) => {
      const momentum = (this.#momentum[index] = 0.9 * at(this.#momentum, index) + 0.1 * slope);
      const variance = (this.#variance[index] =
        0.99 * at(this.#variance, index) + 0.01 * slope ** 2);
      const scale = Math.sqrt(variance / (1 - 0.99 ** this.#steps)) + 1e-8;
      add(this.weights, index, (rate * momentum) / (1 - 0.9 ** this.#steps) / scale);
    });
    this.#gradient.fill(0);
  }
}
