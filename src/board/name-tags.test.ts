// Tests which cells of a message get a name tag, and where the tags are placed.
import { expect, test } from "vitest";
import { Camera } from "../core/scene/camera.ts";
import { THEMES } from "../core/scene/theme.ts";
import { withNameTags } from "./name-tags.ts";

const camera = new Camera({ width: 30, height: 30 }, { width: 400, height: 400 }, 10);
const tagsOf = (message) =>
  withNameTags({ shapes: [] }, message, camera, THEMES.light).shapes.map(({ x, y, shapes }) => [shapes[1].text, x, y]);

test("each cell that is named gets one tag, which lies just below a small cell", () => {
  expect(tagsOf("The 1 at 2,0 touches only 10,3, so 10,3 is a mine.")).toEqual([
    ["2,0", 75, 67],
    ["10,3", 155, 97],
  ]);
});

test("a number with a thousands separator and a cell outside the board get no tag", () => {
  expect(tagsOf("1,024 moves, 2,500 pushes, and 30,0")).toEqual([]);
});
