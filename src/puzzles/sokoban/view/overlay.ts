// Draws the marks of `marks.ts` on a Sokoban board, both as shapes and as text.

import type { Mark, Overlay } from "../../../core/contract/report.ts";
import type { Frame, LegendEntry } from "../../../core/contract/view.ts";
import { translucent } from "../../../core/scene/colour.ts";
import {
  cellArea,
  circle,
  group,
  label,
  lineThrough,
  ORIGIN,
  path,
  polygon,
  roundCoordinate,
  type Shape,
  square,
} from "../../../core/scene/shapes.ts";
import { interpolate, minus, type Point } from "../../../core/util/geometry.ts";
import { cellAt, centreOf, DIRECTIONS } from "../../../core/util/grid.ts";
import { BOXED, CROSSED, DEAD, LATER_ROUTE, PULLED, REACHED, RINGED, ROUTE, STUCK, TOUCHED } from "../marks.ts";
import { characterAt, type Warehouse, warehouseOf } from "../warehouse.ts";
import { PALETTES, spritesFor } from "./sprites.ts";

type OverlayFrame = Pick<Frame, "overlay" | "theme">;

function marked(warehouse: Warehouse, kind: string, overlay: Overlay = []): (square: number) => boolean {
  const squares = new Set(overlay.filter((mark) => mark.kind === kind).map((mark) => cellAt(warehouse, mark)));
  return (square) => squares.has(square);
}

const middleOf = ({ x, y }: Point): Point => ({ x: x + 0.5, y: y + 0.5 });

const routesIn = (overlay: Overlay = [], wanted = ROUTE): Point[][] =>
  overlay.filter(({ kind }) => kind === wanted).map(({ x, y, points = [] }: Mark) => [{ x, y }, ...points]);

/** Draws the marks that lie under the pieces: four dots on reachable squares, a cross on dead squares, and routes. */
export function drawFloorMarks(warehouse: Warehouse, squares: number[], { overlay, theme }: OverlayFrame): Shape[] {
  const { reach } = PALETTES[theme.name];
  const [isReached, isDead] = [REACHED, DEAD].map((kind) => marked(warehouse, kind, overlay));
  const reached = squares.filter(isReached);
  const stamps = (where: number[], stamp: string) =>
    where
      .filter((square) => square !== warehouse.worker && !warehouse.goals[square])
      .map((square) => lineThrough([centreOf(warehouse, square)]) + stamp)
      .join("");
  const dotted = reached.filter((square) => !isDead(square));
  return [
    path(cellArea(warehouse, reached), { fill: translucent(reach, theme.name === "mono" ? 0.15 : 0.24) }),
    path(stamps(dotted, "m-.1 -.1h.001m.2 0h.001m0 .2h.001m-.2 0h.001"), { stroke: reach, lineWidth: 0.1 }),
    path(stamps(squares.filter(isDead), "m-.12 -.12l.24 .24m0 -.24l-.24 .24"), {
      stroke: theme.faintInk,
      lineWidth: 0.05,
    }),
    ...routesIn(overlay).flatMap((route) => drawRoute(route, reach)),
  ];
}

/** Returns a path through the centres of squares, with rounded corners. Where it reverses, it makes a visible loop. */
function roundedLine(centres: readonly Point[]): string {
  const text = ({ x, y }: Point) => `${roundCoordinate(x)} ${roundCoordinate(y)}`;
  const bends = centres.slice(1, -1).map((centre, index) => {
    const [entry, exit] = [centres[index], centres[index + 2]].map((other) => interpolate(centre, other, 0.3));
    if (text(entry) !== text(exit)) return `L${text(entry)}Q${text(centre)} ${text(exit)}`;
    const { x, y } = minus(centre, entry);
    const swing = (side: number) => text({ x: centre.x + x + side * y, y: centre.y + y - side * x });
    return `L${text(entry)}C${swing(1.8)} ${swing(-1.8)} ${text(exit)}`;
  });
  const [before, last] = centres.slice(-2);
  return `M${text(centres[0])}${bends.join("")}L${text(interpolate(last, before, 0.15))}`;
}

const dashedBox = (centre: Point, colour: string): Shape =>
  square(centre, 0.86, 0.12, { fill: translucent(colour, 0.16), stroke: colour, lineWidth: 0.05, dash: [0.14, 0.09] });

function drawRoute(route: Point[], colour: string, isLater = false): Shape[] {
  const centres = route.map(middleOf);
  const [before, last] = centres.slice(-2);
  const { x, y } = minus(last, before);
  const barb = (side: number) => ({ x: last.x - 0.16 * x + side * y, y: last.y - 0.16 * y - side * x });
  const head = polygon([interpolate(last, before, -0.12), barb(0.17), barb(-0.17)]);
  return [
    ...(isLater ? [] : [dashedBox(last, colour)]),
    path(roundedLine(centres), { stroke: colour, lineWidth: 0.11, dash: isLater ? [0.11, 0.1] : undefined }),
    path(head, { fill: colour, stroke: colour, lineWidth: 0.06 }),
  ];
}

