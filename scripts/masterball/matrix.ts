// A matrix of 32-bit floats for training. Its operations visit only a chosen list of rows, so that training can skip
// the units that are not active. The arithmetic is in `matrix.wat`.
import { instantiate } from "../../src/puzzles/masterball/solver/simd.ts";
import { compileWat } from "./wat.ts";

const MODULE = new WebAssembly.Module(compileWat(new URL("matrix.wat", import.meta.url)));

export class RowMatrix {
  /** The matrix, row after row. */
  readonly weights: Float32Array;
  /** The numbers of the rows that `combine` and `adjust` visit. */
  readonly chosen: Int32Array;
  /** A factor for each chosen row. All are 1 at first. */
  readonly factors: Float32Array;
  /** The vector that `combine` writes and `adjust` reads. It is as long as a row. */
  readonly vector: Float32Array;
  /** The same bytes as `vector`, read as integers, so that a sign can be read without a branch. */
  readonly bits: Int32Array;
  /** Sets `vector` to the sum of the first `count` chosen rows (at least one), each times its factor. */
  readonly combine: (count: number) => void;
  /** Adds `vector` times the row's factor to each of the first `count` chosen rows (at least one). */
  readonly adjust: (count: number) => void;

  /** The number of columns must be a multiple of 4. */
  constructor(rows: number, columns: number) {
    const { buffer, addresses, functions } = instantiate(
      MODULE,
      { rowBytes: 4 * columns },
      { weights: 4 * rows * columns, chosen: 4 * (rows + 1), factors: 4 * (rows + 1), vector: 4 * columns },
    );
    this.weights = new Float32Array(buffer, addresses.weights, rows * columns);
    this.chosen = new Int32Array(buffer, addresses.chosen, rows + 1);
    this.factors = new Float32Array(buffer, addresses.factors, rows + 1).fill(1);
    this.vector = new Float32Array(buffer, addresses.vector, columns);
    this.bits = new Int32Array(buffer, addresses.vector, columns);
    this.combine = functions.combine;
    this.adjust = functions.adjust;
  }
}
