// Tests of reading and writing the score files of xhexagons and xmball.
import { expect, test } from "vitest";
import { byId, puzzles } from "../../../test/helpers.ts";
import { describeProblem, unwrap } from "../util/result.ts";
import { decodeScoreFile, encodeScoreFile } from "./score-file.ts";

const { hexagons, masterball } = byId;

const unset = (lines) => "-1 noaccess\n".repeat(lines);
const withLines = (text, lines) => Object.assign(text.split("\n"), lines).join("\n");

// Lines count from 0. In a block of Hexagons, X by Y is on line 10(X-1) + (Y-1).
const HEXAGONS = withLines(`${unset(100)}\n`.repeat(2), { 21: "40 first", 122: "0 second", 200: "9000 third" });
const MASTERBALL = withLines(`${`${unset(6)}\n`.repeat(6)}\n`.repeat(2), { 24: "57 first", 83: "800 second" });

const summary = (text) =>
  unwrap(decodeScoreFile(puzzles, text)).map(({ name, figures, holder }) => `${name}: ${figures.moves} ${holder}`);

test("each line of a score file belongs to its size and mode", () => {
  expect(summary(HEXAGONS)).toEqual([
    "3x2 without corners, from the opening position: 40 first",
    "3x2 with corners, from the opening position: 0 second",
    "10x10 with corners, from the opening position: 9000 third",
  ]);
  expect(summary(MASTERBALL)).toEqual([
    "8 wedges, 4 rings, from a scramble: 57 first",
    "12 wedges, 6 rings, oriented, from a scramble: 800 second",
  ]);
});

test("a score file is written back byte for byte, with the better of two scores and names as one word", () => {
  const scores = [HEXAGONS, MASTERBALL].flatMap((text) => unwrap(decodeScoreFile(puzzles, text)));
  expect([hexagons, masterball].map((puzzle) => encodeScoreFile(puzzle, scores))).toEqual([HEXAGONS, MASTERBALL]);
  const rivals = scores.map((score) => ({ ...score, figures: { moves: 57 }, holder: "a rival" }));
  expect(encodeScoreFile(masterball, [...scores, ...rivals])).toBe(withLines(MASTERBALL, { 83: "57 a_rival" }));
});

test("a score file is read the same with a title, other line ends and no blank lines", () => {
  const saved = `2026 scores\r\n${MASTERBALL.replace(/\n+/g, " \r\n")}`;
  expect(summary(Buffer.from(`\ufeff${saved}`, "utf16le"))).toEqual(summary(MASTERBALL));
});

test.each([
  [MASTERBALL, "file: it has 72 scores, but hexagons.scores has 200"],
  [unset(50), "file: it has 50 scores, but hexagons.scores has 200"],
  [withLines(HEXAGONS, { 4: "many first" }), 'file, line 5: expected "MOVES USER", but found "many first"'],
  [
    withLines(HEXAGONS, { 4: "-2 first" }),
    "file, line 5: the number of moves must be from -1 to 2,147,483,647, not -2",
  ],
  ["Dear diary", 'file: it has no line of the form "MOVES USER", so it is no score file'],
])("a bad score file is refused with its cause: %#", (text, message) => {
  expect(describeProblem(decodeScoreFile([hexagons], text, "file").problem)).toBe(message);
});