/** Draws the marks that lie over the crates. */
export function drawCrateMarks(warehouse: Warehouse, squares: number[], { overlay, theme }: OverlayFrame): Shape[] {
  const { reach, floor } = PALETTES[theme.name];
  const [isTouched, isStuck] = [TOUCHED, STUCK].map((kind) => marked(warehouse, kind, overlay));
  const centresOf = (wanted: string) => (overlay ?? []).filter(({ kind }) => kind === wanted).map(middleOf);
  const cross = path("M-.24 -.24l.48 .48m0 -.48l-.48 .48", { stroke: theme.danger, lineWidth: 0.11 });
  const disc = (fill: string) => circle(ORIGIN, 0.27, { fill, stroke: floor, lineWidth: 0.04 });
  const touched = [disc(reach), label(ORIGIN, "!!", 0.36, floor)];
  const stuck = [
    square(ORIGIN, 0.94, 0.16, { fill: translucent(theme.danger, 0.22), stroke: theme.danger, lineWidth: 0.08 }),
    disc(theme.danger),
    path("M-.1 -.1l.2 .2m0 -.2l-.2 .2", { stroke: floor, lineWidth: 0.075 }),
  ];
  return [
    ...squares
      .filter((one) => isTouched(one) || isStuck(one))
      .map((one) => group(centreOf(warehouse, one), isStuck(one) ? stuck : touched)),
    ...routesIn(overlay, LATER_ROUTE).flatMap((route) => drawRoute(route, theme.ink, true)),
    ...[ROUTE, RINGED]
      .flatMap(centresOf)
      .map((centre) => square(centre, 0.96, 0.16, { stroke: reach, lineWidth: 0.08 })),
    ...[BOXED, PULLED].flatMap(centresOf).map((centre) => dashedBox(centre, reach)),
    ...centresOf(CROSSED).map((centre) => group(centre, [cross])),
  ];
}

/** Makes a legend's entry. Its picture is a board of one square, which is drawn by the same code as the real marks. */
const legendEntry = (kind: string, characters: string, meaning: string, hasCrate = false): LegendEntry => ({
  kind,
  characters,
  meaning,
  picture(theme) {
    const warehouse = warehouseOf([" "]);
    const frame = { theme, overlay: [{ ...ORIGIN, kind }] };
    return [
      square(middleOf(ORIGIN), 1, 0, { fill: PALETTES[theme.name].chequer }),
      ...drawFloorMarks(warehouse, [0], frame),
      ...(hasCrate ? [group(middleOf(ORIGIN), spritesFor(theme).crate)] : []),
      ...drawCrateMarks(warehouse, [0], frame),
    ];
  },
});

/** Explains the marks of Reach and of the analysis. */
export const legend: readonly LegendEntry[] = [
  legendEntry(REACHED, "::", "You can walk here"),
  legendEntry(TOUCHED, "!!", "You can get to this crate", true),
  legendEntry(DEAD, "x", "A crate here is lost"),
  legendEntry(STUCK, "XX", "This crate is stuck", true),
];

/**
 * Returns the text for each square of a route: an arrow where the crate leaves, and brackets where it ends. A square
 * that is not empty keeps its own character before the arrow.
 */
function routeMarks(warehouse: Warehouse, route: Point[]): [number, string][] {
  return route.map((point, index) => {
    const square = cellAt(warehouse, point);
    if (index === route.length - 1) return [square, "[]"];
    const step = minus(route[index + 1], point);
    const arrow = "<^>v"[DIRECTIONS.findIndex(({ x, y }) => x === step.x && y === step.y)];
    return [square, (characterAt(warehouse, square).trim() || arrow) + arrow];
  });
}

/** Returns two characters for each square, which show what is on it and its marks. */
export function markedSquares(warehouse: Warehouse, overlay: Overlay): string[] {
  const [isReached, isTouched, isDead, isStuck, isPulled] = [REACHED, TOUCHED, DEAD, STUCK, PULLED].map((kind) =>
    marked(warehouse, kind, overlay),
  );
  const routes = new Map(routesIn(overlay).flatMap((route) => routeMarks(warehouse, route)));
  return Array.from(warehouse.walls, (_, square) => {
    const mark = characterAt(warehouse, square);
    if (isStuck(square)) return "XX";
    if (isTouched(square)) return "!!";
    if (square === warehouse.worker) return routes.get(square) ?? mark + mark;
    if (isPulled(square) && !warehouse.crates[square]) return "[]";
    if (isReached(square)) return isDead(square) ? ":x" : "::";
    return routes.get(square) ?? mark + (isDead(square) ? "x" : mark);
  });
}
