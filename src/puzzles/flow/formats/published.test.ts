// Tests of Flow levels as people type, export and publish them: tables, other marks for empty cells, and puzz.link's forms.
import { expect, test } from "vitest";
import { convert, errorIn, opened, read } from "../../../../test/helpers.ts";

/** The board has an empty first row and an empty last column, which are easily lost. */
const ROWS = [".....", "1..2.", ".3.1.", "2..3."];
const PAIRS = ["0,1 3,2", "1,2 3,3", "3,1 0,3"];

const table = (empty, between, labels = "123") =>
  ROWS.map((row) => [...row].map((cell) => (cell === "." ? empty : labels[cell - 1])).join(between)).join("\n");

const boardsIn = (text) =>
  opened(text).entries.map(({ value, problem }) => {
    if (!value) return problem.cause;
    const { width, height, pairs } = value.level;
    return [width, height, pairs.map((pair) => pair.join(" ")).sort()];
  });

test.each([
  ...[",", ";", "\t", ", "].flatMap((between) => [table("", between), table("", between, "RGB"), table("0", between)]),
  ...[".", "-", "0", "_"].flatMap((empty) => [table(empty, " "), table(empty, ""), table(empty, " ", "RGB")]),
  table('""', ",", ['"red"', '"green"', '"blue"']),
  table("", ",", ["1.0", "2.0", "3.0"]),
  table("", ",", "012"),
  `sep=;\n${table("", ";")}`,
  `5,4,,,\n${table("", ",")}`,
  `5 4\n${table("", ",", "RGB")}`,
  `5\t4\t\t\t\n${table("", "\t")}`,
  `Easy,,,,\n${table(".", ",")}`,
  `grid.txt (flow)\n${table(".", " ", "ABC")}\nPlaying. Moves: 0, Pairs: 0/3, Filled: 6/20`,
  `4 5\n${table("-", " ")}`,
  `4 5\n${table(".", "", "ABC")}`,
  `pzprv3\nnumlin\n4\n5\n${table(".", " ")}\n0 0 0 0\n`,
  `pzprv3.1/arukone/4/5/passallcell/${table(".", " ", "ABC").replaceAll("\n", " /")} /`,
  ...["numlin_play", "numlin_edit", "numlin/v:", "arukone/e", "arukone/v:/e"].map(
    (kind) => `https://puzz.link/p?${kind}/5/4/k1h2h3g1g2h3g`,
  ),
])("the board is read from %j", (text) => {
  expect(boardsIn(`${text}\n`)).toEqual([[5, 4, PAIRS]]);
});

test("tables have titles, and a bad one stops no other", () => {
  const text = `One,,,,\n${table(".", ",")}\n\nLevel two,,,,\n${table(".", ",", "112")}\n\n${table("", ",")}\n`;
  expect(opened(text).entries.map((entry) => [entry.ok, entry.value?.title ?? entry.title])).toEqual([
    [true, "One"],
    [false, "Level two"],
    [true, undefined],
  ]);
});

test("rows that have lost their last empty cells are filled up, with a warning", () => {
  const { entries, warnings } = opened("A,,A\nB\n,,B\n");
  expect([entries[0].value.level.width, warnings[0].cause]).toEqual([
    3,
    expect.stringMatching(/differ in length.* 3x3/),
  ]);
});

test("a blank last row or column is part of the board, with a warning, unless the board marks its empty cells", () => {
  expect(opened("A,,A\n,,\n").warnings[0].cause).toMatch(/last row is blank.* 3x2/);
  expect(opened("A,A,\nB,B,\n").warnings[0].cause).toMatch(/last column is blank.* 3x2/);
  expect(opened("1,0,1,\n2,0,2,\n,,,\n")).toMatchObject({
    entries: [{ value: { level: { width: 3, height: 2 } } }],
    warnings: [],
  });
});

test.each([
  ["numlin", false],
  ["arukone", undefined],
  ["arukone/e", false],
])("the kind %s decides whether every cell must be filled, and a link keeps that", (kind, fill) => {
  const link = `https://puzz.link/p?${kind}/3/2/1g1`;
  expect(read(link).games[0].level.fill).toBe(fill);
  expect(read(convert(link, "puzzlink").content)).toEqual(read(link));
});

test("a pzprv3 file has the rule of its kind, and its drawn lines are reported", () => {
  expect(read("pzprv3\nnumlin\n1\n3\n1 . 1\n0 0\n").games[0].level.fill).toBe(false);
  expect(read("pzprv3\narukone\n1\n3\ndontpassallcell\nA . A\n").games[0].level.fill).toBe(false);
  expect(opened("pzprv3\nnumlin\n1\n3\n1 . 1\n1 0\n").warnings).toMatchObject([{ line: 6 }]);
});

test("a line of a Flow Free pack gives the ends of its paths", () => {
  expect(boardsIn("2,0,1,2;0,1;3,2")).toEqual([[2, 2, ["0,0 1,0", "1,1 0,1"]]]);
});

test.each([
  ["A,,A\nB,,B\nC,,\n", 'file, line 3: "C" marks 1 cell, but a pair has two endpoints'],
  ["A . A\nB . B .\n", "file, line 2: the row has 4 cells, but the first has 3"],
  [`Easy,,,,\n${table("", ",")}`, expect.stringMatching(/^file, line 2: it is not clear whether this empty row/)],
  ["pzprv3\nslither\n1\n1\n.\n", 'file, line 2: the puzzle is "slither", not a Numberlink'],
  ["pzprv3\nnumlin\n2\n3\n1 . 1\n", "file, line 5: the file ends before row 2 of 2"],
])("%j is refused", (text, message) => {
  expect(errorIn(text)).toEqual(message);
});
