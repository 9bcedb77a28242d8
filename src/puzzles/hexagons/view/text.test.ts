// Tests the signs that stand for marks in the plain text of a Hexagons board.
import { expect, test } from "vitest";
import { solved } from "../level.ts";
import { markForCell } from "../marks.ts";
import { startOf } from "../moves.ts";
import { text } from "./text.ts";

test("a tile that is home, the tile that a hint brings home and the next slide each have a sign", () => {
  const state = startOf(solved({ corners: false, sizeX: 2, sizeY: 2 }));
  const { layout } = state;
  const overlay = [
    markForCell(layout, 0, "home"),
    markForCell(layout, 3, "tile"),
    { ...markForCell(layout, 6, "move"), move: "1" },
  ];
  expect(text(state, overlay)).toEqual([" =1 2", " 3*4 5", "  6 →"]);
});
