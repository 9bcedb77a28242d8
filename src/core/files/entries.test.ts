// Tests of files with very many levels: the limit on them, and the entries that are parsed on first use.
import { describe, expect, test, vi } from "vitest";
import { byId, errorIn, opened } from "../../../test/helpers.ts";
import { LIMITS } from "../util/limits.ts";
import { range } from "../util/lists.ts";
import { unwrap } from "../util/result.ts";
import { openFile, warningsAbout } from "./open.ts";

const BOARD = "######\n#@$ .#\n######";
const TOO_MANY = "file: the file has more than the limit of 1,000,000 levels";

const record = (games) => `{"fivefold":1,"puzzle":"sokoban","games":[${games.slice(1)}]}`;
const slc = (levels) => `<SokobanLevels><LevelCollection>\n${levels}</LevelCollection></SokobanLevels>`;

/** For each kind of file: a good level, a bad one, and what stands around the levels. */
const FILES = [
  ["spec", "2,4\n", "2,99\n"],
  ["puzzlink", "puzz.link/p?numlin/2/1/11\n", "puzz.link/p?numlin/2/1/12\n"],
  ["tatham", "4x1n1:0,0,u1\n", "4x1n1:0,0,zz\n"],
  ["grid", "# Title: T\n2 1\nAA\n\n", "# Title: T\n2 1\nAB\n\n"],
  ["bare grid", "# Title: T\nA.\nA.\n\n", "# Title: T\nA.\nB.\n\n"],
  ["sok", "; T\n#@$.#\n\n", "; T\n#@$$.#\n\n"],
  ["slc", '<Level Id="T"><L>@$.</L></Level>\n', '<Level Id="T"><L>@$</L></Level>\n', slc],
  ["fivefold", ',{"level":{"rows":["@$."]}}', ',{"level":{"rows":["@$"]}}', record],
].map(([name, good, bad, wrap = (levels) => levels]) => ({ name, good, bad, wrap }));

describe.each(FILES)("a long $name file", ({ good, bad, wrap }) => {
  test("has lazy entries that equal the parsed ones, even when they are copied", () => {
    const four = good + good + bad + good;
    const { entries } = opened(wrap(four + good.repeat(LIMITS.checkedLevels) + four));
    expect(entries).toHaveLength(LIMITS.checkedLevels + 8);
    const shift = (LIMITS.checkedLevels + 4) * (good.split("\n").length - 1);
    const moved = ({ line }) => line && line + shift;
    const [early, earlyBad] = entries.slice(1, 3);
    const [late, lateBad] = entries.slice(-3);
    expect([late.ok, lateBad.ok]).toEqual([true, false]);
    expect({ ...late }).toEqual({ ...early, line: moved(early) });
    expect(structuredClone(lateBad)).toEqual({
      ...earlyBad,
      line: moved(earlyBad),
      problem: { ...earlyBad.problem, line: moved(earlyBad.problem) },
    });
    expect(late.value).toBe(late.value);
  });

  test("is refused past the limit on levels", () => {
    // The levels are made short, so that no limit on the size of a file is reached first.
    const level = wrap === slc ? "<Level/>" : good.replace(/^[#;] .*\n/, "");
    expect(errorIn(wrap(level.repeat(LIMITS.levels + 1)))).toBe(TOO_MANY);
  }, 60_000);
});

test("a lazy level is parsed when it is first used, and only once", () => {
  const { sokoban } = byId;
  const start = vi.fn(sokoban.rules.start);
  const puzzle = { ...sokoban, rules: { ...sokoban.rules, start } };
  const { entries } = unwrap(
    openFile([puzzle], record(',{"level":{"rows":["@$."]}}'.repeat(3 * LIMITS.checkedLevels))),
  );
  const perLevel = start.mock.calls.length / LIMITS.checkedLevels;
  start.mockClear();
  expect(entries.slice(-1).map(({ ok, value }) => [ok, value.level.rows])).toEqual([[true, ["@$."]]]);
  expect(start).toHaveBeenCalledTimes(perLevel);
});

test("a lazy Sokoban level has its title, solutions, comments and warnings", () => {
  const levels = range(LIMITS.checkedLevels + 5).map((number) => `; ${number}\n${BOARD}\n\n`);
  const file = opened(`${levels.join("")}:: odd\n; Last\n${BOARD}\n\nSolution\nuu\n`);
  const [before, last] = file.entries.slice(-2);
  expect(before.value.title).toBe(`${LIMITS.checkedLevels + 4}`);
  expect(last.value).toMatchObject({
    title: "Last",
    solutions: [{ moves: ["u", "u"] }],
    verbatim: [{ text: ":: odd" }],
  });
  expect(warningsAbout(file, last)).toEqual([
    { file: "file", line: last.line + 5, cause: "these moves do not fit the board above them" },
  ]);
});

test("a training set of 900,000 boards of 10x10 opens", () => {
  const rows = ["#".repeat(10), "#@$     .#", ...Array(7).fill("#        #"), "#".repeat(10)];
  const board = rows.join("\n");
  const { entries } = opened(
    range(900_000)
      .map((number) => `; ${number}\n${board}\n\n`)
      .join(""),
  );
  expect(entries).toHaveLength(900_000);
  expect(entries[765_432]).toMatchObject({ line: 765_432 * 12 + 2, value: { title: "765432", level: { rows } } });
}, 120_000);

test("a format that is parsed whole keeps the smaller limit, and no format takes a huge line", () => {
  const filler = "x".repeat(LIMITS.documentBytes);
  expect(errorIn(slc(filler))).toBe(
    "file: the file is larger than the limit of 32 MB and 4,000,000 lines for the format slc",
  );
  expect(errorIn(`${BOARD}\n${filler}`)).toBe(
    "file, line 4: the line is longer than the limit of 1,048,576 characters",
  );
});
