// What hints and analysis show on the board. A mark's x and y are its cell's column and row.
import { between } from "../../core/geometry.ts";
import { type Mark, type Overlay, type Report, solvabilityReport } from "../../core/report.ts";
import { circle, type Shape } from "../../core/scene/shapes.ts";
import { arrow, tick } from "../../core/scene/signs.ts";
import type { Theme } from "../../core/scene/theme.ts";
import { centreOf, stepOf } from "./geometry.ts";
import { type Layout, NO_CELL } from "./layout.ts";
import type { HexagonsState } from "./moves.ts";
import { obstacle } from "./solvability.ts";

/** A tile that is home; the space that a `move` fills; the tile that a hint works for, and its home. */
type Kind = "home" | "move" | "parcel" | "goal";

export function markAt({ places }: Layout, cell: number, kind: Kind): Mark {
  return { kind, x: places[cell].column, y: places[cell].row };
}

const cellOf = ({ rows }: Layout, { x, y }: Mark): number => rows[y]?.cells[(x - rows[y].indent) / 2] ?? NO_CELL;

const marksOn = (layout: Layout, overlay: Overlay) =>
  overlay.map((mark) => ({ ...mark, cell: cellOf(layout, mark) })).filter(({ cell }) => cell !== NO_CELL);

export const cellsAtHome = ({ tiles }: HexagonsState): number[] =>
  [...tiles.keys()].filter((cell) => tiles[cell] === cell + 1);

export function analyse(state: HexagonsState): Report {
  const { figures } = solvabilityReport(obstacle(state));
  const overlay = cellsAtHome(state).map((cell) => markAt(state.layout, cell, "home"));
  return { figures: [...figures, { key: "home", label: "Tiles at home", value: overlay.length }], overlay };
}

const HOME_GREEN = "#1b8a4b";

export function drawMarks(layout: Layout, overlay: Overlay, theme: Theme): Shape[] {
  const { cursor, page } = theme;
  return marksOn(layout, overlay).flatMap(({ kind, cell, move }) => {
    const centre = centreOf(layout, cell);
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
    return arrow([between(tile, centre, 0.4), between(tile, centre, 1.14)], 0.13, cursor, page);
  });
}

const SIGNS: Readonly<Record<string, string | undefined>> = { home: "=", parcel: "*" };
const ARROWS = "↗→↘↙←↖";

/** A cell in characters: a sign before its tile, or an arrow in its space. */
export function signsOf(layout: Layout, overlay: Overlay): (cell: number, tile: number) => string {
  const marks = marksOn(layout, overlay);
  const signs = new Map(marks.flatMap(({ cell, kind }) => (SIGNS[kind] ? [[cell, SIGNS[kind]]] : [])));
  const filled = marks.find(({ kind }) => kind === "move");
  return (cell, tile) => {
    if (tile > 0) return `${signs.get(cell) ?? ""}${tile}`;
    return cell === filled?.cell ? ARROWS[Number(filled.move)] : ".";
  };
}
