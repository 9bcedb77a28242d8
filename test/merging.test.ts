// Tests `convert` with several inputs, and the titles of the solutions that the commands write.
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { mergeLevels } from "../src/core/solutions/merge.ts";
import { verify } from "../src/core/tasks/verify.ts";
import { sokoban } from "../src/puzzles/sokoban/index.ts";
import { run } from "./command.ts";

const folder = mkdtempSync(join(tmpdir(), "fivefold-merging-"));
afterAll(() => rmSync(folder, { recursive: true }));
function file(name, text) {
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}

const ROWS = ["######", "#@   #", "# $  #", "#   .#", "######"];
const merge = (own, other) => mergeLevels(sokoban, [own], { games: [other], file: "b.sok" });
const stored = (moves, more = {}) => ({ moves: [...moves], ...more });

test("a solution is carried across in all eight orientations", () => {
  const mirror = ([rows, moves]) => [
    rows.map((row) => [...row].reverse().join("")),
    moves.replace(/[lr]/gi, (letter) => ({ l: "r", r: "l", L: "R", R: "L" })[letter]),
  ];
  const turn = ([rows, moves]) => [
    [...rows[0]].map((_, x) =>
      rows
        .map((row) => row[x])
        .reverse()
        .join(""),
    ),
    moves.replace(/./g, (letter) => "urdlURDL"["lurdLURD".indexOf(letter)]),
  ];
  const copies = [[ROWS, "dRRurD"]];
  for (let turns = 0; turns < 3; turns++) copies.push(turn(copies.at(-1)));
  for (const [rows, moves] of [...copies, ...copies.map(mirror)]) {
    const other = { level: { rows: rows.map((row) => `  ${row}`) }, solutions: [stored(moves)] };
    expect(merge({ level: { rows: ROWS } }, other).games).toEqual([
      { level: { rows: ROWS }, solutions: [stored("dRRurD", { title: "Solution (6 moves, 3 pushes) from b.sok" })] },
    ]);
  }
});

test("a level whose worker starts elsewhere is another level", () => {
  expect(merge({ level: { rows: ROWS } }, { level: { rows: ROWS.with(1, "# @  #") } }).games).toHaveLength(2);
});

test("the best by moves and the best by pushes are kept, with whatever does not win", () => {
  const level = { rows: ["########", "#      #", "#  $ . #", "# @    #", "#      #", "########"] };
  const byPushes = stored("lrlruRR", { title: "Few pushes" });
  const own = {
    level,
    solutions: [byPushes, stored("lrlrlruRR", { title: "Slow" }), stored("uR", { title: "Short" })],
  };
  const merged = merge(own, { level, moves: ["u"], solutions: [stored("uRR", { title: "Best" })] });
  expect(merged.games[0].solutions.map(({ title }) => title)).toEqual(["Short", "Best", "Saved game"]);
  expect(merged.dropped.map(({ title }) => title)).toEqual([
    "Few pushes (7 moves, 2 pushes)",
    "Slow (9 moves, 2 pushes)",
  ]);

  const ring = { rows: ["########", "#      #", "#@$ .  #", "#      #", "########"] };
  const [fewMoves, fewPushes] = [stored("RRRurrdL"), stored("udududududRR")];
  const both = merge({ level: ring, solutions: [fewPushes] }, { level: ring, solutions: [fewMoves] });
  expect([verify(sokoban, both.games[0]).map(({ title }) => title), both.dropped]).toEqual([
    ["Solution (12 moves, 2 pushes)", "Solution (8 moves, 4 pushes) from b.sok"],
    [],
  ]);
});

test("credits and notes of both copies are kept, and merging again changes nothing", () => {
  const level = { rows: ROWS };
  const other = {
    level,
    title: "B",
    author: "Bo",
    notes: "Hard.",
    solutions: [stored("dRRurD", { title: "Bo's", notes: "1999" })],
  };
  const [game] = merge(
    { level, title: "A", author: "Al", solutions: [stored("dRRurD", { title: "Al's" })] },
    other,
  ).games;
  expect(game).toMatchObject({ title: "A", author: "Al", notes: "Also titled: B\nAlso credited to: Bo\nHard." });
  expect(game.solutions).toEqual([stored("dRRurD", { title: "Al's", notes: "Also titled: Bo's\n1999" })]);
  expect(merge(game, other).games[0]).toBe(game);
});

const MINE = "One\n\n#######\n#@ $ .#\n#######\n\nMine\nrlrRR\n\nTwo\n\n#####\n#@$.#\n#####\n";
const THEIRS =
  "Author: Bo\n\nOne\n\n#######\n#. $ @#\n#######\n\nSolution\nlLL\n\nBack\n[lll]R\n\nNew\n\n######\n#@$ .#\n######\n";

test("convert merges files, and says what it leaves out", () => {
  const { stdout, stderr, status } = run([
    "convert",
    file("mine.sok", MINE),
    file("theirs.sok", THEIRS),
    "--to",
    "sok",
  ]);
  expect(status).toBe(0);
  expect(stdout).toContain(
    "#@ $ .#\n#######\n\nSolution (3 moves, 2 pushes) from theirs.sok\nrRR\n\nBack\n[rrr]L\n\nTwo",
  );
  expect(stdout).toContain("New\n\n######\n#@$ .#\n######\nAuthor: Bo\n");
  expect(stderr).toContain("theirs.sok: 1 new level and 1 known level, which gains 2 solutions or snapshots");
  expect(stderr).toContain('level 1: left out "Mine (5 moves, 2 pushes)"');
});

test("an input is written over only if it loses nothing", () => {
  const [mine, theirs] = [file("own.sok", MINE), file("other.sok", THEIRS)];
  const into = (...more) => run(["convert", mine, ...more, "--to", "sok", "--out", mine]);
  expect(into(theirs)).toMatchObject({ status: 2, stderr: expect.stringContaining("--keep-all") });
  expect(into(join(folder, "missing.sok")).status).toBe(2);
  expect(into(file("hexagons.json", run(["generate", "hexagons", "--to", "fivefold"]).stdout)).stderr).toContain(
    "cannot be merged",
  );
  expect(readFileSync(mine, "utf8")).toBe(MINE);
  expect(into(theirs, "--keep-all").status).toBe(0);
  expect(readFileSync(mine, "utf8")).toMatch(/Mine\nrlrRR\n\nSolution .*\nrRR\n/);
});

test("a written solution names its figures, its finder, and the measure of its proof", () => {
  const out = join(folder, "solved.sok");
  const solved = run(["solve", file("one.sok", MINE), "--level", "1", "--optimal", "--out", out]);
  expect(solved.stdout).toContain("proved shortest by pushes");
  expect(readFileSync(out, "utf8")).toContain(
    "Solution (3 moves, 2 pushes) by Fivefold's solver, proved shortest by pushes\nrRR",
  );
  const optimised = run(["optimise", join(folder, "one.sok"), "--level", "1", "--by", "moves", "--json", "--out", out]);
  expect(JSON.parse(optimised.stdout)).toMatchObject({ optimal: true, optimalBy: "moves" });
  expect(readFileSync(out, "utf8")).toContain("by Fivefold's optimiser, proved shortest by moves");
});
