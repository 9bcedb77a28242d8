// Runs a short monkey test on each puzzle, and on damaged addresses. `bench/random-input.ts` makes a long run.
import { puzzles } from "../../test/helpers.ts";
import { expect, test } from "../app.ts";
import { Monkey } from "./monkey.ts";

const INPUTS = 40;

for (const puzzle of puzzles) {
  test(`${puzzle.id} and its editor survive random input, and a reload brings each back`, async ({ app }) => {
    const monkey = await Monkey.at(app, puzzle.id);
    for (const address of [`#/${puzzle.id}`, `#/design/${puzzle.id}`]) await monkey.play(puzzle, address, INPUTS);
    expect(monkey.counts.changes).toBeGreaterThan(0);
  });
}

test("damaged addresses and backups lead to a page", async ({ app }) => {
  await (await Monkey.at(app, "addresses")).visitAddresses(30);
});
