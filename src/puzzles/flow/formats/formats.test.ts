// Tests reading and writing Flow's formats: flowfree specs, grids and puzz.link addresses.
import fc from "fast-check";
import { expect, test } from "vitest";
import { convert, errorIn, opened, read } from "../../../../test/helpers.ts";
import { LABEL_LETTERS, withLabels } from "../labels.ts";

const ROWS = "ABC.DE\n....F.\n..C...\n..D...\nA.F...\nB.E...\n";
const numbers = (empty) => ROWS.replace(/[A-F.]/g, (mark) => `${"ABCDEF".indexOf(mark) + 1 || empty} `);

test.each([
  "6,24,66,86,164,212,386",
  "6x6 24 66 86 164 212 386",
  ROWS,
  `Easy\n${ROWS}`,
  `Puzzle\n${ROWS}`,
  `2020\n\n${ROWS}`,
  `# A comment\n6 6\n${ROWS}0 0\nanything\n`,
  `6 6\n${numbers("0")}`,
  `6 6\n${numbers("-")}`,
  `6 6\n${numbers(".")}`,
  "https://puzz.link/p?numlin/6/6/123g45j6i3k4i1g6i2g5i",
  "http://pzv.jp/p.html?arukone/6/6/123g45j6i3k4i1g6i2g5",
])("flowfree's example is read from %j", (text) => {
  const pairs = (source) =>
    read(source).games.map(({ level }) => level.pairs.map((pair) => pair.map(String).sort().join(" ")).sort());
  expect(pairs(text)).toEqual([["0,0 0,4", "0,5 1,0", "2,0 2,2", "2,3 4,0", "2,4 4,1", "2,5 5,0"]]);
});

test("a grid converts to the expected puzz.link address, and a spec converts to itself", () => {
  expect(convert(ROWS, "puzzlink").content).toBe("https://puzz.link/p?arukone/6/6/123g45j6i3k4i1g6i2g5i\n");
  expect(convert("7x4,27,57", "spec").content).toBe("7x4,27,57\n");
});

test("under a header any visible character is an endpoint", () => {
  expect(read("4 2\n#0-@\n#0-@\n").games[0].level.pairs).toHaveLength(4);
});

test.each([20, 70, 300])("%i pairs survive a grid and a link", (count) => {
  const pairs = Array.from({ length: count }, (_, x) => [
    [x, 0],
    [x, 2],
  ]);
  const record = JSON.stringify({ fivefold: 1, puzzle: "flow", level: { width: count, height: 3, pairs } });
  for (const format of ["grid", "puzzlink"])
    expect(read(convert(record, format).content).games[0].level.pairs).toEqual(pairs);
});

test("a grid keeps credits, and a spec says that it drops them", () => {
  const text = "# Title: Set\n# Author: Us\n\n# Title: One\n# A note\n2 1\nAA\n\n3 1\nA.A\n";
  expect(read(text)).toMatchObject({ title: "Set", author: "Us", games: [{ title: "One", notes: "A note" }, {}] });
  expect(convert(text, "grid")).toEqual({ content: text, dropped: [] });
  expect(convert(text, "spec").dropped).toEqual(["titles", "authors", "notes"]);
});

test("a bad level keeps its place and stops no other", () => {
  expect(opened("2,4\n2,99\n2,8\n").entries.map(({ ok }) => ok)).toEqual([true, false, true]);
  expect(opened("3 2\nA.A\n\n3 1\nA.A\n").entries.map(({ ok }) => ok)).toEqual([false, true]);
});

test.each([
  ["6,24,99999", 'file, line 1: the pair "99999" lies off the 6x6 board'],
  ["6,24,60", "file, line 1: two endpoints share the cell 0,4"],
  ["6,24,6x", 'file, line 1: the pair "6x" is not a number'],
  ["101x100,1", "file, line 1: 101x100 is past the limit of 10,000 cells"],
  ["3 2\nA.A\n.A.\n", 'file, line 3: "A" marks 3 cells, but a pair has two endpoints'],
  ["3 2\nA.A\n....\n", "file, line 3: the row has 4 cells, but the header says 3"],
  ["3 1\nA.A\nB.B\n", "file, line 3: the grid has more than the 1 row that its header says"],
  ["A..A\nB.B\n....\n", "file, line 2: the row has 3 cells, but the first has 4"],
  ["https://puzz.link/p?slither/5/5/g", 'file, line 1: the puzzle is "slither", not a Numberlink'],
])("%j is refused", (text, message) => {
  expect(errorIn(text)).toBe(message);
});

const lines = (text) => text.replaceAll("/", "\n");

test.each([
  ["3 2/A.A/B.B//C.C/D.D//3 2 # last/A.A/B.B", [true, false, true]],
  ["4 2/A..A/B..B/CCDD", [false]],
  ["4 2/A..A/B..B//C..C", [true, false]],
  ["2 3/1 1/2 0 0/2 0", [false]],
  ["A..A/B..B//ABCA/B..D//A..A/B..B", [true, false, true]],
  ["A-A/B.B/C.C", [false]],
  ["AABX/C..C/D..D", [false]],
  ["No.1/A..A/B..B", [true]],
  ["6;24;66/6,24,66", [false, true]],
])("every row of %j is read as part of a level or reported as an error", (text, expected) => {
  expect(opened(lines(text)).entries.map(({ ok }) => ok)).toEqual(expected);
});

test.each([
  "Level 1/A.A/B.B//# Title: Level 2/A.A/B.B",
  "# Title: Level 1//3 1/A.A//# Title: Level 2//3 1/A.A",
  "Set//Level 1/3 1/A.A/Level 2/3 1/A.A",
])("the titles in %j go to their levels", (text) => {
  expect(read(lines(text)).games.map(({ title }) => title)).toEqual(["Level 1", "Level 2"]);
});

test("converting a file of specs reports that it drops the comments", () => {
  expect(convert("# mine\n2,4\n", "spec").dropped).toEqual(["notes"]);
});

test("any collection, down to single rows and columns, comes back from every format", () => {
  const levels = fc
    .tuple(fc.integer({ min: 1, max: 6 }), fc.integer({ min: 1, max: 30 }))
    .filter(([a, b]) => a * b > 1)
    .chain(([width, height]) =>
      fc.shuffledSubarray([...new Array(width * height).keys()], { minLength: 2 }).map((cells) => {
        const pairs = Array.from({ length: cells.length >> 1 }, (_, pair) =>
          cells.slice(2 * pair, 2 * pair + 2).sort((a, b) => a - b),
        );
        return {
          level: {
            width,
            height,
            pairs: pairs.map((pair) => pair.map((cell) => [cell % width, Math.floor(cell / width)])),
          },
        };
      }),
    );
  fc.assert(
    fc.property(fc.array(levels, { minLength: 1, maxLength: 3 }), (games) => {
      const record = JSON.stringify({ fivefold: 1, puzzle: "flow", games });
      // What a format writes in place of the default labels becomes the level's own labels when it is read back.
      const marked = (markOf) =>
        games.map(({ level }) => {
          const labels = level.pairs.map((_, pair) => markOf(pair, level.pairs.length));
          return { level: withLabels(level, labels) };
        });
      const back = (format) => read(convert(record, format).content);
      expect(back("spec")).toEqual({ games });
      expect(back("grid")).toEqual({
        games: marked((pair, count) => (count > 62 ? `${pair + 1}` : `${LABEL_LETTERS}0123456789`[pair])),
      });
      expect(back("puzzlink")).toEqual({ games: marked((pair) => `${pair + 1}`) });
    }),
    { numRuns: 500 },
  );
});
