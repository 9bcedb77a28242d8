// Labels the wedges with the numbers by which hints and lessons name them. A number belongs to a place on the ball, and
// not to a piece. The polar views always show the numbers round their rims, and the shaded ball shows them with a hint
// or a selection.
import { circle, label, type Shape } from "../../../core/scene/shapes.ts";
import type { Point } from "../../../core/util/geometry.ts";
import { range } from "../../../core/util/lists.ts";
import type { BallShape } from "../level.ts";
import { facing, type Projection, project } from "../projections.ts";
import { FULL_TURN, pointAt } from "../sphere.ts";
import { BODY_COLOUR } from "./overlay.ts";

const numbersOf = ({ wedges }: BallShape) =>
  range(wedges).map((wedge) => ({
    text: String(wedge + 1),
    point: pointAt(Math.PI / 2, ((wedge + 0.5) * FULL_TURN) / wedges),
  }));

/** Returns each number and its position, at this distance outside a polar view. The shaded ball has none. */
export function rimNumbers(shape: BallShape, projection: Projection, margin = 0.135): { text: string; at: Point }[] {
  const rim = { ...projection, radius: projection.radius + margin };
  return projection.name === "ball"
    ? []
    : numbersOf(shape).map(({ text, point }) => ({ text, at: project(rim, point) }));
}

export const drawRimNumbers = (shape: BallShape, projection: Projection, ink: string): Shape[] =>
  rimNumbers(shape, projection).map(({ text, at }) => label(at, text, 0.15, ink));

export const drawEquatorNumbers = (shape: BallShape, projection: Projection): Shape[] =>
  numbersOf(shape)
    .filter(({ point }) => facing(projection, point) > 0.2)
    .flatMap(({ text, point }) => {
      const at = project(projection, point);
      return [circle(at, 0.115, { fill: BODY_COLOUR }), label(at, text, 0.15, "#ffffff")];
    });
