// The tools of the Mines editor. For a layout, they place mines, set the start and roll rows or columns. For a view,
// they paint numbers, hidden cells and flags, which can also be typed.
import type { EditorTool, Stroke, ToolStyle } from "../../../core/editor/contract.ts";
import { moveIcon } from "../../../core/editor/icons.ts";
import { charInCell, lastOf, mapCells } from "../../../core/editor/square-board.ts";
import { circle, label, ORIGIN, path, type Shape, square } from "../../../core/scene/shapes.ts";
import { minus } from "../../../core/util/geometry.ts";
import { pointOf } from "../../../core/util/grid.ts";
import { range } from "../../../core/util/lists.ts";
import { CELL_CHARS } from "../cells.ts";
import { tilesFor } from "../view/tiles.ts";
import { type MinesDraft, rolled } from "./draft.ts";

const tiles = ({ theme, settings }: ToolStyle) => tilesFor(theme, settings);

const START_GREEN = "#1b8a4b";

export const startIcon = ({ theme }: ToolStyle): Shape[] => [
  circle(ORIGIN, 0.38, { fill: theme.name === "mono" ? theme.ink : START_GREEN }),
  path("M-.09 -.15L.16 0L-.09 .15Z", { fill: "#ffffff", stroke: "#ffffff", lineWidth: 0.06 }),
];

const withCharacter = (draft: MinesDraft, cells: Stroke, character: string): MinesDraft =>
  draft.isView
    ? { ...draft, view: mapCells(draft.view, cells, () => character) }
    : { ...draft, layout: mapCells(draft.layout, cells, () => character) };

export const erase = (draft: MinesDraft, stroke: Stroke): MinesDraft =>
  withCharacter(draft, stroke, draft.isView ? "=" : ".");

/** A stroke that starts on a safe cell paints mines. A click on a mine removes it, and a drag moves it. */
function placeMines(draft: MinesDraft, stroke: Stroke): MinesDraft {
  const isFree = (cell: number) => charInCell(draft.layout, cell) === "." || cell === stroke[0];
  if (charInCell(draft.layout, stroke[0]) === ".") return withCharacter(draft, stroke, "*");
  const lifted = erase(draft, [stroke[0]]);
  return stroke.length === 1 ? lifted : withCharacter(lifted, [stroke.findLast(isFree) ?? stroke[0]], "*");
}

/** Rolls a row or a column along a stroke. The direction of the stroke's first step decides which. */
function roll(draft: MinesDraft, stroke: Stroke): MinesDraft {
  const [first, second, last] = [stroke[0], stroke[1] ?? stroke[0], lastOf(stroke)].map((cell) => pointOf(draft, cell));
  const { x, y } = minus(last, first);
  return second.y === first.y ? rolled(draft, stroke[0], x, 0) : rolled(draft, stroke[0], 0, y);
}

export const ROLL_TOOL = "Roll";

export const LAYOUT_TOOLS: readonly EditorTool<MinesDraft>[] = [
  {
    label: "Mine",
    help: "Click to add or remove a mine. Drag one to move it.",
    picture: (look) => [square(ORIGIN, 0.92, 0.16, { fill: tiles(look).ground }), ...tiles(look).mine],
    use: placeMines,
  },
  {
    label: "Start",
    help: "Click the cell that is open when the game begins, or click it again for none.",
    picture: startIcon,
    use: (draft, stroke) => ({ ...draft, start: String(stroke) === String(draft.start) ? undefined : lastOf(stroke) }),
  },
  {
    label: ROLL_TOOL,
    help: "Drag a row or a column round, or tap a cell and use the arrow buttons.",
    picture: moveIcon,
    use: roll,
  },
];

const paintTool = (name: string, character: string, picture: EditorTool["picture"]): EditorTool<MinesDraft> => ({
  label: name,
  help: `Click or drag to paint. To type it, use ${character === "." ? "0" : character}.`,
  picture,
  use: (draft, stroke) => withCharacter(draft, stroke, character),
});

export const VIEW_TOOLS: readonly EditorTool<MinesDraft>[] = [
  ...range(9).map((number) =>
    paintTool(String(number), CELL_CHARS[number], (look) => {
      const { ground, digits } = tiles(look);
      const cell = square(ORIGIN, 0.88, 0.14, { fill: ground, stroke: look.theme.line, lineWidth: 0.04 });
      return [cell, label(ORIGIN, String(number), 0.64, digits[number - 1] ?? look.theme.faintInk)];
    }),
  ),
  paintTool("Hidden", "=", (look) => tiles(look).hidden),
  paintTool("Flag", "F", (look) => [...tiles(look).hidden, ...tiles(look).flag]),
];

/** Maps a typed key to a character of the view. It accepts the characters of both `.min` and `.mine` files. */
const TYPED: Readonly<Record<string, string | undefined>> = { 0: ".", ".": ".", " ": ".", "=": "=", h: "=", f: "F" };

export function type(draft: MinesDraft, cell: number, text: string) {
  const character = draft.isView ? (/^[1-8]$/.test(text) ? text : TYPED[text]) : /^[*.]$/.exec(text)?.[0];
  return character ? { draft: withCharacter(draft, [cell], character) } : undefined;
}
