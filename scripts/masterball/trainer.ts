// Trains one Masterball network in floating point, by stochastic gradient descent on one example at a time. The
// finished weights are quantised to the bytes that the solver loads.
import { range } from "../../src/core/util/lists.ts";
import type { Random } from "../../src/core/util/random.ts";
import { type NetworkWeights, outputCount } from "../../src/puzzles/masterball/solver/network.ts";
import type { MasterballSpace } from "../../src/puzzles/masterball/solver/space.ts";
import { DenseLayer } from "./layers.ts";
import { RowMatrix } from "./matrix.ts";

/**
 * A walk's length is scaled to lie between 0 and this value. The scale sets how much an error in the length counts,
 * compared with an error in the moves.
 */
const LONGEST = 4;
/** The initial bias of each move's output: roughly the logarithm of its probability before any training. */
const FIRST_GUESS = -2;

/**
 * Approximates `Math.exp`. Unlike `Math.exp`, it gives exactly the same bits in every JavaScript engine. Its argument
 * is clamped, which keeps the training steps small.
 */
function exponential(power: number): number {
  let value = 1 + Math.max(-20, Math.min(power, 1)) / 64;
  for (let squaring = 0; squaring < 6; squaring++) value *= value;
  return value;
}

/** Rounds the values to signed bytes. `step` is the value that a byte of 1 stands for. */
function quantise(values: ArrayLike<number>): { bytes: Int8Array; step: number } {
  const step = Array.from(values).reduce((most, value) => Math.max(most, Math.abs(value)), 0) / 127;
  return { bytes: Int8Array.from(values, (value) => Math.round(value / step)), step };
}

export class Trainer {
  readonly #space: MasterballSpace;
  /** The number of moves that one unit of the length output stands for. */
  readonly #scale: number;
  readonly #first: RowMatrix;
  readonly #second: DenseLayer;
  readonly #third: DenseLayer;

  constructor(space: MasterballSpace, [wide, narrow]: readonly [number, number], longest: number, random: Random) {
    this.#space = space;
    this.#scale = longest / LONGEST;
    this.#first = new RowMatrix(space.featureCount, wide);
    this.#second = new DenseLayer(this.#first, wide, narrow);
    this.#third = new DenseLayer(this.#second.forward, narrow, outputCount(space));

    const noise = (inputs: number) => (random.below(2001) / 1000 - 1) / Math.sqrt(inputs);
    this.#first.weights.set(this.#first.weights.map(() => noise(space.linkCount)));
    this.#second.fill(() => 2 * noise(wide));
    this.#third.fill(() => noise(narrow));
    this.#third.biases.fill(FIRST_GUESS)[space.moveCount] = LONGEST / 2;
  }

  /**
   * Trains on one example: a state, the length of the walk that reached it, and a bit mask of the moves that would undo
   * a step of that walk.
   */
  trainOn(state: Int32Array, length: number, undoMoves: number, rate: number): void {
    const { linkCount, moveCount } = this.#space;
    const outputs = this.#third.forward.vector;
    this.#space.writeFeatures(state, 0, this.#first.chosen);
    this.#first.combine(linkCount);
    this.#second.forwardPass();
    this.#third.forwardPass();
    // This is Poisson regression. Each output learns the logarithm of its own probability, so the search does not have
    // to normalise the outputs.
    for (let move = 0; move < moveCount; move++)
      outputs[move] = rate * (((undoMoves >> move) & 1) - exponential(outputs[move]));
    outputs[moveCount] = rate * (length / this.#scale - outputs[moveCount]);
    for (let spare = moveCount + 1; spare < outputs.length; spare++) outputs[spare] = 0;
    this.#third.backwardPass();
    this.#second.backwardPass();
    this.#first.adjust(linkCount);
  }

  weights(): NetworkWeights {
    const [first, second, third] = [this.#first, this.#second, this.#third].map(({ weights }) => quantise(weights));
    const step = first.step * second.step;
    const scales = range(outputCount(this.#space)).map((output) =>
      output === this.#space.moveCount ? this.#scale : 1,
    );
    const text = ({ bytes }: { bytes: Int8Array }) => Buffer.from(bytes.buffer).toString("base64");
    const brief = (value: number) => Number(value.toPrecision(5));
    return {
      first: text(first),
      second: text(second),
      third: text(third),
      biases: Array.from(this.#second.biases, (bias) => Math.round(bias / step)),
      steps: scales.map((scale) => brief(scale * step * third.step)),
      bases: scales.map((scale, output) => brief(scale * this.#third.biases[output])),
    };
  }
}
