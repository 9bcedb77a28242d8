// Checks the architecture's rules that cannot be seen from imports alone, and that each puzzle's folder and listing
// match the puzzle. dependency-cruiser and tsconfig.engine.json check the rules about imports.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { hasFeature } from "../src/core/contract/features.ts";
import { PUZZLES } from "../src/index.ts";
import { lights } from "./sixth-puzzle/lights.ts";
import { LISTING } from "./sixth-puzzle/plugin.ts";

/** Returns the source files whose path under src/ matches `folders`, and whose text matches `pattern`. */
function filesThatMatch(folders, pattern) {
  const files = readdirSync("src", { recursive: true }).map((path) => path.replaceAll("\\", "/"));
  const chosen = files.filter((path) => folders.test(path) && /(?<!\.test)\.(tsx?|css)$/.test(path));
  expect(chosen.length).toBeGreaterThan(10);
  return chosen.filter((path) => pattern.test(readFileSync(`src/${path}`, "utf8")));
}

test("no front end names a puzzle", () => {
  const names = new RegExp(`\\b(${PUZZLES.map(({ id }) => id).join("|")})\\b`, "i");
  expect(filesThatMatch(/^(?!puzzles\/|core\/|index)/, names)).toEqual([]);
});

test("the engine takes time and randomness from its caller", () => {
  // Lines of TSDoc are skipped, because an example may show the caller reading the clock.
  expect(filesThatMatch(/^(core|puzzles)\//, /^(?! *\* ).*(Math\.random|\bDate\b)/m)).toEqual([]);
});

test("no text enters the page as markup", () => {
  expect(filesThatMatch(/^web\//, /innerHTML|InnerHTML|insertAdjacentHTML/)).toEqual([]);
});

const REQUIRED_MODULES = ["index", "rules", "view", "input"];

/** For each optional member of a puzzle, the module that holds it. A skill's module is named after the skill. */
const OPTIONAL_MODULES = {
  dealer: "menu",
  analyse: "quick-analysis",
  week: "daily",
  lesson: "lesson",
  editor: "editor",
  legacyCli: "original",
};

const kebabCase = (name) => name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);

test.each(PUZZLES)("$id keeps each part that it has in the module with the usual name", async ({ id, load }) => {
  const puzzle = await load();
  const optional = Object.entries(OPTIONAL_MODULES).flatMap(([member, name]) => (puzzle[member] ? name : []));
  const modules = [...REQUIRED_MODULES, ...optional, ...Object.keys(puzzle.skills).map(kebabCase)];
  const exists = (name) => [".ts", "/index.ts"].some((end) => existsSync(`src/puzzles/${id}/${name}${end}`));
  expect(modules.filter((name) => !exists(name))).toEqual([]);
  expect(existsSync(`src/puzzles/${id}/formats`)).toBe(true);
});

test.each([...PUZZLES, { ...LISTING, load: async () => lights }])(
  "$id has a first game, and its listing has its id and its features",
  async (listing) => {
    const puzzle = await listing.load();
    expect(puzzle.id).toBe(listing.id);
    expect(puzzle.dealer ?? puzzle.packs?.[0]).toBeDefined();
    const features = ["daily", "editor", "lesson"].filter((feature) => hasFeature(puzzle, feature));
    expect(listing.features.toSorted()).toEqual(features);
  },
);

test.each(PUZZLES)("$id has an entry in the package", ({ id }) => {
  expect(JSON.parse(readFileSync("package.json", "utf8")).exports[`./${id}`]).toBe(`./dist/${id}.js`);
});
