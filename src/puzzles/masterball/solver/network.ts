// Evaluates the small neural network that guides the beam search. For a state, it estimates the distance from the goal
// and how likely each move is to lead towards it.
//
// The first layer adds up one row of weights for each of the state's features. A second rectified (ReLU) layer and an
// output layer follow. The arithmetic runs in WebAssembly SIMD, which defines every bit of the result, so the outputs
// are the same on every machine.

import { loadKernel } from "./simd.ts";
import type { MasterballSpace } from "./space.ts";

/**
 * A network's weights, as `scripts/train-masterball.ts` writes them. Each of the three layers is a matrix of signed
 * bytes in base 64, with a row for each input.
 */
export interface NetworkWeights {
  readonly first: string;
  readonly second: string;
  readonly third: string;
  /** The biases of the second layer, in the same integer units as its sums. */
  readonly biases: readonly number[];
  /** Each output is its integer sum times its entry in `steps`, plus its entry in `bases`. */
  readonly steps: readonly number[];
  readonly bases: readonly number[];
}

/** Returns the number of outputs: one for each move and one for the distance, rounded up to whole SIMD vectors. */
export const outputCount = ({ moveCount }: MasterballSpace): number => 4 * Math.ceil((moveCount + 1) / 4);

function decode(base64: string): Int8Array {
  const text = atob(base64);
  const bytes = new Int8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  return bytes;
}

export class BallNetwork {
  /** The approximate cost of one evaluation, in a budget's units. */
  readonly work: number;
  readonly #space: MasterballSpace;
  readonly #run: () => void;
  readonly #features: Int32Array;
  readonly #outputs: Float32Array;

  constructor(space: MasterballSpace, weights: NetworkWeights) {
    const [first, second, third] = [weights.first, weights.second, weights.third].map(decode);
    const [wide, narrow, outputs] = [first.length / space.featureCount, weights.biases.length, outputCount(space)];
    const kernel = loadKernel({
      featureCount: space.featureCount,
      activeFeatures: space.linkCount,
      firstWeights: first,
      secondWeights: second,
      secondBiases: weights.biases,
      outputWeights: Array.from(third, (weight, index) => weight * weights.steps[index % outputs]),
      outputBiases: weights.bases,
    });
    this.work = 0.3 + (space.linkCount + narrow) * (0.003 + wide / 25_000);
    this.#space = space;
    this.#run = kernel.evaluate;
    this.#features = kernel.features;
    this.#outputs = kernel.outputs.subarray(0, space.moveCount + 1);
  }

  /**
   * Evaluates a state as if a random walk from the goal had reached it. For each move, the output is the logarithm of
   * the probability that the move undoes a step of that walk. The last output is the walk's estimated length. The next
   * call overwrites the returned array.
   */
  evaluate(states: Int32Array, at: number): Float32Array {
    this.#space.writeFeatures(states, at, this.#features);
    this.#run();
    return this.#outputs;
  }
}
