// A piece's surface, and its outline in a picture.

import { range } from "../../../core/lists.ts";
import { lineThrough, polygon } from "../../../core/scene/shapes.ts";
import { type Eye, facing, project } from "../eyes.ts";
import type { BallShape } from "../level.ts";
import { FULL_TURN, type Place, pointAt, type Vector } from "../sphere.ts";

/** Edges are sampled this finely, which looks smooth at full screen. */
const SAMPLE_ANGLE = Math.PI / 48;
/** Hidden points are pushed to the rim, which is only sound for a tile too small to wrap round the back. */
const LARGEST_TILE = Math.PI / 4;

export interface Patch {
  readonly outline: readonly Vector[];
  readonly tiles: readonly (readonly Vector[])[];
}

const steps = (from: number, to: number, largest: number): number[] => {
  const count = Math.ceil(Math.abs(to - from) / largest - 1e-9);
  return range(count + 1).map((step) => from + ((to - from) * step) / count);
};

function boundary(top: number, bottom: number, west: number, east: number): Vector[] {
  return [
    ...steps(west, east, SAMPLE_ANGLE).map((longitude) => pointAt(top, longitude)),
    ...steps(top, bottom, SAMPLE_ANGLE).map((descent) => pointAt(descent, east)),
    ...steps(east, west, SAMPLE_ANGLE).map((longitude) => pointAt(bottom, longitude)),
    ...steps(bottom, top, SAMPLE_ANGLE).map((descent) => pointAt(descent, west)),
  ];
}

export function patchOf({ wedges, rings }: BallShape, { wedge, ring }: Place, carry: (point: Vector) => Vector): Patch {
  const [top, bottom] = [ring, ring + 1].map((edge) => (edge * Math.PI) / rings);
  const [west, east] = [wedge, wedge + 1].map((edge) => (edge * FULL_TURN) / wedges);
  const [descents, longitudes] = [steps(top, bottom, LARGEST_TILE), steps(west, east, LARGEST_TILE)];
  const tiles = descents
    .slice(1)
    .flatMap((low, y) =>
      longitudes.slice(1).map((right, x) => boundary(descents[y], low, longitudes[x], right).map(carry)),
    );
  return { outline: tiles.length === 1 ? tiles[0] : boundary(top, bottom, west, east).map(carry), tiles };
}

const IN_SIGHT = 1e-6;

/** Path data of the part of a patch that shows. */
export const visibleArea = (eye: Eye, { tiles }: Patch): string =>
  tiles
    .filter((tile) => tile.some((point) => facing(eye, point) > IN_SIGHT))
    .map((tile) => polygon(tile.map((point) => project(eye, point))))
    .join("");

/** Path data of the part of a patch's edge that shows. */
export function visibleEdge(eye: Eye, { outline }: Patch): string {
  const runs: Vector[][] = [[]];
  for (const [index, point] of outline.entries()) {
    const shows = [outline[index - 1], point, outline[index + 1]].some((near) => near && facing(eye, near) > -IN_SIGHT);
    if (shows) runs[runs.length - 1].push(point);
    else if (runs[runs.length - 1].length > 0) runs.push([]);
  }
  return runs.map((run) => lineThrough(run.map((point) => project(eye, point)))).join("");
}
