// A piece's surface, and its outline in a picture.
import type { Point } from "../../../core/geometry.ts";
import { rounded } from "../../../core/scene/shapes.ts";
import { type Eye, facing, project } from "../eyes.ts";
import type { BallShape } from "../level.ts";
import { FULL_TURN, type Place, pointAt, type Vector } from "../sphere.ts";

/**
 * Hidden points are pushed to the rim, which is only sound for a tile too small to wrap round the back. One parabola
 * follows the side of such a tile to within a thousandth of the ball's radius.
 */
const LARGEST_TILE = Math.PI / 4;
/** How often a side that crosses the rim is halved, to find its kink there. */
const HALVINGS = 4;
const IN_SIGHT = 1e-6;

/** A grid of tiles on the sphere. */
export interface Patch {
  readonly columns: number;
  readonly rows: number;
  at(column: number, row: number): Vector;
}

/** `inset` is an angle that is left bare along each edge. Bare seams paint far faster than lines do. */
export function patchOf(
  { wedges, rings }: BallShape,
  { wedge, ring }: Place,
  carry = (point: Vector) => point,
  inset = 0,
): Patch {
  const [width, height] = [FULL_TURN / wedges, Math.PI / rings];
  const [columns, rows] = [width, height].map((side) => Math.ceil(side / LARGEST_TILE - 1e-9));
  // The seams on either side of a wedge meet before they reach a pole.
  const tip = Math.asin(inset / Math.sin(width / 2));
  const top = Math.max(tip, ring * height + inset);
  const bottom = Math.min(Math.PI - tip, (ring + 1) * height - inset);
  return {
    columns,
    rows,
    at(column, row) {
      const descent = top + ((bottom - top) * row) / rows;
      const margin = inset && Math.asin(Math.min(1, inset / Math.sin(descent)));
      return carry(pointAt(descent, wedge * width + margin + ((width - 2 * margin) * column) / columns));
    },
  };
}

/** A stretch of an outline. */
interface Arc {
  readonly from: Vector;
  readonly middle: Vector;
  readonly to: Vector;
}

/** The way round a block of tiles, in arcs that each keep to one side of the rim, or nearly. */
function arcsAround(eye: Eye, patch: Patch, left: number, top: number, columns: number, rows: number): Arc[] {
  const arcs: Arc[] = [];
  let from = patch.at(left, top);
  function follow(x: number, y: number, across: number, down: number, to: Vector, halvings: number): void {
    const middle = patch.at(x + across / 2, y + down / 2);
    const [start, half, end] = [facing(eye, from), facing(eye, middle), facing(eye, to)];
    if (halvings > 0 && Math.max(start, half, end) > IN_SIGHT && Math.min(start, half, end) < -IN_SIGHT) {
      follow(x, y, across / 2, down / 2, middle, halvings - 1);
      follow(x + across / 2, y + down / 2, across / 2, down / 2, to, halvings - 1);
      return;
    }
    arcs.push({ from, middle, to });
    from = to;
  }
  let [x, y] = [left, top];
  function walk(steps: number, across: number, down: number): void {
    for (let step = 0; step < steps; step++, x += across, y += down)
      follow(x, y, across, down, patch.at(x + across, y + down), HALVINGS);
  }
  walk(columns, 1, 0);
  walk(rows, 0, 1);
  walk(columns, -1, 0);
  walk(rows, 0, -1);
  return arcs;
}

const spelt = (x: number, y: number): string => `${rounded(x)} ${rounded(y)}`;

/** Path data of a parabola through each arc's three points. */
function trace(eye: Eye, arcs: readonly Arc[]): string {
  let data = "";
  let pen: Point | undefined;
  for (let index = 0; index < arcs.length; index++) {
    const { from, middle, to } = arcs[index];
    if (!pen || from !== arcs[index - 1].to) {
      pen = project(eye, from);
      data += `M${spelt(pen.x, pen.y)}`;
    }
    const [half, end] = [project(eye, middle), project(eye, to)];
    data += `Q${spelt(2 * half.x - (pen.x + end.x) / 2, 2 * half.y - (pen.y + end.y) / 2)} ${spelt(end.x, end.y)}`;
    pen = end;
  }
  return data;
}

/** Path data of the part of a patch that shows. */
export function visibleArea(eye: Eye, patch: Patch): string {
  let data = "";
  for (let row = 0; row < patch.rows; row++) {
    for (let column = 0; column < patch.columns; column++) {
      const arcs = arcsAround(eye, patch, column, row, 1, 1);
      if (arcs.some(({ from, middle }) => Math.max(facing(eye, from), facing(eye, middle)) > IN_SIGHT))
        data += `${trace(eye, arcs)}Z`;
    }
  }
  return data;
}

/** Path data of the part of a patch's edge that shows. */
export const visibleEdge = (eye: Eye, patch: Patch): string =>
  trace(
    eye,
    arcsAround(eye, patch, 0, 0, patch.columns, patch.rows).filter(({ middle }) => facing(eye, middle) > -IN_SIGHT),
  );
