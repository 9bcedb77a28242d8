// Draws the holes, walls, warps and bridges of a board. Each has a shape of its own, so none depends on colour.
import type { Frame } from "../../../core/contract/view.ts";
import { mix } from "../../../core/scene/colour.ts";
import { cellArea, group, lineThrough, path, rect, type Shape } from "../../../core/scene/shapes.ts";
import type { Theme } from "../../../core/scene/theme.ts";
import type { Point } from "../../../core/util/geometry.ts";
import { adjacentCell, centreOf, DIRECTIONS, NO_CELL, pointOf } from "../../../core/util/grid.ts";
import type { PlaceGraph } from "../board/graph.ts";

/** The widths of lines, as fractions of a cell. A wall is far heavier than the grid, but thinner than a pipe. */
const [WALL_WIDTH, EDGE_WIDTH] = [0.13, 0.07];

/** Returns the path data of one side of a cell. */
function sideLine(centre: Point, direction: number): string {
  const { x, y } = DIRECTIONS[direction];
  return lineThrough(
    [-0.5, 0.5].map((along) => ({ x: centre.x + x / 2 + along * y, y: centre.y + y / 2 + along * x })),
  );
}

/** Draws holes as hatched areas. The cells must be in reading order. */
function drawHoles(graph: PlaceGraph, holes: readonly number[], theme: Theme): Shape[] {
  if (holes.length === 0) return [];
  const hatching = holes.map((cell) => {
    const { x, y } = pointOf(graph, cell);
    return `M${x} ${y + 0.5}l.5 -.5M${x} ${y + 1}l1 -1M${x + 0.5} ${y + 1}l.5 -.5`;
  });
  const isMono = theme.name === "mono";
  return [
    path(cellArea(graph, holes), { fill: isMono ? theme.page : mix(theme.page, theme.ink, 0.07) }),
    path(hatching.join(""), { stroke: mix(theme.page, theme.ink, isMono ? 1 : 0.24), lineWidth: 0.035 }),
  ];
}

/** Draws the two arrowheads of one end of a warp. They lie on the board's edge and point out of the board. */
function drawWarp(centre: Point, direction: number, { ink, surface }: Theme): Shape {
  const data = "M-.46 -.15L-.57 0L-.46 .15M-.34 -.15L-.45 0L-.34 .15";
  const arrows = [path(data, { stroke: surface, lineWidth: 0.11 }), path(data, { stroke: ink, lineWidth: 0.05 })];
  return group(centre, arrows, { turn: 90 * direction });
}

/** Draws the two sides of the lane that goes down under a bridge. */
const drawDownLane = (centre: Point, theme: Theme): Shape =>
  group(centre, [path("M-.23 -.47V.47M.23 -.47V.47", { stroke: theme.faintInk, lineWidth: 0.04 })]);

/** Draws the lane across a bridge, with a rail on each side. It covers the path in the lane down. */
export function drawBridge(centre: Point, theme: Theme): Shape {
  const rails = "M-.42 -.38L-.32 -.28H.32L.42 -.38M-.42 .38L-.32 .28H.32L.42 .38";
  return group(centre, [
    rect(-0.42, -0.28, 0.84, 0.56, 0, { fill: mix(theme.surface, theme.ink, theme.name === "mono" ? 0 : 0.08) }),
    path(rails, { stroke: theme.ink, lineWidth: 0.06 }),
  ]);
}

/** Returns the shapes of the features in the given cells, in three layers that the view puts between its own. */
export function drawFeatures(graph: PlaceGraph, cells: readonly number[], { theme }: Pick<Frame, "theme">) {
  const layers = { ground: [] as Shape[], bridges: [] as Shape[], warps: [] as Shape[] };
  if (graph.isGrid && graph.holes.size === 0) return layers;
  let [walls, edges] = ["", ""];
  for (const cell of cells) {
    const centre = centreOf(graph, cell);
    if (graph.holes.has(cell)) continue;
    if (graph.laneOf(cell)) {
      layers.ground.push(drawDownLane(centre, theme));
      layers.bridges.push(drawBridge(centre, theme));
    }
    for (const direction of DIRECTIONS.keys()) {
      const side = graph.sideOf(cell, direction);
      const isOuter = adjacentCell(graph, cell, direction) === NO_CELL;
      if (side === "warp") layers.warps.push(drawWarp(centre, direction, theme));
      // A board with warps has a wall all round it, so that each warp shows as a gap.
      else if (side === "wall" || (isOuter && graph.hasWarps)) walls += sideLine(centre, direction);
      else if (side === "edge" && graph.holes.size > 0) edges += sideLine(centre, direction);
    }
  }
  const holes = cells.filter((cell) => graph.holes.has(cell));
  layers.ground.push(...drawHoles(graph, holes, theme));
  if (edges) layers.ground.push(path(edges, { stroke: theme.faintInk, lineWidth: EDGE_WIDTH }));
  if (walls) layers.ground.push(path(walls, { stroke: theme.ink, lineWidth: WALL_WIDTH }));
  return layers;
}
