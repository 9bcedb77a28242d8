// Tests that the pictures of the ball, their numbers and the buttons fit each screen without covering one another.
import { expect, test } from "vitest";
import { distance } from "../../core/util/geometry.ts";
import { BUTTON_RADIUS, buttonsFor } from "./input/buttons.ts";
import { arrangementFor, INITIAL_VIEW_ANGLE, projectionsFor } from "./projections.ts";
import { rimNumbers } from "./view/wedge-numbers.ts";

const VIEWPORTS = [
  { width: 1200, height: 450 },
  { width: 900, height: 730 },
  { width: 390, height: 385 },
  { width: 390, height: 460 },
  { width: 390, height: 544 },
];

test.each(VIEWPORTS)("nothing overlaps or leaves the board in $width by $height", (viewport) => {
  const { width, height } = arrangementFor(viewport);
  const pictures = projectionsFor(viewport, INITIAL_VIEW_ANGLE);
  for (const wedges of [2, 4, 6, 8, 10, 12]) {
    const shape = { wedges, rings: 4, orient: false };
    const buttons = buttonsFor(shape, { ring: 0, cut: 0 }, pictures[0], viewport);
    const discs = [
      ...pictures.map((picture) => ({ ...picture, radius: 1.04 * picture.radius })),
      ...buttons.map((button) => ({ ...button, radius: BUTTON_RADIUS })),
      ...pictures.flatMap((picture) => rimNumbers(shape, picture)).map(({ at }) => ({ ...at, radius: 0.07 })),
    ];
    for (const [index, disc] of discs.entries()) {
      expect(Math.min(disc.x, disc.y, width - disc.x, height - disc.y)).toBeGreaterThan(disc.radius - 0.02);
      for (const other of discs.slice(index + 1))
        expect(distance(disc, other), `${wedges} wedges`).toBeGreaterThan(disc.radius + other.radius);
    }
  }
});

test.each([385, 420, 460, 500, 544])("a polar view is large enough for a thumb in a phone's 390 by %i", (room) => {
  const { width, height, north } = arrangementFor({ width: 390, height: room });
  expect(2 * north.radius * Math.min(390 / width, room / height)).toBeGreaterThan(140);
});
