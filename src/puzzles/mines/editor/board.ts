// Draws a draft in the Mines editor, and describes its cells for screen readers. A layout is drawn with all its mines
// and numbers showing. A view is drawn as a player would see it.

import type { DraftFrame } from "../../../core/editor/contract.ts";
import { charInCell, squareBoard } from "../../../core/editor/square-board.ts";
import { translucent } from "../../../core/scene/colour.ts";
import { memoizeByObject } from "../../../core/scene/memoize.ts";
import { cellArea, group, path, rect, type Shape, square } from "../../../core/scene/shapes.ts";
import { cellAt, cellName, cellsIn, centreOf, pointOf } from "../../../core/util/grid.ts";
import { cellsFromRows, HIDDEN, MINE, minesAround, minesFromRows } from "../cells.ts";
import { view } from "../view/index.ts";
import { tilesFor } from "../view/tiles.ts";
import { countMines, type MinesDraft } from "./draft.ts";
import { ROLL_TOOL, startIcon } from "./tools.ts";

/** The kind of mark for a safe cell that deduction does not reach from the start. */
export const UNREACHED_MARK = "unreached";

/** Returns the mines of a draft's layout. The result is cached, because every frame needs it. */
const minedIn = memoizeByObject(minesFromRows);

/** Highlights the row and the column that the arrow buttons would roll. */
function drawCross(draft: MinesDraft, { ui, theme }: DraftFrame): Shape[] {
  if (ui?.tool !== ROLL_TOOL || ui.stroke) return [];
  const { x, y } = pointOf(draft, ui.cursor);
  const style = { fill: translucent(theme.cursor, 0.08), stroke: theme.cursor, lineWidth: 0.04 };
  return [rect(0, y, draft.width, 1, 0.16, style), rect(x, 0, 1, draft.height, 0.16, style)];
}

function drawLayout(draft: MinesDraft, frame: DraftFrame): Shape[] {
  const { width, height, start } = draft;
  const { overlay = [], theme, settings, visible } = frame;
  const { cover, alarm } = tilesFor(theme, settings);
  const mined = minedIn(draft.layout);
  const shown = cellsIn(draft, visible);
  const cells = new Uint8Array(mined.length).fill(HIDDEN);
  for (const cell of shown) cells[cell] = mined[cell] ? MINE : minesAround(draft, mined, cell);
  const unreached = overlay.filter(({ kind }) => kind === UNREACHED_MARK).map((mark) => cellAt(draft, mark));
  const seen = { width, height, mines: 0, cells, status: "playing" } as const;
  const tint = [square({ x: 0, y: 0 }, 0.9, 0.16, { fill: translucent(alarm, 0.2) })];
  return [
    ...view.draw(seen, { ...frame, ui: undefined, overlay: overlay.filter(({ kind }) => kind !== UNREACHED_MARK) }),
    ...shown.filter((cell) => mined[cell]).map((cell) => group(centreOf(draft, cell), tint)),
    path(cellArea(draft, unreached), { fill: translucent(cover, 0.42) }),
    ...(start === undefined || mined[start] ? [] : [group(centreOf(draft, start), startIcon(frame))]),
    ...drawCross(draft, frame),
  ];
}

const NAMES: Readonly<Record<string, string | undefined>> = { ".": "0", "=": "hidden", F: "flag" };

export const board = squareBoard<MinesDraft>({
  scales: view.scales,
  draw(draft, frame) {
    if (!draft.isView) return drawLayout(draft, frame);
    const { width, height } = draft;
    const seen = {
      width,
      height,
      mines: countMines(draft),
      cells: cellsFromRows(draft.view),
      status: "playing",
    } as const;
    return view.draw(seen, { ...frame, ui: undefined });
  },
  describe(draft, cell) {
    const [mined, mark] = [minedIn(draft.layout), charInCell(draft.view, cell)];
    const laid = `${mined[cell] ? "mine" : minesAround(draft, mined, cell)}${cell === draft.start ? ", start" : ""}`;
    return `${cellName(draft, cell)}, ${draft.isView ? (NAMES[mark] ?? mark) : laid}`;
  },
});
