// Uses the built package by its name, as a program that depends on it would.
import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";
import { exports } from "../package.json";
import { PUZZLES } from "../src/index.ts";

const node = (...words) => execFileSync(process.execPath, words, { encoding: "utf8" });

test("the example runs, and type-checks against the package's own types", () => {
  expect(node("--import", "tsx", "examples/library.ts")).toMatch(
    /^won 2\nhttps:\/\/puzz\.link\/p\?numlin\/6\/6\/\w+\n\nsolved 6\n<svg\n$/,
  );
  const flags = "--ignoreConfig --noEmit --strict --module nodenext --target es2023".split(" ");
  expect(node("node_modules/typescript/bin/tsc", ...flags, "examples/library.ts")).toBe("");
});

test.each(PUZZLES)("fivefold/$id exports its puzzle", ({ id }) => {
  expect(exports).toHaveProperty([`./${id}`]);
  expect(node("--input-type=module", "-e", `import { ${id} } from "fivefold/${id}"; console.log(${id}.id)`)).toBe(
    `${id}\n`,
  );
});
