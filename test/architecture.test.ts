// The rules that imports alone cannot show. dependency-cruiser and tsconfig.engine.json check the others.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { PUZZLES } from "../src/index.ts";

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
  expect(filesThatMatch(/^(core|puzzles)\//, /Math\.random|\bDate\b/)).toEqual([]);
});

test("no text enters the page as markup", () => {
  expect(filesThatMatch(/^web\//, /innerHTML|InnerHTML|insertAdjacentHTML/)).toEqual([]);
});

const ROOMS = [
  ...["index", "level", "rules", "settings", "menu", "input", "marks", "scoring", "exercise", "lesson", "daily"],
  ...["view", "view/text", "view/characters", "view/overlay", "solver", "hinter", "generator", "editor"],
];

test.each(PUZZLES)("$id has the rooms that every puzzle has, and one named for each thing more", async (listing) => {
  const puzzle = await listing.load();
  const more = [puzzle.analyse && "quick-analysis", puzzle.legacyCli && "original", puzzle.packs && "packs"].filter(
    Boolean,
  );
  const has = (room) => [".ts", "/index.ts"].some((end) => existsSync(`src/puzzles/${puzzle.id}/${room}${end}`));
  expect(
    [
      ...ROOMS,
      ...Object.keys(puzzle.skills).map((skill) => skill.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)),
      ...more,
    ].filter((room) => !has(room)),
  ).toEqual([]);
});

test.each(PUZZLES)("$id has a first game, an analysis, and an entry in the package", async (listing) => {
  const { id, dealer, packs, analyse, skills } = await listing.load();
  expect(id).toBe(listing.id);
  expect(dealer ?? packs?.[0]).toBeDefined();
  expect(analyse ?? skills.analyst).toBeDefined();
  expect(JSON.parse(readFileSync("package.json", "utf8")).exports[`./${id}`]).toBe(`./dist/${id}.js`);
});
