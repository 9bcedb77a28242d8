// The floating-point layers with which a Masterball network is trained, and their forward and backward passes. The
// matrix arithmetic runs in WebAssembly SIMD. Units are rectified (ReLU), so each pass saves time by visiting only the
// rows of the units that are active.
import { RowMatrix } from "./matrix.ts";

/** A fully connected layer. Its inputs are the positive sums of the previous layer. */
export class DenseLayer {
  /** The weights, with a row for each input. The last row holds the biases. */
  readonly forward: RowMatrix;
  /** A transposed copy of the weights, for backpropagation. */
  readonly back: RowMatrix;
  readonly #before: RowMatrix;
  #activeRows = 0;

  constructor(before: RowMatrix, inputs: number, outputs: number) {
    this.#before = before;
    this.forward = new RowMatrix(inputs + 1, outputs);
    this.back = new RowMatrix(outputs, inputs);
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
    this.forward.combine(this.#activeRows);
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
    forward.adjust(this.#activeRows);
    // `combine` and `adjust` always process at least one row. If none was chosen, that row has a factor of 0.
    back.combine(changedRows);
    for (let unit = 0; unit < bits.length; unit++) {
      const activeMask = ~bits[unit] >> 31;
      const change = backBits[unit] & activeMask;
      backBits[unit] = bits[unit] & activeMask;
      bits[unit] = change;
    }
    back.adjust(changedRows);
  }
}
