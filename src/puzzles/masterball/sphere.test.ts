// Tests that Masterball's geometry agrees with its rules and its input: animations, drags and arrow keys.
import { expect, test } from "vitest";
import { DIRECTIONS } from "../../core/util/grid.ts";
import { range } from "../../core/util/lists.ts";
import { resolveKey } from "../../play/resolve-key.ts";
import { interpretDrag } from "./input/drag.ts";
import { input } from "./input/index.ts";
import { flipDirections, moveFields, moveText } from "./moves.ts";
import { INITIAL_VIEW_ANGLE, project, projectionsFor, rotatedProjection, unproject } from "./projections.ts";
import { rules } from "./rules.ts";
import { isMovedBy, placeOf, pointAt, rotationOf } from "./sphere.ts";

test.each([2, 4, 6, 8, 10, 12])("with %i wedges, every animation ends where the rules put the pieces", (wedges) => {
  const shape = { wedges, rings: 3 };
  // Every piece gets a number of its own, so that it can be followed.
  const state = { ...shape, moves: 0, pieces: Uint8Array.from(range(wedges * 3), (index) => 2 * index) };
  for (const direction of [13, 23, ...flipDirections(wedges)]) {
    for (const control of [false, true]) {
      const move = { wedge: 1, ring: 2, direction, control };
      const { pieces } = rules.play(state, [moveText(move)]).value;
      for (const index of range(wedges * 3)) {
        const place = { wedge: index % wedges, ring: Math.floor(index / wedges) };
        const centre = pointAt(((place.ring + 0.5) * Math.PI) / 3, ((place.wedge + 0.5) * 2 * Math.PI) / wedges);
        const end = isMovedBy(shape, move, place)
          ? placeOf(shape, rotationOf(shape, { move, share: 1 })(centre))
          : place;
        expect(pieces[end.ring * wedges + end.wedge] >> 1).toBe(index);
      }
    }
  }
});

test.each(projectionsFor({ width: 900, height: 400 }, INITIAL_VIEW_ANGLE))(
  "in the $name view, a piece starts to move in the direction of the drag",
  (projection) => {
    const shape = { wedges: 8, rings: 4 };
    for (const [x, y] of [
      [0.3, 0.1],
      [-0.6, 0.35],
      [0.2, -0.7],
    ]) {
      for (const angle of range(8).map((eighth) => (eighth * Math.PI) / 4 + 0.1)) {
        const from = { x: projection.x + x * projection.radius, y: projection.y + y * projection.radius };
        const to = {
          x: from.x + 0.5 * projection.radius * Math.cos(angle),
          y: from.y + 0.5 * projection.radius * Math.sin(angle),
        };
        const { move } = interpretDrag(shape, { projection, from, to, control: false });
        const moved = project(projection, rotationOf(shape, { move, share: 0.02 })(unproject(projection, from)));
        expect((moved.x - from.x) * Math.cos(angle) + (moved.y - from.y) * Math.sin(angle)).toBeGreaterThan(0);
      }
    }
  },
);

test.each(projectionsFor({ width: 900, height: 400 }, INITIAL_VIEW_ANGLE).slice(1))(
  "in the $name view, an arrow key rolls the pole in the arrow's direction",
  (projection) => {
    const shape = { wedges: 8, rings: 4 };
    for (const { key, x, y } of DIRECTIONS) {
      const ui = { cursor: { wedge: 0, ring: 0, south: projection.name === "south" } };
      const move = moveFields(resolveKey(input, key, { seen: shape, ui, settings: {} }).moves[0]);
      const moved = project(projection, rotationOf(shape, { move, share: 0.25 })(projection.axes[2]));
      expect([moved.x - projection.x, moved.y - projection.y]).toEqual(
        [x, y].map((way) => expect.closeTo((way * projection.radius) / 2)),
      );
    }
  },
);

test.each(projectionsFor({ width: 900, height: 400 }, INITIAL_VIEW_ANGLE))(
  "rotating the $name view gives the same picture as rotating the point",
  (projection) => {
    const shape = { wedges: 8, rings: 4 };
    const point = unproject(projection, { x: projection.x + 0.3, y: projection.y - 0.2 });
    for (const direction of [13, 23, ...flipDirections(8)]) {
      const partialMove = { move: { wedge: 1, ring: 2, direction, control: false }, share: 0.3 };
      const { x, y } = project(projection, rotationOf(shape, partialMove)(point));
      expect(project(rotatedProjection(projection, shape, partialMove), point)).toEqual({
        x: expect.closeTo(x),
        y: expect.closeTo(y),
      });
    }
  },
);
