import { expect, test } from "vitest";
import { draftOf } from "./draft.ts";

const field = { width: 5, height: 1, mines: 1, layout: ["..*.."] };

test.each([
  [".1===", 0],
  ["===1.", 4],
  ["===1=", 3],
  [".1=1.", undefined],
  ["=====", undefined],
])("a file's view %s is the start %s, if one click opens just that", (row, start) => {
  expect(draftOf({ level: { ...field, view: [row] } }).start).toBe(start);
});
