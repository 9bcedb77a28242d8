// Shows the marks of hints and analysis on a Hexagons board, as shapes in the picture and as signs in text.

import type { Overlay } from "../../../core/contract/report.ts";
import { circle, type Shape } from "../../../core/scene/shapes.ts";
import { arrow, tick } from "../../../core/scene/symbols.ts";
import type { Theme } from "../../../core/scene/theme.ts";
import { interpolate } from "../../../core/util/geometry.ts";
import { hexCentreOf, stepOf } from "../geometry.ts";
import type { HexagonsLayout } from "../layout.ts";
import { markedCells } from "../marks.ts";

const HOME_GREEN = "#1b8a4b";

export function drawMarks(layout: HexagonsLayout, overlay: Overlay, theme: Theme): Shape[] {
  const { cursor, page } = theme;
  return markedCells(layout, overlay).flatMap(({ kind, cell, move }) => {
    const centre = hexCentreOf(layout, cell);
    const ring = (dash?: number[]) => [
      circle(centre, 0.45, { stroke: page, lineWidth: 0.11 }),
      circle(centre, 0.45, { stroke: cursor, lineWidth: 0.06, dash }),
    ];
    if (kind === "parcel") return ring();
    if (kind === "goal") return ring([0.14, 0.0956]);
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
    return arrow([interpolate(tile, centre, 0.4), interpolate(tile, centre, 1.14)], 0.13, cursor, page);
  });
}

const SIGNS: Readonly<Record<string, string | undefined>> = { home: "=", parcel: "*" };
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
