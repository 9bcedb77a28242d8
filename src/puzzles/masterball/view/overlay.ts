// Draws the marks of a hint on a picture of the ball. None of them changes a piece's colour.

import { circle, path, polygon, type Shape, type ShapeStyle } from "../../../core/scene/shapes.ts";
import { arrow } from "../../../core/scene/symbols.ts";
import type { Point } from "../../../core/util/geometry.ts";
import { arrowOf } from "../input/arrows.ts";
import type { BallShape } from "../level.ts";
import type { MasterballMove } from "../moves.ts";
import type { Projection } from "../projections.ts";

/** The dark colour of the ball's body, which is also used for outlines. */
export const BODY_COLOUR = "#191b22";

/** Draws a white line with a dark edge, which shows on every colour. `draw` makes the shape in a given style. */
export const outlined = (draw: (style: ShapeStyle) => Shape, width: number): Shape[] => [
  draw({ stroke: BODY_COLOUR, lineWidth: 2 * width }),
  draw({ stroke: "#ffffff", lineWidth: width }),
];

/** Draws the ring round a piece that a hint is about. */
export const drawRing = (centre: Point, radius: number): Shape[] =>
  outlined((style) => circle(centre, radius, style), 0.26 * radius);

/** Draws the diamond on the place to which a hint takes a piece. */
export function drawDiamond({ x, y }: Point, radius: number): Shape[] {
  const corners = polygon([
    { x, y: y - radius },
    { x: x + radius, y },
    { x, y: y + radius },
    { x: x - radius, y },
  ]);
  return outlined((style) => path(corners, style), 0.22 * radius);
}

/** Draws the arrow along which a drag makes a move. */
export function drawMove(shape: BallShape, move: MasterballMove, projection: Projection): Shape[] {
  const points = arrowOf(shape, move, projection);
  const width = projection.radius * (projection.name === "ball" ? 0.06 : 0.07);
  return points.length > 0 ? arrow(points, width, "#ffffff", BODY_COLOUR) : [];
}
