// Tests that a file which no format fits as a whole gets one message, which says what the file seems to be.
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { fixture, opened, puzzles } from "../../../test/helpers.ts";
import { openFile } from "./open.ts";

const BOARD = "#####\n#@$.#\n#####\n";

test.each([
  ["a picture", readFileSync("docs/gallery.png")],
  ["an archive", gzipSync(fixture("stored/backup-1.json"))],
  ["a binary file", Buffer.from(`\x01\x02\x03\0\x04\x05\x06\0\n${BOARD}`)],
  ["a Fivefold backup", fixture("stored/backup-1.json")],
  ["Rich Text Format", `{\\rtf1\\ansi\n${BOARD}}`],
  ["a web page", "<!DOCTYPE html>\n<title>Not found</title>"],
  ["a Mines grid that lacks its mine count", "..1x\n..1x\n111x\n*xxx\n"],
  ["a Mines grid that lacks its mine count", "3 3 1\n- 1 -\n- - 1\n0 - -\n"],
  ["a solved Flow board", "RRRG\nBBRG\nBRRG\n"],
  ["a table", "4,4\n1,1,1\n1,4,1\n2,1,2\n2,4,2\n3,1,3\n3,4,3\n"],
  ["a table", "name,score\nAnn,12\nBob,7\n"],
  ["a flowfree spec on line 2", "Try this:\n6,24,66,86,164,212,386\nIt is easy.\nSee you,\nAnn\n"],
  ["a puzz.link address on line 1", "https://puzz.link/p?numlin/2/1/11\nIt is easy.\nSee you,\nAnn\n"],
  ["in no format", "A log\n12 20\nstarted the work\nwent on\nended the work\n"],
  ["in no format", "Dear Ann,\nsee you at\n\nnoon\n\nYours,\nBob\n"],
])("one message says %j", (words, content) => {
  const { problem } = openFile(puzzles, content, "file");
  expect(problem).toEqual({ file: "file", cause: expect.stringContaining(words) });
});

test("two equal comments above a Sokoban board are no Flow table", () => {
  expect(opened(`; Easy\n; Easy\n\n${BOARD}`).puzzle.id).toBe("sokoban");
});
