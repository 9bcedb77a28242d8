// Tests reading a Mines grid that has no header, in the ways that people write one.
import { expect, test } from "vitest";
import { attempt } from "../../../core/util/result.ts";
import { readGridText } from "./grid-text.ts";
import { editor } from "./index.ts";

const read = (text) => editor.check(readGridText(editor.blank, text).draft);

test.each([
  "01H\n01F",
  ".1=\r\n.1F\r\n",
  "0 1 ?\n0 1 f",
  "0,1,-\n0,1,*",
  "01.\n01F",
  ".1x\n.1*",
  "0\t1\t#\n0\t1\tx",
  "```text\n01H\n01F\n```",
  '"0","1","H"\n"0","1","F"',
  "0.0,1.0,H\n0.0,1.0,F",
  "\t1\tH\n.\t1\tF",
  "0,1,\n0,1,F",
  "sep=;\nMy position;;\n;;\n0;1;H;\n0;1;F;\n;;;",
  "|0|1|H|\n|0|1|F|",
  "\nMy position\n\n  01_\n  01M\n",
])("%j is a view", (text) => {
  const { isView, view, mines } = read(text);
  expect({ isView, view, mines }).toEqual({ isView: true, view: [".1=", ".1F"], mines: 1 });
});

test.each(["..*\n...", "--x\n---", "001\n000", "01*\n011", "..*\n…", "..*\n.", ",,*\n,,"])("%j is a layout", (text) => {
  expect(read(text)).toMatchObject({ isView: false, layout: ["..*", "..."] });
});

test("a blank cell of a table keeps its place", () => {
  expect(read("\t\t1\tH\n\t1\t2\tH\n\t1\tF\tH").view).toEqual(["..1=", ".12=", ".1F="]);
});

test("the editor says when it has filled up short rows", () => {
  expect(readGridText(editor.blank, "  1H\n 12H").say).toMatch(/^Short rows were filled up/);
  expect(readGridText(editor.blank, "..*\n.").say).toMatch(/^Short rows were filled up/);
});

test("a view of a preset's size gets its number of mines, and a short row is filled with hidden cells", () => {
  const { view, mines } = read(["1", ...new Array(15).fill("H".repeat(30))].join("\n"));
  expect([view[0], mines]).toEqual([`1${"=".repeat(29)}`, 99]);
});

test.each([
  ["01H\n0qH", 2, /is not a cell/],
  ["NaN,1,H\n0,1,H\n0,1,H", 1, /is not a cell/],
  ["3x2x1\n01H\n01H", 1, /header/],
  ["H".repeat(1000), undefined, /the width/],
])("%j is refused", (text, line, cause) => {
  expect(attempt(() => read(text)).problem).toMatchObject({ line, cause: expect.stringMatching(cause) });
});
