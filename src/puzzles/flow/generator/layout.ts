// Makes a random layout for the generator: a board with holes, bridges, walls and warps, but without pairs. Whatever is
// added leaves the board in one piece, and leaves every place at least two neighbours, so that a path can pass through.

import type { Size } from "../../../core/util/geometry.ts";
import { range } from "../../../core/util/lists.ts";
import type { Random } from "../../../core/util/random.ts";
import type { Coordinates, FeatureField, FlowLayout, TwoCells } from "../board/features.ts";
import { PlaceGraph } from "../board/graph.ts";

// These amounts were chosen by eye: each feature matters in most of the board, but does not crowd it.
/** Holes are added until they take this fraction of the cells. */
const HOLE_SHARE = 0.1;
/** There is one bridge, and one piece of wall, for about this many cells. */
const [CELLS_PER_BRIDGE, CELLS_PER_WALL] = [28, 9];
/** One in this many rows and columns has a warp. */
const LINES_PER_WARP = 3;
const LONGEST_WALL = 3;
/** A feature is left at what it has after this many tries to add to it. */
const MAX_TRIES = 200;

function isPassable(layout: FlowLayout): boolean {
  const graph = new PlaceGraph(layout);
  const reached = new Set(graph.places.slice(0, 1));
  for (const place of reached) for (const next of graph.neighbours(place)) reached.add(next);
  return reached.size === graph.places.length && graph.places.every((place) => graph.neighbours(place).length >= 2);
}

/** Adds what `propose` returns to one of the layout's lists, until the list has the wanted length. */
function grow<Field extends Exclude<FeatureField, "fill">>(
  start: FlowLayout,
  field: Field,
  wanted: number,
  propose: (layout: FlowLayout) => NonNullable<FlowLayout[Field]>,
): FlowLayout {
  let layout = start;
  for (let tries = 0; tries < MAX_TRIES && (layout[field]?.length ?? 0) < wanted; tries++) {
    const items = [...(layout[field] ?? []), ...propose(layout)];
    const larger = { ...layout, [field]: [...new Map(items.map((item) => [String(item), item])).values()] };
    if (items.length > 0 && isPassable(larger)) layout = larger;
  }
  return layout;
}

/** Cuts out blocks of cells together with their mirror images, so that the board gets a symmetric shape. */
function addHoles(start: FlowLayout, random: Random): FlowLayout {
  const { width, height } = start;
  const isTurned = random.below(2) === 0;
  const sideUpTo = (length: number) => 1 + random.below(Math.max(1, Math.floor(length / 4)));
  // A block at an edge or in the middle gives a clearer shape than one that lies anywhere.
  const startOf = (length: number, side: number) =>
    random.pick([0, 0, (length - side) >> 1, random.below(length - side)]);
  return grow(start, "holes", HOLE_SHARE * width * height, () => {
    const [across, down] = [sideUpTo(width), sideUpTo(height)];
    const [left, top] = [startOf(width, across), random.pick([startOf(height, down), height - down])];
    return range(across * down).flatMap((index): Coordinates[] => {
      const [x, y] = [left + (index % across), top + Math.floor(index / across)];
      return [
        [x, y],
        [width - 1 - x, isTurned ? height - 1 - y : y],
      ];
    });
  });
}

const isHole = ({ holes = [] }: FlowLayout, cell: Coordinates): boolean =>
  holes.some((hole) => String(hole) === String(cell));

/** Bridges do not touch, not even at a corner, so that each is easy to read. */
function addBridges(start: FlowLayout, random: Random): FlowLayout {
  const { width, height } = start;
  return grow(start, "bridges", Math.round((width * height) / CELLS_PER_BRIDGE), ({ bridges = [] }) => {
    const [x, y] = [1 + random.below(width - 2), 1 + random.below(height - 2)];
    const isNear = bridges.some((other) => Math.abs(other[0] - x) <= 1 && Math.abs(other[1] - y) <= 1);
    return isNear || isHole(start, [x, y]) ? [] : [[x, y]];
  });
}

/** Walls come in short straight runs. */
function addWalls(start: FlowLayout, random: Random): FlowLayout {
  const { width, height } = start;
  return grow(start, "walls", Math.round((width * height) / CELLS_PER_WALL), () => {
    const length = 1 + random.below(LONGEST_WALL);
    const isUpright = random.below(2) === 0;
    const [columns, rows] = isUpright ? [2, length] : [length, 2];
    const [x, y] = [random.below(width - columns + 1), random.below(height - rows + 1)];
    const run = range(length).map(
      (index): TwoCells =>
        isUpright
          ? [
              [x, y + index],
              [x + 1, y + index],
            ]
          : [
              [x + index, y],
              [x + index, y + 1],
            ],
    );
    return run.filter((cells) => !cells.some((cell) => isHole(start, cell)));
  });
}

function addWarps(start: FlowLayout, random: Random): FlowLayout {
  const { width, height } = start;
  const lines = [
    ...range(height).map(
      (y): TwoCells => [
        [0, y],
        [width - 1, y],
      ],
    ),
    ...range(width).map(
      (x): TwoCells => [
        [x, 0],
        [x, height - 1],
      ],
    ),
  ].filter((cells) => !cells.some((cell) => isHole(start, cell)));
  return { ...start, warps: random.shuffled(lines).slice(0, Math.ceil(lines.length / LINES_PER_WARP)) };
}

const ADDERS = { holes: addHoles, bridges: addBridges, walls: addWalls, warps: addWarps };

/** Returns a layout with these features. On a small board a feature may find no room, and is then missing. */
export function randomLayout(size: Size, features: readonly FeatureField[], random: Random): FlowLayout {
  let layout: FlowLayout = size;
  for (const field of ["holes", "bridges", "walls", "warps"] as const) {
    if (features.includes(field)) layout = ADDERS[field](layout, random);
  }
  return features.includes("fill") ? { ...layout, fill: false } : layout;
}
