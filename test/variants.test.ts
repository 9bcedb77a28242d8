// Tests the options that choose a variant of a puzzle's rules for any input: Flow's `--no-fill` and `--fill`.
import { expect, test } from "vitest";
import { inputWithVariants } from "../src/cli/commands/play/variant-input.ts";
import { json, run } from "./command.ts";
import { opened } from "./helpers.ts";

/** A pair in opposite corners of a 4x4 board, which no path can fill. */
const CORNERS = "4,240";

test("--no-fill solves, counts and hints a level that cannot be filled", () => {
  expect(JSON.parse(run(["solve", CORNERS, "--json"]).stdout).status).toBe("unsolvable");
  expect(json("solve", CORNERS, "--no-fill")[0].status).toBe("solved");
  expect(json("analyse", "--no-fill", CORNERS)[0].solutions).toBe("many");
  expect(json("hint", CORNERS, "--no-fill")[0].moves).toHaveLength(1);
});

test.each(["solve", "analyse", "hint"])("%s --json names the rule under which a level can be solved", (command) => {
  expect(json(command, CORNERS)[0].solvableAs).toEqual({ fill: false });
  expect(json(command, CORNERS, "--no-fill")[0]).not.toHaveProperty("solvableAs");
});

test("--fill lets a Numberlink be written in a format that cannot hold its rule", () => {
  const link = "https://puzz.link/p?numlin/4/4/1t1";
  expect(run(["convert", link, "--to", "spec"])).toMatchObject({ status: 2, stdout: "" });
  expect(run(["convert", link, "--to", "spec", "--fill"]).stdout).toBe(`${CORNERS}\n`);
});

test("the input of play becomes a file of the changed levels, and the chosen level stays chosen", () => {
  const content = `3,999\n${CORNERS}\n3x1,6\n`;
  const input = { opened: opened(content), content, index: 2 };
  const changed = inputWithVariants(input, { fill: false });
  expect(opened(changed.content).entries[changed.index].value.level).toMatchObject({ width: 3, fill: false });
  expect(inputWithVariants(input, { fill: true })).toBe(input);
});
