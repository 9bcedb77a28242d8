// Tests that the editor recovers a level's starting cell from the cells that are open in its file.
import { expect, test } from "vitest";
import { draftOf } from "./draft.ts";

const field = { width: 5, height: 1, mines: 1, layout: ["..*.."] };

test.each([
  [".1===", 0],
  ["===1.", 4],
  ["===1=", 3],
  [".1=1.", undefined],
  ["=====", undefined],
])("the view %s gives the start %s: the cell, if any, whose click opens exactly that view", (row, start) => {
  expect(draftOf({ level: { ...field, view: [row] } }).start).toBe(start);
});
