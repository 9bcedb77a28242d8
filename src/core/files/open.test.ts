// Tests of opening files and links: encodings, size limits, damaged input, and what earlier releases stored.
import { deflateSync } from "fflate";
import { expect, test } from "vitest";
import { errorIn, fixture, gameIn, read } from "../../../test/helpers.ts";
import { LIMITS } from "../util/limits.ts";

const BOARD = "#####\n#@$.#\n#####\n";

test("text that is not UTF-8 is read as Windows-1252", () => {
  const bytes = Buffer.concat([Buffer.from([0x93, 0xe9, 0x80, 0x94, 10, 10]), Buffer.from(BOARD)]);
  expect(read(bytes).games[0].title).toBe("“é€”");
});

test("empty, unknown and oversized files are refused by name", () => {
  expect(errorIn(" \n")).toBe("file: it is empty");
  expect(errorIn("Dear diary,\nnothing happened.")).toBe("file: it is in no format that Fivefold knows");
  expect(errorIn(new Uint8Array(LIMITS.fileBytes + 1))).toBe("file: the file is larger than the limit of 128 MB");
  expect(errorIn("\n".repeat(LIMITS.fileLines))).toMatch(/limit of 16,000,000 lines/);
});

test("a link that is cut short, or unpacks past the limit, is refused", () => {
  expect(errorIn(fixture("stored/link-1.txt").slice(0, -20))).toBe("file: the link is damaged or cut short");
  const bomb = Buffer.from(deflateSync(new Uint8Array(LIMITS.documentBytes + 10_000_000))).toString("base64url");
  expect(errorIn(`http://127.0.0.1:5505/#game=${bomb}`)).toBe("file: the link holds more than a file may");
});

test("the error for broken JSON names the line", () => {
  expect(errorIn('{\n"fivefold": 1,\n"puzzle": "flow"\n"level": 3}')).toMatch(
    /^file, line 4: the record is not valid JSON/,
  );
});

test.each(["record-1.json", "link-1.txt"])("the stored %s opens whole", (name) => {
  expect(gameIn(fixture(`stored/${name}`)).record()).toMatchObject({
    title: "Corridor",
    moves: ["r", "R"],
    redo: ["l"],
    steps: [2, 1],
    elapsedMs: 4200,
    solutions: [{ title: "Best", moves: ["r", "R", "R"] }],
  });
});
