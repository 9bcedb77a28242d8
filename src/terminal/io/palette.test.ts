// Tests the choice among 256 colours, and which colours remain in monochrome.
import { expect, test } from "vitest";
import { PUZZLES } from "../../puzzles/index.ts";
import { Palette } from "./palette.ts";

test.each([
  ["a dimmed red stays red", "#6c252c", 52],
  ["a bluish grey stays grey", "#1c1f26", 234],
  ["an exact match is kept", "#ff8700", 208],
])("among 256 colours, %s", (_, ink, index) => {
  expect(new Palette(PUZZLES[0], {}, {}).escapeCodeFor({ ink })).toBe(`\x1b[0;38;5;${index}m`);
});

test("in monochrome, only a colour that the player has chosen is kept", () => {
  const palette = new Palette(PUZZLES[0], { mono: true }, {});
  expect(
    [false, true].map((hasUserColours) => palette.escapeCodeFor({ ink: "#ff0000", hasUserColours: hasUserColours })),
  ).toEqual(["\x1b[0m", "\x1b[0;38;5;196m"]);
});
