// Tests the thresholds of time and distance that tell a click from a drag.
import { expect, test } from "vitest";
import { isClick } from "./pointer.ts";

test.each([
  [99, 200, true],
  [100, 6, false],
  [100, 5, true],
  [400, 5, true],
  [401, 0, false],
])("a press of %i ms that moves %i pixels is a click: %s", (ms, pixels, expected) => {
  expect(isClick({ ms, pixels }, {})).toBe(expected);
});

test("the thresholds are settings", () => {
  expect(isClick({ ms: 900, pixels: 20 }, { maxClickTime: 1000, dragPixels: 20 })).toBe(true);
  expect(isClick({ ms: 50, pixels: 20 }, { ignoreDragTime: 0 })).toBe(false);
});
