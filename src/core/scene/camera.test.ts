// Tests of fitting, panning, zooming and following with a `Camera`.
import { expect, test } from "vitest";
import { Camera } from "./camera.ts";

const fitted = new Camera({ width: 100, height: 10 }, { width: 1020, height: 400 }, 64);

test("a board is fitted within its margin and centred, and cannot be panned out of view", () => {
  expect([fitted.scale, fitted.toPixel({ x: 0, y: 5 })]).toEqual([10, { x: 10, y: 200 }]);
  expect(fitted.panned({ x: 500, y: 500 }).centre).toEqual(fitted.centre);
  expect(fitted.zoomed(0.1).isFitted).toBe(true);
});

test("zooming keeps what is under the pointer there", () => {
  expect(fitted.zoomed(4, { x: 310, y: 200 }).toBoard({ x: 310, y: 200 })).toEqual({ x: 30, y: 5 });
});

test("the camera follows a point only when it is near the edge", () => {
  const near = fitted.zoomed(4);
  expect(near.following({ x: 52, y: 5 }).centre).toEqual(near.centre);
  expect(near.following({ x: 90, y: 5 }).toPixel({ x: 90, y: 5 }).x).toBeCloseTo(0.8 * 1020);
});

test("a turned camera shows the board's left edge at the top, and pans and crops by the screen's directions", () => {
  const turned = new Camera({ width: 100, height: 10 }, { width: 400, height: 800 }, 64, 20, { x: 0, y: 0 }, true);
  expect(turned.toPixel({ x: 0, y: 0 })).toEqual({ x: 300, y: 10 });
  expect(turned.toBoard({ x: 100, y: 50 })).toEqual({ x: 2, y: 10 });
  expect(turned.cropped).toEqual([false, false, false, true]);
  expect(turned.panned({ x: 0, y: -100 }).toPixel({ x: 0, y: 0 })).toEqual({ x: 300, y: -90 });
});
