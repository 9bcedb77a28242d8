// Tests of Sokoban files as people publish and paste them: separators, headings, spreadsheets and typography.
import { expect, test } from "vitest";
import { convert, errorIn, read } from "../../../../test/helpers.ts";

const ROWS = ["  ####", "###  #", "#@$ .#", "######"];

/** `/` is a line break, and `%` a board. */
const file = (text) => text.replaceAll("%", ROWS.join("\n")).replaceAll("/", "\n");

test.each([
  ...["~", "\0", "=====", "-----", "\f"].flatMap((mark) => [
    `A/%/${mark}/B/%/${mark}/C/%/${mark}`,
    `%/A/${mark}/%/B/${mark}/%/C`,
  ]),
  "; A//%/; B//%//; C//%",
  "; A//%/; B//%/; C//%",
  "%//Title: A/%//Title: B/%//Title: C",
  "; A/%//; B//%/; C/%",
  "A/===/%//B/===/%//C/===/%",
  "~~~/A/%/~~~//~~~text/B/%//C/%/~~~",
])("the levels of %j are A, B and C, without notes", (text) => {
  expect(read(file(text))).toEqual({ games: ["A", "B", "C"].map((title) => ({ title, level: { rows: ROWS } })) });
});

test("a commented line of dashes is no title, and a note on one level is no title of the next", () => {
  expect(read(file(";----/; A/;----/%//;----/; B/;----/%")).games.map(({ title }) => title)).toEqual(["A", "B"]);
  expect(read(file("%/; Easy//%//%")).games.map(({ title, notes }) => title ?? notes)).toEqual([
    "Easy",
    undefined,
    undefined,
  ]);
  expect(read(file("%/; Easy//%//%")).games[1].title).toBeUndefined();
});

test.each([
  ["; Yard//; Copyright: Ann/; E-Mail: a@example.org", "Yard", "Ann"],
  ["Set: Yard/Copyright: © 2001 Ann", "Yard", "Ann"],
  ["Yard/Author: Bob/Copyright: Ann", "Yard", "Bob"],
  ["These levels are free.//Have fun", undefined, undefined],
  ["Collection:/Author:/Yard//Copyright: Ann", undefined, undefined],
])("the heading %j has the title %s and the author %s, also after saving", (heading, title, author) => {
  const text = file(`${heading}//; 1/%//; 2/%`);
  const collection = read(text);
  expect([collection.title, collection.author, collection.games[0].title]).toEqual([title, author, "1"]);
  for (const format of ["sok", "xsb"]) expect(read(convert(text, format).content)).toEqual(collection);
});

const cells = (between, write = (square) => square.trim()) =>
  ROWS.map((row) => [...row].map(write).join(between)).join("\n");

test.each([
  cells("\t"),
  cells(","),
  `sep=;\n${cells(";")}`,
  cells(", "),
  cells(",", (square) => `"${square}"`),
  cells("\t", (square) => square.replace("@", "'@")),
])("the board is read from the table %j", (text) => {
  expect(read(text).games).toEqual([{ level: { rows: ROWS } }]);
});

test("an ellipsis is three goals, and a dash that was two hyphens is refused", () => {
  expect(read("#########\n#@$$$…#\n#########").games[0].level.rows[1]).toBe("#@$$$...#");
  expect(errorIn("–####\n###–#\n#@$-.#\n######")).toBe(
    "file, line 1, column 1: an editor has turned hyphens into this dash; type them again, one for each square",
  );
  expect(read(file("Rooms – one//%")).games[0].title).toBe("Rooms – one");
});

test.each([
  ["  ####/###  #//#@$ .#/######", 3],
  ["  ####/###  #/#@$ .#//######", 4],
  ["  ####//###  #//#@$ .#//######", 4],
])("the board %j, which a blank line divides, is refused", (text, line) => {
  expect(errorIn(file(text))).toMatch(`file, line ${line}: a blank line divides the board`);
});

test("a table's empty row that is written as two quotes does not cost the title above it", () => {
  const { games } = read('Tiny\n""\n#,#,#,#,#\n#,@,$,.,#\n#,#,#,#,#\n');
  expect(games).toMatchObject([{ title: "Tiny", level: { rows: ["#####", "#@$.#", "#####"] } }]);
});
