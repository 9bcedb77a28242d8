// Evaluates the small neural network that guides the beam search. For a state, it estimates the distance from the goal
// and how likely each move is to lead towards it.
//
// The first layer adds up one row of weights for each of the state's features. A second rectified (ReLU) layer and an
// output layer follow. The arithmetic runs in WebAssembly SIMD, which defines every bit of the result, so the outputs
// are the same on every machine.

import * as simd from "./simd.ts";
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
  readonly #run: simd.Routine;
  readonly #features: Int32Array;
  readonly #outputs: Float32Array;

  constructor(space: MasterballSpace, weights: NetworkWeights) {
    const { address, factor, float32, int16, int32, load, store, times, whole, ZEROS } = simd;
    const [first, second, third] = [weights.first, weights.second, weights.third].map(decode);
    const [wide, narrow, outputs] = [first.length / space.featureCount, weights.biases.length, outputCount(space)];
    const workspace = new simd.Workspace();
    const [firstAt, secondAt, wideAt] = [first.length, second.length, wide].map((count) =>
      workspace.reserve(2 * count),
    );
    const [thirdAt, featuresAt, biasesAt, narrowAt, basesAt, outputsAt] = [
      ...[third.length, space.linkCount, narrow, narrow, outputs, outputs],
    ].map((count) => workspace.reserve(4 * count));
    const fixed = (at: number) => load(whole(0), at);
    const firstLayer = simd.sumOfRows({
      bytes: 2 * wide,
      end: whole(4 * space.linkCount),
      prepare: (at) => address.set(times(simd.loadWhole(at, featuresAt), whole(2 * wide))),
      add: (total, offset) => int16.add(total, load(address.get, firstAt + offset)),
      finish: (total, offset) => store(whole(0), wideAt + offset, int16.max(total, ZEROS)),
    });
    // One instruction multiplies by two units at once, so their rows are interleaved.
    const secondLayer = simd.sumOfRows({
      bytes: 4 * narrow,
      end: whole(2 * wide),
      prepare: (at) => [address.set(times(at, whole(narrow))), factor.set(simd.loadRepeated(at, wideAt))],
      add: (total, offset) => int32.add(total, int16.dotPairs(factor.get, load(address.get, secondAt + offset))),
      finish: (total, offset) =>
        store(
          whole(0),
          narrowAt + offset,
          simd.toFloat32(int32.max(int32.add(total, fixed(biasesAt + offset)), ZEROS)),
        ),
    });
    const thirdLayer = simd.sumOfRows({
      bytes: 4 * outputs,
      end: whole(4 * narrow),
      prepare: (at) => [address.set(times(at, whole(outputs))), factor.set(simd.loadRepeated(at, narrowAt))],
      add: (total, offset) => float32.add(total, float32.multiply(factor.get, load(address.get, thirdAt + offset))),
      finish: (total, offset) => store(whole(0), outputsAt + offset, float32.add(total, fixed(basesAt + offset))),
    });

    const { memory, routines } = workspace.assemble([[firstLayer, secondLayer, thirdLayer]]);
    new Int16Array(memory, firstAt).set(first);
    const interleaved = new Int16Array(memory, secondAt);
    for (const [index, weight] of second.entries()) {
      const unit = Math.floor(index / narrow);
      interleaved[(unit & ~1) * narrow + 2 * (index % narrow) + (unit & 1)] = weight;
    }
    new Int32Array(memory, biasesAt).set(weights.biases);
    new Float32Array(memory, thirdAt).set(
      Array.from(third, (weight, index) => weight * weights.steps[index % outputs]),
    );
    new Float32Array(memory, basesAt).set(weights.bases);
    this.work = 0.3 + (space.linkCount + narrow) * (0.003 + wide / 25_000);
    this.#space = space;
    this.#run = routines[0];
    this.#features = new Int32Array(memory, featuresAt, space.linkCount);
    this.#outputs = new Float32Array(memory, outputsAt, space.moveCount + 1);
  }

  /**
   * Evaluates a state as if a random walk from the goal had reached it. For each move, the output is the logarithm of
   * the probability that the move undoes a step of that walk. The last output is the walk's estimated length. The next
   * call overwrites the returned array.
   */
  evaluate(states: Int32Array, at: number): Float32Array {
    this.#space.writeFeatures(states, at, this.#features);
    this.#run(0, 0, 0);
    return this.#outputs;
  }
}
