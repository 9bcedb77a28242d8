// Tests text grids with holes, bridges, walls, warps and the Numberlink rule.
import { expect, test } from "vitest";
import { errorIn, gameIn, opened } from "../../../../test/helpers.ts";
import { writeFile } from "../../../core/files/write.ts";
import { featureKeys } from "../board/features.ts";
import { flow } from "../index.ts";
import { withoutLabels } from "../level.ts";

const ROWS = ["#A..#", "B.+..", "#.A.B"];
const LINES = "walls: 3,0-3,1\nwarps: row 1, column 3\nrule: numberlink\n";
const LEVEL = {
  width: 5,
  height: 3,
  pairs: [
    [
      [1, 0],
      [2, 2],
    ],
    [
      [0, 1],
      [4, 2],
    ],
  ],
  holes: [
    [0, 0],
    [4, 0],
    [0, 2],
  ],
  walls: [
    [
      [3, 0],
      [3, 1],
    ],
  ],
  bridges: [[2, 1]],
  warps: [
    [
      [0, 1],
      [4, 1],
    ],
    [
      [3, 0],
      [3, 2],
    ],
  ],
  fill: false,
};
const rows = (between, empty = ".") =>
  `${ROWS.map((row) => [...row].join(between).replaceAll(".", empty)).join("\n")}\n`;
const written = (level, format = "grid") => writeFile(flow, format, { games: [{ level }] });

test.each([
  rows("") + LINES,
  `5 3\n${rows("")}${LINES}`,
  `# A title\n#No.1\n${rows("")}\n${LINES}`,
  `Level one\n${rows("", "-")}${LINES}`,
  rows(" ") + LINES,
  `5 3\n${rows(" ", "0")}${LINES}`,
  `${rows(",", "")}"walls: 3,0-3,1",,,,\n"warps: row 1, column 3",,,,\nrule: numberlink,,,,\n`,
  rows("\t") + LINES,
  `${rows("")}Wall: (3, 0) - (3, 1)\nWARPS: 0,1-4,1\nwarp: col 3\nRule : Numberlink\n`,
  `.A...\nB....\n..A.B\nholes: 0,0 4,0 0,2\nbridges: 2,1\n${LINES}`,
  `show (flow)\n${flow.view.text(flow.rules.start(LEVEL)).join("\n")}\nPlaying. Moves: 0\n`,
])("the level is read from %j", (text) => {
  expect(opened(text).entries.map(({ value, problem }) => value?.level ?? problem)).toEqual([LEVEL]);
});

test("each grid of a file has its own lines, and a note that only looks like one stays a note", () => {
  const text = `Rule: join the pairs\n\n3 2\nA.A\n...\nwarps: row 1\n\n3 2\nA.A\n...\n`;
  const { entries } = opened(text);
  expect(entries.map(({ value }) => featureKeys(value.level))).toEqual([["warps:3-5"], []]);
});

test("a dividing line above a plain grid is a comment, but a row of holes above a shaped one is not", () => {
  expect(gameIn("####\nA..A\nB..B\n").level.height).toBe(2);
  expect(gameIn("####\n#A.A\nB..B\n").level.holes).toHaveLength(5);
  expect(gameIn("4 3\n####\n#A.A\nB..B\n").level.holes).toHaveLength(5);
});

test.each([
  ["4 2\nA#.A\n..#.\n", 1, "the two # are read as holes, but could be a pair"],
  ["A#.A\n..#.\n", 1, "the two # are read as holes, but could be a pair"],
  ["4 2\n!+.!\n..+.\n", 2, "the two + are read as a pair, but could be bridges"],
  ["4 2\nA#.A\n..#.\nholes: #\n", 1, undefined],
  ["4 2\nA#.A\n..#.\npairs: #\n", 2, undefined],
])("two signs in %j leave %i pairs", (text, pairs, warning) => {
  const {
    entries: [{ value }],
    warnings,
  } = opened(text);
  expect([value.level.pairs.length, warnings[0]?.cause.split(";")[0]]).toEqual([pairs, warning]);
});

test.each([
  ["A.A\n...\nwalls: 0,0-2,0\n", /3.*0,0 and 2,0 do not/],
  ["A.A\n...\nwalls: left\n", /3.*is no list of walls/],
  ["A.A\n...\nwarps: row 7\n", /3.*off the 3x2 board/],
  ["A.A\n...\nrule: numberlnk\n", /3.*the rule is numberlink or flow/],
  ["warps: row 1\nA.A\n...\n", /1.*directly below the rows/],
  ["A.A\n...\n\nwarps: row 1\nB.B\n...\n", /4.*directly below the rows/],
])("%j is refused with its line", (text, message) => {
  expect(errorIn(text)).toMatch(message);
});

test("every level of the packs with features is written as a grid and shown, and both read back without a warning", async () => {
  const packs = await Promise.all(flow.lazyPacks.map((pack) => pack.load()));
  const identity = (level) => [level.width, level.pairs.map((pair) => pair.map(String).sort()), featureKeys(level)];
  for (const { level } of packs.flatMap(({ games }) => games)) {
    const {
      entries: [{ value }],
      warnings,
    } = opened(written(level).value.content);
    expect([identity(value.level), warnings]).toEqual([identity(level), []]);
    expect(identity(gameIn(flow.view.text(flow.rules.start(level)).join("\n")).level)).toEqual(identity(level));
  }
});

test("a label that is a sign is kept if the board has no such feature, and is otherwise replaced", () => {
  const text = "4 2\n#..#\n.A.A\npairs: #\n";
  const { level } = gameIn(text);
  expect(written(level).value.content).toBe(text);
  const shaped = { ...level, holes: [[0, 1]] };
  expect(gameIn(written(shaped).value.content).level).toEqual(withoutLabels(shaped));
});

test.each(["spec", "puzzlink"])("the format %s refuses a level with features", (format) => {
  expect(written(LEVEL, format).problem.cause).toMatch(/cannot hold holes, walls, bridges/);
});

test.each([
  ["https://puzz.link/p?numlin/3/2/1g1i", false],
  ["pzprv3\nnumlin\n2\n3\n1 . 1\n. . .\n", false],
  ["https://puzz.link/p?arukone/3/2/1g1i", undefined],
])("in %j, fill is %s", (text, fill) => {
  expect(gameIn(text).level.fill).toBe(fill);
});
