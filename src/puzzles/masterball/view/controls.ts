// Draws what shows a player the move that they are about to make: the cut of a flip that is being dragged, and the
// ring, the cut and the buttons that a tap has selected.
import { textColourOn } from "../../../core/scene/colour.ts";
import { circle, label, lineThrough, path, type Shape } from "../../../core/scene/shapes.ts";
import { arrow } from "../../../core/scene/symbols.ts";
import { THEMES, type Theme } from "../../../core/scene/theme.ts";
import type { Size } from "../../../core/util/geometry.ts";
import { range } from "../../../core/util/lists.ts";
import { BUTTON_RADIUS, buttonsFor, type MoveButton } from "../input/buttons.ts";
import type { MasterballUiState } from "../input/ui-state.ts";
import type { BallShape } from "../level.ts";
import { CLOCKWISE, flippedHalfStart, isTurn } from "../moves.ts";
import { facing, type Projection, project } from "../projections.ts";
import { cross, FULL_TURN, linearCombination, NORTH, pointAt } from "../sphere.ts";
import { BODY_COLOUR, outlined } from "./overlay.ts";

/** The number of straight pieces in half of a circle on the ball. */
const SEGMENTS = 20;
/** The widths of the lines, in board units. */
const [CUT_WIDTH, RING_WIDTH] = [0.06, 0.028];

/** The ball has the same colours on a light page and a dark one, and so has its cut. */
const cutColour = ({ name }: Theme): string => (name === "mono" ? BODY_COLOUR : THEMES.light.cursor);

/** Returns the path data of the visible half of the cut at which a wedge begins. */
function cutPath({ wedges }: BallShape, cut: number, projection: Projection): string {
  const end = pointAt(Math.PI / 2, (cut * FULL_TURN) / wedges);
  const nearest = Math.atan2(facing(projection, end), facing(projection, NORTH));
  // A cut is a straight line in a polar view.
  const segments = projection.name === "ball" ? SEGMENTS : 1;
  const points = range(segments + 1).map((index) => {
    const angle = nearest + (index / segments - 0.5) * Math.PI;
    return linearCombination([NORTH, end, cross(NORTH, end)], Math.cos(angle), Math.sin(angle), 0);
  });
  return lineThrough(points.map((point) => project(projection, point)));
}

/** Returns the path data of the visible parts of a ring's two edges. */
function ringPath({ rings }: BallShape, ring: number, projection: Projection): string {
  const edges = [ring, ring + 1].filter((edge) => edge > 0 && edge < rings);
  // The equator is the rim of a polar view. It is drawn only in the view that shows the ring.
  const isShown = facing(projection, pointAt(((ring + 0.5) * Math.PI) / rings, 0)) > -1e-6;
  if (projection.name !== "ball" && !isShown) return "";
  return edges
    .flatMap((edge) => {
      const points = range(2 * SEGMENTS + 1).map((index) =>
        pointAt((edge * Math.PI) / rings, (index * Math.PI) / SEGMENTS),
      );
      return range(2 * SEGMENTS)
        .map((index) => points.slice(index, index + 2))
        .filter((ends) => ends.every((point) => facing(projection, point) > -1e-6))
        .map((ends) => lineThrough(ends.map((point) => project(projection, point))));
    })
    .join("");
}

function drawButton({ wedges }: BallShape, { x, y, move }: MoveButton, theme: Theme): Shape[] {
  const fill = isTurn(move) ? "#ffffff" : cutColour(theme);
  const disc = circle({ x, y }, BUTTON_RADIUS, { fill, stroke: BODY_COLOUR, lineWidth: 0.025 });
  if (isTurn(move)) {
    const reach = move.direction === CLOCKWISE ? -0.15 : 0.15;
    const ends = [-reach, reach].map((across) => ({ x: x + across, y }));
    return [disc, ...arrow(ends, 0.06, BODY_COLOUR, fill)];
  }
  const first = flippedHalfStart(wedges, move);
  const numbers = wedges === 2 ? `${first + 1}` : `${first + 1}–${((first + wedges / 2 - 1) % wedges) + 1}`;
  const ink = textColourOn(fill);
  return [disc, label({ x, y: y - 0.09 }, "Flip", 0.17, ink), label({ x, y: y + 0.1 }, numbers, 0.17, ink)];
}

/** Draws the controls that belong to one picture. */
export function drawControls(
  shape: BallShape,
  { drag, selection }: MasterballUiState,
  projection: Projection,
  { theme, viewport }: { readonly theme: Theme; readonly viewport: Size },
): Shape[] {
  const drawCut = (cut: number, isLit: boolean) => {
    const data = cutPath(shape, cut, projection);
    const edge = path(data, { stroke: "#ffffff", lineWidth: (isLit ? 1.8 : 0.6) * CUT_WIDTH });
    return isLit ? [edge, path(data, { stroke: cutColour(theme), lineWidth: CUT_WIDTH })] : [edge];
  };
  // A dragged flip's cut is a thin line until releasing the pointer would make the flip.
  if (drag) return isTurn(drag.move) ? [] : drawCut(flippedHalfStart(shape.wedges, drag.move), drag.count > 0);
  if (!selection) return [];
  const ring = ringPath(shape, selection.ring, projection);
  const buttons = projection.name === "ball" ? buttonsFor(shape, selection, projection, viewport) : [];
  return [
    ...(ring ? outlined((style) => path(ring, style), RING_WIDTH) : []),
    ...drawCut(selection.cut, true),
    ...buttons.flatMap((button) => drawButton(shape, button, theme)),
  ];
}
