// Checks Masterball's WebAssembly against plain JavaScript, bit for bit, and that the compiled kernel is current.
// The sizes include rows that are shorter than a block of 64 bytes, fill whole blocks, and end inside a later block.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { RowMatrix } from "../scripts/masterball/matrix.ts";
import { GENERATED_KERNEL, generateKernel } from "../scripts/masterball/wat.ts";
import { range } from "../src/core/util/lists.ts";
import { seededRandom } from "../src/core/util/random.ts";
import { loadKernel } from "../src/puzzles/masterball/solver/simd.ts";

const integers = (random, count) => range(count).map(() => random.below(255) - 127);
const floats = (random, count) => integers(random, count).map((value) => Math.fround(value / 77));
const addProduct = (sum, a, b) => Math.fround(sum + Math.fround(a * b));

test("kernel.generated.ts is what kernel.wat compiles to", () => {
  expect(readFileSync(GENERATED_KERNEL, "utf8"), "Run: npx tsx scripts/compile-kernel.ts").toBe(generateKernel());
});

test.each([
  [6, 3, 5],
  [32, 16, 16],
  [40, 20, 20],
  [192, 48, 12],
])("the kernel evaluates a network of %i, %i and %i units exactly", (firstUnits, secondUnits, outputUnits) => {
  const random = seededRandom("kernel");
  const layers = {
    featureCount: 50,
    activeFeatures: 9,
    firstWeights: Int8Array.from(integers(random, 50 * firstUnits)),
    secondWeights: Int8Array.from(integers(random, firstUnits * secondUnits)),
    secondBiases: integers(random, secondUnits),
    outputWeights: floats(random, secondUnits * outputUnits),
    outputBiases: floats(random, outputUnits),
  };
  const kernel = loadKernel(layers);
  for (let state = 0; state < 20; state++) {
    const features = range(layers.activeFeatures).map(() => random.below(layers.featureCount));
    const first = range(firstUnits)
      .map((unit) => features.reduce((sum, row) => sum + layers.firstWeights[row * firstUnits + unit], 0))
      .map((sum) => Math.max(0, sum));
    const second = layers.secondBiases
      .map((bias, unit) =>
        first.reduce((sum, x, row) => sum + x * layers.secondWeights[row * secondUnits + unit], bias),
      )
      .map((sum) => Math.fround(Math.max(0, sum)));
    const outputs = range(outputUnits)
      .map((unit) =>
        second.reduce((sum, x, row) => addProduct(sum, x, layers.outputWeights[row * outputUnits + unit]), 0),
      )
      .map((sum, unit) => Math.fround(sum + layers.outputBiases[unit]));
    kernel.features.set(features);
    kernel.evaluate();
    expect([...kernel.outputs]).toEqual(outputs);
  }
});

test.each([4, 8, 12, 16, 20, 48])(
  "a training matrix of %i columns combines and adjusts only the chosen rows",
  (columns) => {
    const random = seededRandom("matrix");
    const [weights, chosen, factors] = [floats(random, 7 * columns), [6, 1, 3, 1], floats(random, 4)];
    const matrix = new RowMatrix(7, columns);
    matrix.weights.set(weights);
    matrix.chosen.set(chosen);
    matrix.factors.set(factors);

    matrix.combine(chosen.length);
    const vector = range(columns).map((column) =>
      chosen.reduce((sum, row, index) => addProduct(sum, factors[index], weights[row * columns + column]), 0),
    );
    expect([...matrix.vector]).toEqual(vector);

    matrix.adjust(chosen.length);
    for (const [index, row] of chosen.entries()) {
      for (const [column, value] of vector.entries())
        weights[row * columns + column] = addProduct(weights[row * columns + column], factors[index], value);
    }
    expect([...matrix.weights]).toEqual(weights);
  },
);
