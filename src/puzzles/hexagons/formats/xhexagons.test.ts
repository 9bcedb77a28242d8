// Tests the xhexagons save format against recorded saves, variant spellings and damaged files.
import { expect, test } from "vitest";
import { boardIn, convert, errorIn, fixture, savesIn } from "../../../../test/helpers.ts";

test.each(savesIn("hexagons"))(
  "$name replays as in xhexagons, and is written back byte for byte",
  ({ text, truth }) => {
    expect(boardIn(text).tiles).toEqual(truth.final);
    expect(convert(text, "xhexagons")).toEqual({ content: text, dropped: [] });
    expect(convert(convert(text, "fivefold").content, "xhexagons").content).toBe(text);
  },
);

const SAVE = fixture("hexagons/03-corners-2x2.log");

test("keys in any case, and the manual's way to write moves, read the same", () => {
  expect(boardIn(SAVE.toUpperCase())).toEqual(boardIn(SAVE));
  expect(boardIn(SAVE.replace("moves\tdirection\n", "").replace(/^(\d+):\t/gm, "move $1: "))).toEqual(boardIn(SAVE));
});

test.each([
  ["sizeX: 2", "sizeX: 31", "line 2: sizeX must be from 1 to 30, not 31"],
  ["  5   0", "  3   0", "line 9: tile 3 appears twice"],
  ["  5   0", "  9   0", "line 9: a tile must be from -1 to 5, not 9"],
  ["  5   0", "  5", 'line 11: expected a tile, but found "moves"'],
  ["2:\t0", "2:\t4", "line 13: move 2: blocked: no tile can move left"],
  ["2:\t0", "2:\t6", "line 13: a direction must be from 0 to 5, not 6"],
  ["moves: 9", "moves: 10", "line 20: the file ends before move 10 of 10"],
  ["moves: 9", "moves: 8", "line 20: the file announces 8 moves, but holds more"],
  ["moves: 9", "moves: 1000001", "line 4: moves must be from 0 to 1,000,000, not 1000001"],
])("%j as %j is refused", (good, bad, message) => {
  expect(errorIn(SAVE.replace(good, bad))).toBe(`file, ${message}`);
});

test("a title may start like a key, but a second game is refused", () => {
  expect(boardIn(`Corners: my best\n${SAVE}`)).toEqual(boardIn(SAVE));
  expect(errorIn(SAVE + SAVE)).toBe("file, line 21: a second game starts here, but this format holds one");
});
