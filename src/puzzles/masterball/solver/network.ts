// A learned guess at how far a state is from home: the sum of a row of weights for each of its features, then a small
// second layer, then one number. It is worked out in whole numbers, so it is the same on every machine.
import type { Model } from "./model.ts";
import * as simd from "./simd.ts";

/** As `scripts/train-masterball.ts` writes them. The strings are signed bytes in base 64. */
export interface Weights {
  /** By feature and unit of the first layer. */
  readonly first: string;
  /** By unit of the first layer and of the second. */
  readonly second: string;
  readonly biases: readonly number[];
  /** Moves for each unit of the second layer, and those to start from. */
  readonly last: readonly number[];
  readonly base: number;
}

function decode(base64: string): Int8Array {
  const text = atob(base64);
  const bytes = new Int8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  return bytes;
}

export class Network {
  /** About what an estimate costs, in a budget's units. */
  readonly work: number;
  readonly #model: Model;
  readonly #run: simd.Routine;
  readonly #features: Int32Array;
  readonly #sums: Int32Array;
  readonly #biases: Int32Array;
  readonly #last: Float64Array;
  readonly #base: number;

  constructor(model: Model, weights: Weights) {
    const { address, factor, int16, int32, load, store, times, whole } = simd;
    const [first, second] = [decode(weights.first), decode(weights.second)];
    const [wide, narrow] = [first.length / model.features, weights.last.length];
    const space = new simd.Workspace();
    const [firstAt, secondAt] = [first, second].map(({ length }) => space.reserve(2 * length));
    const [featuresAt, unitsAt, sumsAt] = [4 * model.links, 2 * wide, 4 * narrow].map((bytes) => space.reserve(bytes));
    const firstLayer = simd.sumOfRows({
      bytes: 2 * wide,
      end: whole(4 * model.links),
      prepare: (at) => address.set(times(simd.loadWhole(at, featuresAt), whole(2 * wide))),
      add: (total, offset) => int16.add(total, load(address.get, firstAt + offset)),
      finish: (total, offset) => store(whole(0), unitsAt + offset, int16.max(total, simd.ZEROS)),
    });
    // One instruction multiplies by two units at once, so their rows are interleaved.
    const secondLayer = simd.sumOfRows({
      bytes: 4 * narrow,
      end: whole(2 * wide),
      prepare: (at) => [address.set(times(at, whole(narrow))), factor.set(simd.loadRepeated(at, unitsAt))],
      add: (total, offset) => int32.add(total, int16.dotPairs(factor.get, load(address.get, secondAt + offset))),
      finish: (total, offset) => store(whole(0), sumsAt + offset, total),
    });
    const { memory, routines } = space.assemble([[firstLayer, secondLayer]]);
    new Int16Array(memory, firstAt).set(first);
    const interleaved = new Int16Array(memory, secondAt);
    for (const [index, weight] of second.entries()) {
      const unit = Math.floor(index / narrow);
      interleaved[(unit & ~1) * narrow + 2 * (index % narrow) + (unit & 1)] = weight;
    }
    this.work = 0.1 + (model.links + narrow) * (0.002 + wide / 50_000);
    this.#model = model;
    this.#run = routines[0];
    this.#features = new Int32Array(memory, featuresAt, model.links);
    this.#sums = new Int32Array(memory, sumsAt, narrow);
    this.#biases = Int32Array.from(weights.biases);
    this.#last = Float64Array.from(weights.last);
    this.#base = weights.base;
  }

  /** The length of the random walk that is likely to have led here. */
  estimate(state: Int32Array): number {
    this.#model.describe(state, 0, this.#features);
    this.#run(0, 0, 0);
    const sums = this.#sums;
    const biases = this.#biases;
    const last = this.#last;
    let moves = this.#base;
    for (let unit = 0; unit < sums.length; unit++) {
      const sum = (sums[unit] + biases[unit]) | 0;
      moves += (sum & ~(sum >> 31)) * last[unit];
    }
    return moves;
  }
}
