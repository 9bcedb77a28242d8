// Tests that Masterball's shipped networks match the recipes that train them, and compute the right outputs.
import { expect, test } from "vitest";
import { RECIPES, train } from "../scripts/masterball/recipes.ts";
import { range } from "../src/core/util/lists.ts";
import { seededRandom } from "../src/core/util/random.ts";
import { BallNetwork } from "../src/puzzles/masterball/solver/network.ts";
import { NETWORKS } from "../src/puzzles/masterball/solver/networks/index.ts";
import { stateAfter } from "../src/search/space.ts";

const weightsOf = async ({ name }) => (await NETWORKS[name]()).default;

/** Computes a network's outputs by plain arithmetic, without WebAssembly. */
function expectedOutputs(space, { first, second, third, biases, steps, bases }, state) {
  const product = (inputs, base64) => {
    const weights = new Int8Array(Buffer.from(base64, "base64"));
    const columns = weights.length / inputs.length;
    return range(columns).map((column) =>
      inputs.reduce((sum, input, row) => sum + input * weights[row * columns + column], 0),
    );
  };
  const [features, inputs] = [new Int32Array(space.linkCount), new Int32Array(space.featureCount)];
  space.writeFeatures(state, 0, features);
  for (const feature of features) inputs[feature]++;
  const wide = product(inputs, first).map((sum) => Math.max(0, sum));
  const narrow = product(wide, second).map((sum, unit) => Math.max(0, sum + biases[unit]));
  return product(narrow, third).map((sum, output) => sum * steps[output] + bases[output]);
}

test("every network has a recipe, and the smallest recipe gives exactly the weights that are shipped", async () => {
  expect(RECIPES.map(({ space }) => space.name).sort()).toEqual(Object.keys(NETWORKS).sort());
  const recipe = RECIPES.find(({ space }) => space.name === "band-6");
  expect(train(recipe)).toEqual(await weightsOf(recipe.space));
});

test.each(RECIPES)(
  "$space.name has its recipe's size, agrees with plain arithmetic, and solves a ball that is one move from solved",
  async ({ space, units }) => {
    const weights = await weightsOf(space);
    expect([atob(weights.first).length / space.featureCount, weights.biases.length]).toEqual(units);
    expect(JSON.stringify(weights).length).toBeLessThan(1e6);
    const [network, random] = [new BallNetwork(space, weights), seededRandom(space.name)];
    const [near, far] = [[0], range(200).map(() => random.below(space.moveCount))].map((walk) => {
      const state = stateAfter(space, space.goal, walk);
      const [outputs, expected] = [[...network.evaluate(state, 0)], expectedOutputs(space, weights, state)];
      for (const [output, value] of outputs.entries()) expect(value).toBeCloseTo(expected[output]);
      return { distance: outputs.pop(), favourite: outputs.indexOf(Math.max(...outputs)) };
    });
    expect(near.distance + 4).toBeLessThan(far.distance);
    const [reached, home] = [[0, near.favourite], []].map((walk) => {
      const key = new Int32Array(2);
      space.symmetryKey(stateAfter(space, space.goal, walk), 0, key);
      return key;
    });
    expect(reached).toEqual(home);
  },
);
