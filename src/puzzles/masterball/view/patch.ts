// Turns the surface of a piece into path data for a picture. The surface is divided into small tiles, and each side of
// a tile is drawn as a quadratic Bézier curve. A side that crosses the rim of the picture is subdivided.

import { roundCoordinate } from "../../../core/scene/shapes.ts";
import type { Point } from "../../../core/util/geometry.ts";
import { range } from "../../../core/util/lists.ts";
import type { BallShape } from "../level.ts";
import { facing, type Projection, project } from "../projections.ts";
import { FULL_TURN, type PiecePlace, pointAt, type Vector3 } from "../sphere.ts";

/**
 * The largest angle that a tile may span. Hidden points are moved to the rim, which is correct only for a tile that is
 * too small to wrap round the back. One curve follows the side of such a tile to within a thousandth of the ball's
 * radius.
 */
const LARGEST_TILE = Math.PI / 4;
/** A side that crosses the rim is halved up to this many times, to find the point where it bends. */
const HALVINGS = 4;
const VISIBILITY_EPSILON = 1e-6;

/** A section of an outline on the sphere. */
interface Arc {
  readonly from: Vector3;
  readonly middle: Vector3;
  readonly to: Vector3;
  halves(): readonly Arc[];
}

/** The surface of one piece, as a grid of tiles. It caches its points, because every frame of a move needs them. */
export interface SpherePatch {
  /** The outline of each tile. */
  readonly tiles: readonly (readonly Arc[])[];
  /** Returns the outline of the whole patch. */
  edge(): readonly Arc[];
}

/** Returns the point at a column and a row of a patch. Both may be fractional. */
type Surface = (column: number, row: number) => Vector3;

function arcOf(at: Surface, x: number, y: number, across: number, down: number, from: Vector3, to: Vector3): Arc {
  const [halfAcross, halfDown] = [across / 2, down / 2];
  const middle = at(x + halfAcross, y + halfDown);
  let known: readonly Arc[] | undefined;
  const halves = () => {
    known ??= [
      arcOf(at, x, y, halfAcross, halfDown, from, middle),
      arcOf(at, x + halfAcross, y + halfDown, halfAcross, halfDown, middle, to),
    ];
    return known;
  };
  return { from, middle, to, halves };
}

/** Returns the outline of a block of tiles, with one arc for each side of a tile. */
function arcsAround(at: Surface, left: number, top: number, columns: number, rows: number): Arc[] {
  const arcs: Arc[] = [];
  let [x, y] = [left, top];
  function walk(steps: number, across: number, down: number): void {
    for (let step = 0; step < steps; step++, x += across, y += down)
      arcs.push(arcOf(at, x, y, across, down, arcs.at(-1)?.to ?? at(x, y), at(x + across, y + down)));
  }
  walk(columns, 1, 0);
  walk(rows, 0, 1);
  walk(columns, -1, 0);
  walk(rows, 0, -1);
  return arcs;
}

/**
 * Builds the patch of a piece. `inset` is the angle that is left unpainted along each edge to form the seams, which is
 * far faster than stroking lines.
 */
export function patchOf({ wedges, rings }: BallShape, { wedge, ring }: PiecePlace, inset = 0): SpherePatch {
  const [width, height] = [FULL_TURN / wedges, Math.PI / rings];
  const [columns, rows] = [width, height].map((side) => Math.ceil(side / LARGEST_TILE - 1e-9));
  // The seams on either side of a wedge meet before they reach a pole.
  const tip = Math.asin(inset / Math.sin(width / 2));
  const top = Math.max(tip, ring * height + inset);
  const bottom = Math.min(Math.PI - tip, (ring + 1) * height - inset);
  const at: Surface = (column, row) => {
    const polarAngle = top + ((bottom - top) * row) / rows;
    const margin = inset && Math.asin(Math.min(1, inset / Math.sin(polarAngle)));
    return pointAt(polarAngle, wedge * width + margin + ((width - 2 * margin) * column) / columns);
  };
  return {
    tiles: range(rows).flatMap((row) => range(columns).map((column) => arcsAround(at, column, row, 1, 1))),
    edge: () => arcsAround(at, 0, 0, columns, rows),
  };
}

/** Splits the arcs until each lies on one side of the rim, or nearly so. */
function splitAtRim(projection: Projection, arcs: readonly Arc[], halvings = HALVINGS, split: Arc[] = []): Arc[] {
  for (const arc of arcs) {
    const start = facing(projection, arc.from);
    const half = facing(projection, arc.middle);
    const end = facing(projection, arc.to);
    const crosses = Math.max(start, half, end) > VISIBILITY_EPSILON && Math.min(start, half, end) < -VISIBILITY_EPSILON;
    if (crosses && halvings > 0) splitAtRim(projection, arc.halves(), halvings - 1, split);
    else split.push(arc);
  }
  return split;
}

const pointText = (x: number, y: number): string => `${roundCoordinate(x)} ${roundCoordinate(y)}`;

/** Returns path data with a quadratic curve through the three points of each arc. */
function trace(projection: Projection, arcs: readonly Arc[]): string {
  let data = "";
  let pen: Point | undefined;
  for (let index = 0; index < arcs.length; index++) {
    const { from, middle, to } = arcs[index];
    if (!pen || from !== arcs[index - 1].to) {
      pen = project(projection, from);
      data += `M${pointText(pen.x, pen.y)}`;
    }
    const half = project(projection, middle);
    const end = project(projection, to);
    data += `Q${pointText(2 * half.x - (pen.x + end.x) / 2, 2 * half.y - (pen.y + end.y) / 2)} ${pointText(end.x, end.y)}`;
    pen = end;
  }
  return data;
}

/** Returns the path data of a patch's visible part. */
export function visibleArea(projection: Projection, { tiles }: SpherePatch): string {
  let data = "";
  for (const arcs of tiles) {
    if (
      arcs.some(
        ({ from, middle }) =>
          facing(projection, from) > VISIBILITY_EPSILON || facing(projection, middle) > VISIBILITY_EPSILON,
      )
    )
      data += `${trace(projection, splitAtRim(projection, arcs))}Z`;
  }
  return data;
}

/** Returns the path data of the visible part of a patch's outline. */
export const visibleEdge = (projection: Projection, patch: SpherePatch): string =>
  trace(
    projection,
    splitAtRim(projection, patch.edge()).filter(({ middle }) => facing(projection, middle) > -VISIBILITY_EPSILON),
  );
