// The network in floating point, learning by stochastic gradient descent from one example at a time.
import type { Random } from "../../src/core/random.ts";
import type { Model } from "../../src/puzzles/masterball/solver/model.ts";
import type { Weights } from "../../src/puzzles/masterball/solver/network.ts";
import * as simd from "../../src/puzzles/masterball/solver/simd.ts";

const { ARGUMENTS, address, factor, float32, load, store, times, whole } = simd;

/** A matrix, and a choice of its rows with a factor each. */
class Rows {
  readonly code: simd.Code[];
  weights = new Float32Array();
  chosen = new Int32Array();
  factors = new Float32Array();
  /** What `combine` writes, and `adjust` reads. */
  vector = new Float32Array();
  /** The vector's bits, whose signs can be read without a branch. */
  bits = new Int32Array();
  /** Each takes four times the number of rows chosen. `adjust` adds the vector to each, times its factor. */
  combine: simd.Routine = () => {};
  adjust: simd.Routine = () => {};
  readonly attach: (memory: ArrayBuffer, routines: simd.Routine[]) => void;

  constructor(space: simd.Workspace, rows: number, columns: number) {
    const [weightsAt, chosenAt, factorsAt, vectorAt] = [rows * columns, rows + 1, rows + 1, columns].map((length) =>
      space.reserve(4 * length),
    );
    const prepare = (at: simd.Code) => [
      address.set(times(simd.loadWhole(at, chosenAt), whole(4 * columns))),
      factor.set(simd.loadRepeated(at, factorsAt)),
    ];
    const weight = (offset: number) => load(address.get, weightsAt + offset);
    const adjusted = (offset: number) =>
      float32.add(weight(offset), float32.multiply(factor.get, load(whole(0), vectorAt + offset)));
    const offsets = Array.from({ length: columns / 4 }, (_, index) => index * simd.VECTOR_BYTES);
    this.code = [
      simd.sumOfRows({
        bytes: 4 * columns,
        end: ARGUMENTS[0],
        prepare,
        add: (total, offset) => float32.add(total, float32.multiply(factor.get, weight(offset))),
        finish: (total, offset) => store(whole(0), vectorAt + offset, total),
      }),
      simd.forEachWord(ARGUMENTS[0], (at) => [
        prepare(at),
        offsets.map((offset) => store(address.get, weightsAt + offset, adjusted(offset))),
      ]),
    ];
    this.attach = (memory, routines) => {
      this.weights = new Float32Array(memory, weightsAt, rows * columns);
      this.chosen = new Int32Array(memory, chosenAt, rows + 1);
      this.factors = new Float32Array(memory, factorsAt, rows + 1).fill(1);
      this.vector = new Float32Array(memory, vectorAt, columns);
      this.bits = new Int32Array(memory, vectorAt, columns);
      [this.combine, this.adjust] = routines;
    };
  }
}

/** Signed bytes in base 64, and what one step of them is worth. */
function quantise(values: Float32Array): { text: string; step: number } {
  const step = values.reduce((most, value) => Math.max(most, Math.abs(value)), 0) / 127;
  return {
    text: Buffer.from(Int8Array.from(values, (value) => Math.round(value / step)).buffer).toString("base64"),
    step,
  };
}

export class Learner {
  readonly #model: Model;
  readonly #first: Rows;
  /** Its last row holds the biases. */
  readonly #second: Rows;
  /** The second layer again, transposed, to carry errors back. */
  readonly #back: Rows;
  readonly #last: Float64Array;
  #base = 0;

  constructor(model: Model, wide: number, narrow: number, random: Random) {
    const space = new simd.Workspace();
    const layers = [
      new Rows(space, model.features, wide),
      new Rows(space, wide + 1, narrow),
      new Rows(space, narrow, wide),
    ];
    const { memory, routines } = space.assemble(layers.flatMap(({ code }) => code));
    for (const [index, layer] of layers.entries()) layer.attach(memory, routines.slice(2 * index));
    [this.#first, this.#second, this.#back] = layers;
    this.#model = model;

    const noise = (inputs: number) => (random.below(2001) / 1000 - 1) / Math.sqrt(inputs);
    this.#first.weights.set(this.#first.weights.map(() => noise(model.links)));
    for (let index = 0; index < wide * narrow; index++) {
      this.#second.weights[index] = 2 * noise(wide);
      this.#back.weights[(index % narrow) * wide + Math.floor(index / narrow)] = this.#second.weights[index];
    }
    this.#last = Float64Array.from({ length: narrow }, () => noise(narrow));
  }

  /** Takes a step towards the truth, and returns how far off it was. Only the units that fire are visited. */
  learn(state: Int32Array, truth: number, rate: number): number {
    const first = this.#first;
    const second = this.#second;
    const back = this.#back;
    const last = this.#last;
    const units = first.vector;
    const unitBits = first.bits;
    const sums = second.vector;
    const sumBits = second.bits;
    const backBits = back.bits;
    this.#model.describe(state, 0, first.chosen);
    first.combine(4 * this.#model.links);
    let firing = 0;
    for (let unit = 0; unit < units.length; unit++) {
      second.chosen[firing] = unit;
      second.factors[firing] = units[unit];
      firing += ~unitBits[unit] >>> 31;
    }
    second.chosen[firing] = units.length;
    second.factors[firing] = 1;
    second.combine(4 * firing + 4);
    let guess = this.#base;
    for (let unit = 0; unit < sums.length; unit++) guess += last[unit] * sums[unit] * (~sumBits[unit] >>> 31);

    const push = rate * (truth - guess);
    let carrying = 0;
    this.#base += push;
    for (let unit = 0; unit < sums.length; unit++) {
      const fires = ~sumBits[unit] >>> 31;
      const change = push * last[unit] * fires;
      last[unit] += push * sums[unit] * fires;
      sums[unit] = change;
      back.chosen[carrying] = unit;
      back.factors[carrying] = change;
      carrying += fires;
    }
    second.adjust(4 * firing + 4);
    if (carrying === 0) return truth - guess;
    back.combine(4 * carrying);
    for (let unit = 0; unit < units.length; unit++) {
      const fires = ~unitBits[unit] >> 31;
      const change = backBits[unit] & fires;
      backBits[unit] = unitBits[unit] & fires;
      unitBits[unit] = change;
    }
    back.adjust(4 * carrying);
    first.adjust(4 * this.#model.links);
    return truth - guess;
  }

  /** In whole numbers, for a network that answers `scale` times what was learnt. */
  weights(scale: number): Weights {
    const biasesFrom = this.#second.weights.length - this.#last.length;
    const [first, second] = [this.#first.weights, this.#second.weights.subarray(0, biasesFrom)].map(quantise);
    const step = first.step * second.step;
    const brief = (value: number) => Number(value.toPrecision(5));
    return {
      first: first.text,
      second: second.text,
      biases: Array.from(this.#second.weights.subarray(biasesFrom), (bias) => Math.round(bias / step)),
      last: Array.from(this.#last, (weight) => brief(weight * step * scale)),
      base: brief(this.#base * scale),
    };
  }
}
