// Tests that text stays readable on any background that a player can choose.
import { expect, test } from "vitest";
import { range } from "../util/lists.ts";
import { channels, readableOn } from "./colour.ts";

/** The contrast ratio, as WCAG 2 defines it. */
function contrast(...colours: string[]): number {
  const linear = (share: number) => (share <= 0.04045 ? share / 12.92 : ((share + 0.055) / 1.055) ** 2.4);
  const [one, other] = colours.map((colour) =>
    channels(colour).reduce((sum, value, at) => sum + [0.2126, 0.7152, 0.0722][at] * linear(value / 255), 0.05),
  );
  return Math.max(one / other, other / one);
}

test("a text that is wanted in its background's own colour gets a contrast of at least 3, on every background", () => {
  const backgrounds = range(4096).map((value) => `#${value.toString(16).padStart(3, "0").replace(/./g, "$&$&")}`);
  expect(backgrounds.filter((colour) => contrast(colour, readableOn(colour, colour)) < 3)).toEqual([]);
});

test("a readable colour is kept", () => {
  expect(readableOn("#f7b13c", "#3a2405")).toBe("#3a2405");
});
