// Tests of opening zips and folders of level files.
import { strToU8, zipSync } from "fflate";
import { expect, test } from "vitest";
import { byId, errorIn, opened, read } from "../../../test/helpers.ts";
import { LIMITS } from "../util/limits.ts";
import { packFolder } from "./archive.ts";
import { openFile } from "./open.ts";

const BOARD = "  ####\n###  #\n#@$ .#\n######\n";
const zip = (files, level = 6) =>
  zipSync(Object.fromEntries(Object.entries(files).map(([path, text]) => [path, strToU8(text)])), { level });

test.each([0, 6])("a zip of one file, at compression %i, reads as that file", (level) => {
  const text = `Collection: Set\n\nA\n${BOARD}\nB\n${BOARD}`;
  expect(read(zip({ "levels/set.sok": text }, level))).toEqual(read(text));
});

const MIXED = {
  "screen.10": BOARD,
  "screen.2": `${BOARD}Title: Own\nAuthor: Ann\n`,
  "set.sok": `Collection: Set\nAuthor: Bob\nFree to copy.\n\nA\n${BOARD}\n;\n${BOARD}`,
  "readme.txt": "Have fun.",
  "flow.txt": "6,24,66,86,164,212,386",
  "__MACOSX/._set.sok": BOARD,
};

test("the files of a zip are joined in natural order, and those without a level are reported once", () => {
  const { games, notes } = read(zip(MIXED));
  expect(games.map(({ title, author }) => [title, author])).toEqual([
    ["Own", "Ann"],
    ["screen.10", undefined],
    ["Set: A", "Bob"],
    ["Set: 2", "Bob"],
  ]);
  expect(notes).toBe("Set\nFree to copy.");
  expect(opened(zip(MIXED)).warnings).toEqual([
    { file: "file", cause: "2 files were left out (flow.txt: it belongs to flow)" },
  ]);
  expect(openFile([byId.sokoban], zip(MIXED), "file").value.entries).toEqual(opened(zip(MIXED)).entries);
});

test("a bad level names its own file", () => {
  expect(errorIn(zip({ "a.xsb": `${BOARD}\n#####\n# $.#\n#####\n` }))).toBe(
    "file/a.xsb, line 6: the board has no worker",
  );
});

test("a folder gives the same bytes in whatever order its files are listed", () => {
  const files = ["b", "a"].map((path) => ({ path, bytes: strToU8(BOARD) }));
  expect(packFolder(files)).toEqual(packFolder(files.toReversed()));
});

test.each([
  ["it holds no files", zip({})],
  ["none of its files has a level (a.txt: it is in no format", zip({ "a.txt": "Hello there" })],
  ["it seems to be a spreadsheet", zip({ "[Content_Types].xml": "<Types/>" })],
  ["the zip is damaged", zip({ a: BOARD }).slice(0, -30)],
  ["larger than the limit of 32 MB", zipSync({ a: new Uint8Array(LIMITS.documentBytes + 1) }, { level: 0 })],
])("a zip is refused with: %s", (message, bytes) => {
  expect(errorIn(bytes)).toContain(message);
});

test("the files of a zip share one limit on run-length encoding", () => {
  const large = "#@$.#|255(255-#|)\n\n".repeat(20);
  const files = Object.fromEntries(Array.from({ length: 100 }, (_, index) => [`${index}.sok`, large]));
  expect(errorIn(zip(files))).toMatch(/expand to more than a file may hold/);
});
