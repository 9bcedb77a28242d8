// Shows the marks of hints and analysis on a Hexagons board, as shapes in the picture and as signs in text.

import type { Overlay } from "../../../core/contract/report.ts";
import { circle, label, path, polygon, type Shape } from "../../../core/scene/shapes.ts";
import { arrow, tick } from "../../../core/scene/symbols.ts";
import type { Theme } from "../../../core/scene/theme.ts";
import { interpolate, type Point } from "../../../core/util/geometry.ts";
import { range } from "../../../core/util/lists.ts";
import { hexCentreOf, RADIUS, stepOf } from "../geometry.ts";
import type { HexagonsLayout } from "../layout.ts";
import { markedCells } from "../marks.ts";

const HOME_GREEN = "#1b8a4b";

/** Returns the point at a distance from a centre. `turns` is the fraction of a circle, clockwise from straight up. */
const pointAround = ({ x, y }: Point, radius: number, turns: number): Point => ({
  x: x + radius * Math.sin(2 * Math.PI * turns),
  y: y - radius * Math.cos(2 * Math.PI * turns),
});

/** Returns the path along the outer edges of the six cells round a centre. */
const ringOutline = (centre: Point): string =>
  polygon(
    range(6).flatMap((side) =>
      range(3).map((corner) => pointAround(pointAround(centre, 1, (side + 0.5) / 6), RADIUS, (side + corner - 1) / 6)),
    ),
  );

const star = (centre: Point): string =>
  polygon(range(10).map((point) => pointAround(centre, point % 2 === 0 ? 0.19 : 0.085, point / 10)));

/** Returns the marks that belong to a cell rather than to a tile. They can stay while tiles move. */
export const fixedMarks = (overlay: Overlay): Overlay =>
  overlay.filter(({ kind }) => ["ring", "star", "goal"].includes(kind));

export function drawMarks(layout: HexagonsLayout, overlay: Overlay, theme: Theme): Shape[] {
  const { cursor, page } = theme;
  const outlined = (outline: string) => [
    path(outline, { stroke: page, lineWidth: 0.11 }),
    path(outline, { stroke: cursor, lineWidth: 0.06 }),
  ];
  const marks = markedCells(layout, overlay);
  return marks.flatMap(({ kind, cell, move }) => {
    const centre = hexCentreOf(layout, cell);
    const circled = (radius: number, dash?: number[]) => [
      circle(centre, radius, { stroke: page, lineWidth: 0.11 }),
      circle(centre, radius, { stroke: cursor, lineWidth: 0.06, dash }),
    ];
    // A circled tile on a dashed cell gets a smaller circle, so that both marks show.
    if (kind === "tile") return circled(marks.some((mark) => mark.kind === "goal" && mark.cell === cell) ? 0.34 : 0.45);
    if (kind === "goal") return circled(0.45, [0.14, 0.0956]);
    if (kind === "ring") return outlined(ringOutline(centre));
    if (kind === "number") return [label(centre, String(cell + 1), 0.44, theme.ink)];
    if (kind === "star")
      return [path(star({ x: centre.x, y: centre.y - 0.37 }), { fill: cursor, stroke: page, lineWidth: 0.025 })];
    if (kind === "home")
      return tick(
        { x: centre.x, y: centre.y - 0.36 },
        0.125,
        theme.name === "mono" ? theme.ink : HOME_GREEN,
        "#ffffff",
      );
    if (kind !== "move") return [];
    const step = stepOf(Number(move));
    const tile = { x: centre.x - step.x, y: centre.y - step.y };
    return arrow([interpolate(tile, centre, 0.4), interpolate(tile, centre, 1.26)], 0.13, cursor, page);
  });
}

const SIGNS: Readonly<Record<string, string | undefined>> = { home: "=", tile: "*" };
const ARROWS = "↗→↘↙←↖";

/** Returns a function that gives a cell's text: its tile's number after any sign, or an arrow or dot for a space. */
export function signsOf(layout: HexagonsLayout, overlay: Overlay): (cell: number, tile: number) => string {
  const marks = markedCells(layout, overlay);
  const signs = new Map(marks.flatMap(({ cell, kind }) => (SIGNS[kind] ? [[cell, SIGNS[kind]]] : [])));
  const filled = marks.find(({ kind }) => kind === "move");
  return (cell, tile) => {
    if (tile > 0) return `${signs.get(cell) ?? ""}${tile}`;
    return cell === filled?.cell ? ARROWS[Number(filled.move)] : ".";
  };
}
