// Checks the architecture's rules that cannot be seen from imports alone, and that each puzzle's folder and listing
// match the puzzle. dependency-cruiser and tsconfig.engine.json check the rules about imports.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname } from "node:path";
import { expect, test } from "vitest";
import { hasFeature } from "../src/core/contract/features.ts";
import { PUZZLES } from "../src/index.ts";
import { lights } from "./sixth-puzzle/lights.ts";
import { LISTING } from "./sixth-puzzle/plugin.ts";

/** Lists the TypeScript, JavaScript and CSS files under a folder, by their paths within it. */
const codeFilesIn = (folder) =>
  readdirSync(folder, { recursive: true })
    .map((path) => path.replaceAll("\\", "/"))
    .filter((path) => /\.(tsx?|js|css)$/.test(path));

/** The files of src/, without the tests. */
const SOURCES = codeFilesIn("src").filter((path) => !/\.test\.tsx?$/.test(path));

const readSource = (path) => readFileSync(`src/${path}`, "utf8");

/** Returns the source files whose path under src/ matches `folders`, and whose text matches `pattern`. */
function filesThatMatch(folders, pattern) {
  const chosen = SOURCES.filter((path) => folders.test(path));
  expect(chosen.length).toBeGreaterThan(10);
  return chosen.filter((path) => pattern.test(readSource(path)));
}

/** Returns the values that occur more than `most` times, each once. */
const moreOftenThan = (most, values) =>
  [...new Set(values)].filter((value) => values.filter((other) => other === value).length > most);

test.each(["src", "test", "e2e", "bench", "scripts"])("every file in %s/ opens with a comment", (folder) => {
  const opensWithComment = (path) => /^(#!.*\n)?\/[/*]\s/.test(readFileSync(`${folder}/${path}`, "utf8"));
  expect(codeFilesIn(folder).filter((path) => !opensWithComment(path))).toEqual([]);
});

test("no folder has more than twenty source files", () => {
  expect(moreOftenThan(20, SOURCES.map(dirname))).toEqual([]);
});

test("no two exported types or classes have the same name", () => {
  const declaration = /^export (?:abstract )?(?:class|interface|type|enum) (\w+)/gm;
  const names = SOURCES.flatMap((path) => [...readSource(path).matchAll(declaration)].map(([, name]) => name));
  expect(names.length).toBeGreaterThan(100);
  expect(moreOftenThan(1, names)).toEqual([]);
});

test("no front end names a puzzle", () => {
  const names = new RegExp(`\\b(${PUZZLES.map(({ id }) => id).join("|")})\\b`, "i");
  expect(filesThatMatch(/^(?!puzzles\/|core\/|index)/, names)).toEqual([]);
});

test("the engine takes time and randomness from its caller", () => {
  // Lines of TSDoc are skipped, because an example may show the caller reading the clock.
  expect(filesThatMatch(/^(core|puzzles)\//, /^(?! *\* ).*(Math\.random|\bDate\b)/m)).toEqual([]);
});

test("no text enters the page as markup", () => {
  expect(filesThatMatch(/^(web|element)\//, /innerHTML|InnerHTML|insertAdjacentHTML/)).toEqual([]);
});

const REQUIRED_MODULES = ["index", "rules", "view", "input"];

/** For each optional member of a puzzle, the module that holds it. A skill's module is named after the skill. */
const OPTIONAL_MODULES = {
  dealer: "menu",
  analyse: "quick-analysis",
  week: "daily",
  lesson: "lesson",
  techniques: "techniques",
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
    const features = ["daily", "editor", "lesson", "techniques"].filter((feature) => hasFeature(puzzle, feature));
    expect(listing.features.toSorted()).toEqual(features);
  },
);

test.each(PUZZLES)("$id has an entry in the package", ({ id }) => {
  expect(JSON.parse(readFileSync("package.json", "utf8")).exports[`./${id}`]).toBe(`./dist/${id}.js`);
});
