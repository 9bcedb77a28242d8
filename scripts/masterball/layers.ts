// The floating-point layers with which a Masterball network is trained, and their forward and backward passes. The
// matrix arithmetic runs in WebAssembly SIMD. Units are rectified (ReLU), so each pass saves time by visiting only the
// rows of the units that are active.
import * as simd from "../../src/puzzles/masterball/solver/simd.ts";

const { ARGUMENTS, address, factor, float32, load, store, times, whole } = simd;

/** A weight matrix, with a list of chosen rows and a factor for each of them. */
export class RowMatrix {
  readonly code: simd.Code[];
  weights = new Float32Array();
  chosen = new Int32Array();
  factors = new Float32Array();
  /** `combine` writes its result here, and `adjust` reads its input from here. */
  vector = new Float32Array();
  /** The same memory as `vector`, read as integers, so that a sign can be tested without a branch. */
  bits = new Int32Array();
  /**
   * `combine` sets the vector to the sum of the chosen rows, each times its factor. `adjust` adds the vector to each
   * chosen row, times its factor. The argument of both is four times the number of chosen rows.
   */
  combine: simd.Routine = () => {};
  adjust: simd.Routine = () => {};
  readonly attach: (memory: ArrayBuffer, routines: simd.Routine[]) => void;

  constructor(workspace: simd.Workspace, rows: number, columns: number) {
    const [weightsAt, chosenAt, factorsAt, vectorAt] = [rows * columns, rows + 1, rows + 1, columns].map((length) =>
      workspace.reserve(4 * length),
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

/** A fully connected layer. Its inputs are the positive sums of the previous layer. */
export class DenseLayer {
  /** The weights, with a row for each input. The last row holds the biases. */
  readonly forward: RowMatrix;
  /** A transposed copy of the weights, for backpropagation. */
  readonly back: RowMatrix;
  readonly #before: RowMatrix;
  #activeRows = 0;

  constructor(workspace: simd.Workspace, before: RowMatrix, inputs: number, outputs: number) {
    this.#before = before;
    this.forward = new RowMatrix(workspace, inputs + 1, outputs);
    this.back = new RowMatrix(workspace, outputs, inputs);
  }

  get weights(): Float32Array {
    return this.forward.weights.subarray(0, this.back.weights.length);
  }

  get biases(): Float32Array {
    return this.forward.weights.subarray(this.back.weights.length);
  }

  fill(weightOf: () => number): void {
    const [inputs, outputs] = [this.back.vector.length, this.forward.vector.length];
    for (let index = 0; index < inputs * outputs; index++) {
      this.forward.weights[index] = weightOf();
      this.back.weights[(index % outputs) * inputs + Math.floor(index / outputs)] = this.forward.weights[index];
    }
  }

  /** Computes the layer's sums, and leaves them in `forward.vector`. */
  forwardPass(): void {
    const { chosen, factors } = this.forward;
    const { vector, bits } = this.#before;
    let active = 0;
    for (let unit = 0; unit < vector.length; unit++) {
      chosen[active] = unit;
      factors[active] = vector[unit];
      active += ~bits[unit] >>> 31;
    }
    chosen[active] = vector.length;
    factors[active] = 1;
    this.#activeRows = active + 1;
    this.forward.combine(4 * this.#activeRows);
  }

  /**
   * Updates the weights by backpropagation. The caller must first replace the sums in `forward.vector` with the wanted
   * changes to them. This pass does the same for the previous layer.
   */
  backwardPass(): void {
    const { forward, back } = this;
    const changes = forward.vector;
    const bits = this.#before.bits;
    const backBits = back.bits;
    let changedRows = 0;
    for (let unit = 0; unit < changes.length; unit++) {
      back.chosen[changedRows] = unit;
      back.factors[changedRows] = changes[unit];
      changedRows += +(changes[unit] !== 0);
    }
    forward.adjust(4 * this.#activeRows);
    // A routine always processes at least one row. If none was chosen, that row has a factor of 0.
    back.combine(4 * changedRows);
    for (let unit = 0; unit < bits.length; unit++) {
      const activeMask = ~bits[unit] >> 31;
      const change = backBits[unit] & activeMask;
      backBits[unit] = bits[unit] & activeMask;
      bits[unit] = change;
    }
    back.adjust(4 * changedRows);
  }
}
