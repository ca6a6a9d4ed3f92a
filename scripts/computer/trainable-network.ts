// A network that can be trained: backpropagation, with the Adam optimiser.
import { evaluate, type Network } from '../../src/computer/admiral/network.ts';
import { addAt, valueAt, type Vector } from '../../src/computer/vector.ts';
import type { Random } from '../../src/rules/random.ts';

/** Adam's moving averages of the gradient and of its square: the weights of the old and new values. */
const MEAN = { old: 0.9, new: 0.1 };
const MEAN_SQUARE = { old: 0.99, new: 0.01 };
/** Prevents division by zero. */
const EPSILON = 1e-8;
/** Initial weights are uniform within plus or minus this, over the square root of the input count. */
const INITIAL_RANGE = 1.5;

export class TrainableNetwork implements Network {
  readonly inputs: number;
  readonly weights: Vector;

  readonly #activations: Vector;
  readonly #gradient: Vector;
  readonly #mean: Vector;
  readonly #meanSquare: Vector;
  #steps = 0;

  /** The output weights start at zero, and the others at random. */
  constructor(inputs: number, hiddenUnits: number, random: Random) {
    this.inputs = inputs;
    const length = hiddenUnits * (inputs + 2);
    this.weights = Float64Array.from({ length }, (_, index) => {
      const isOutputWeight = index % (inputs + 2) === inputs + 1;
      return isOutputWeight ? 0 : ((2 * random() - 1) * INITIAL_RANGE) / Math.sqrt(inputs);
    });
    this.#activations = new Float64Array(hiddenUnits);
    this.#gradient = new Float64Array(length);
    this.#mean = new Float64Array(length);
    this.#meanSquare = new Float64Array(length);
  }

  /**
   * Adds the gradient of this input's output, times `scale`. A positive scale asks for a higher
   * output.
   */
  addGradient(input: Vector, scale: number): void {
    const { inputs, weights } = this;
    const gradient = this.#gradient;
    evaluate(this, input, this.#activations);
    this.#activations.forEach((activation, unit) => {
      const offset = unit * (inputs + 2);
      // The last factor is the derivative of the activation function.
      const slope = scale * valueAt(weights, offset + inputs + 1) * (1 - Math.abs(activation)) ** 2;
      for (let index = 0; index < inputs; index++)
        gradient[offset + index] = (gradient[offset + index] ?? 0) + slope * (input[index] ?? 0);
      addAt(gradient, offset + inputs, slope);
      addAt(gradient, offset + inputs + 1, scale * activation);
    });
  }

  /** Moves the weights along the gradient added since the last step, and clears it. */
  step(learningRate: number): void {
    this.#steps++;
    this.#gradient.forEach((slope, index) => {
      const mean = MEAN.old * valueAt(this.#mean, index) + MEAN.new * slope;
      const meanSquare =
        MEAN_SQUARE.old * valueAt(this.#meanSquare, index) + MEAN_SQUARE.new * slope ** 2;
      this.#mean[index] = mean;
      this.#meanSquare[index] = meanSquare;
      // Dividing by `1 - old ** steps` corrects for the averages having started at zero.
      const scale = Math.sqrt(meanSquare / (1 - MEAN_SQUARE.old ** this.#steps)) + EPSILON;
      addAt(this.weights, index, (learningRate * mean) / (1 - MEAN.old ** this.#steps) / scale);
    });
    this.#gradient.fill(0);
  }
}
