// The network in floating point, learning by stochastic gradient descent from one example at a time.
import { range } from "../../src/core/lists.ts";
import type { Random } from "../../src/core/random.ts";
import type { Model } from "../../src/puzzles/masterball/solver/model.ts";
import { outputsOf, type Weights } from "../../src/puzzles/masterball/solver/network.ts";
import { Workspace } from "../../src/puzzles/masterball/solver/simd.ts";
import { Dense, Rows } from "./layers.ts";

/** A walk's length is learnt on a scale from 0 to this, which sets how much it counts beside the moves. */
const LONGEST = 4;
/** About the logarithm of any one move's chance, before anything is known. */
const FIRST_GUESS = -2;

/** Near enough to `Math.exp`, and unlike it the same to the last bit in every engine. Its range keeps steps small. */
function exponential(power: number): number {
  let value = 1 + Math.max(-20, Math.min(power, 1)) / 64;
  for (let squaring = 0; squaring < 6; squaring++) value *= value;
  return value;
}

/** Signed bytes, and what one step of them is worth. */
function quantise(values: ArrayLike<number>): { bytes: Int8Array; step: number } {
  const step = Array.from(values).reduce((most, value) => Math.max(most, Math.abs(value)), 0) / 127;
  return { bytes: Int8Array.from(values, (value) => Math.round(value / step)), step };
}

export class Learner {
  readonly #model: Model;
  /** Moves to a unit of the output for the length. */
  readonly #scale: number;
  readonly #first: Rows;
  readonly #second: Dense;
  readonly #third: Dense;

  constructor(model: Model, [wide, narrow]: readonly [number, number], longest: number, random: Random) {
    const space = new Workspace();
    this.#model = model;
    this.#scale = longest / LONGEST;
    this.#first = new Rows(space, model.features, wide);
    this.#second = new Dense(space, this.#first, wide, narrow);
    this.#third = new Dense(space, this.#second.forward, narrow, outputsOf(model));
    const all = [this.#first, ...[this.#second, this.#third].flatMap(({ forward, back }) => [forward, back])];
    const { memory, routines } = space.assemble(all.flatMap(({ code }) => code));
    for (const [index, rows] of all.entries()) rows.attach(memory, routines.slice(2 * index));

    const noise = (inputs: number) => (random.below(2001) / 1000 - 1) / Math.sqrt(inputs);
    this.#first.weights.set(this.#first.weights.map(() => noise(model.links)));
    this.#second.fill(() => 2 * noise(wide));
    this.#third.fill(() => noise(narrow));
    this.#third.biases.fill(FIRST_GUESS)[model.moves] = LONGEST / 2;
  }

  /** Learns that a walk of this length led to a state, and that the moves with a bit in `backwards` take a step back. */
  learn(state: Int32Array, length: number, backwards: number, rate: number): void {
    const { links, moves } = this.#model;
    const outputs = this.#third.forward.vector;
    this.#model.describe(state, 0, this.#first.chosen);
    this.#first.combine(4 * links);
    this.#second.fire();
    this.#third.fire();
    // Poisson regression: each output becomes the logarithm of a chance by itself, so a search need not normalise them.
    for (let move = 0; move < moves; move++)
      outputs[move] = rate * (((backwards >> move) & 1) - exponential(outputs[move]));
    outputs[moves] = rate * (length / this.#scale - outputs[moves]);
    for (let spare = moves + 1; spare < outputs.length; spare++) outputs[spare] = 0;
    this.#third.correct();
    this.#second.correct();
    this.#first.adjust(4 * links);
  }

  weights(): Weights {
    const [first, second, third] = [this.#first, this.#second, this.#third].map(({ weights }) => quantise(weights));
    const step = first.step * second.step;
    const scales = range(outputsOf(this.#model)).map((output) => (output === this.#model.moves ? this.#scale : 1));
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
