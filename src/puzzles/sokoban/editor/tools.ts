// The tools of the Sokoban editor: their pictures, their help texts, and what a stroke with each does to the draft.
import type { EditorTool, Stroke, ToolStyle } from "../../../core/editor/contract.ts";
import { moveIcon } from "../../../core/editor/icons.ts";
import { SELECT_TOOL } from "../../../core/editor/regions.ts";
import { charInCell, lastOf, mapCells } from "../../../core/editor/square-board.ts";
import { group, ORIGIN, path, square } from "../../../core/scene/shapes.ts";
import { PALETTES, spritesFor } from "../view/sprites.ts";
import { workerSprite } from "../view/worker.ts";
import { directionOf } from "../warehouse.ts";
import type { SokobanDraft } from "./draft.ts";

// A square is a wall or floor. Floor may have a goal, and may hold a crate or the worker. These two strings list the
// same three pieces without a goal and with one.
const BARE = " $@";
const ON_GOAL = ".*+";

const hasGoal = (mark: string): boolean => ON_GOAL.includes(mark);
const pieceOf = (mark: string): string => BARE[ON_GOAL.indexOf(mark)] ?? (mark === "#" ? " " : mark);
const markOf = (piece: string, goal: boolean): string => (goal ? ON_GOAL[BARE.indexOf(piece)] : piece);

export const withoutWorker = (rows: readonly string[]): string[] =>
  rows.map((row) => row.replace("@", " ").replace("+", "."));

/** Changes each square of a stroke. If that places the worker, he is removed from his previous square. */
export function paint(draft: SokobanDraft, cells: Stroke, change: (mark: string) => string): SokobanDraft {
  const addsWorker = cells.some(
    (cell) => pieceOf(charInCell(draft.rows, cell)) !== "@" && pieceOf(change(charInCell(draft.rows, cell))) === "@",
  );
  const rows = addsWorker ? withoutWorker(draft.rows) : draft.rows;
  return { ...draft, rows: mapCells(rows, cells, change) };
}

export const erase = (draft: SokobanDraft, stroke: Stroke): SokobanDraft => paint(draft, stroke, () => " ");

/** Makes a tool that adds something, or removes it if the stroke starts on a square that already has it. */
const toggling =
  (has: (mark: string) => boolean, add: (mark: string) => string, remove: (mark: string) => string) =>
  (draft: SokobanDraft, stroke: Stroke) =>
    paint(draft, stroke, has(charInCell(draft.rows, stroke[0])) ? (mark) => (has(mark) ? remove(mark) : mark) : add);

const withPiece = (piece: string) => (mark: string) => markOf(piece, hasGoal(mark));

/** Moves the topmost thing on the stroke's first square to its last square, if there is room for it. */
function move(draft: SokobanDraft, stroke: Stroke): SokobanDraft {
  const [from, to] = [stroke[0], lastOf(stroke)];
  const [source, target] = [from, to].map((cell) => charInCell(draft.rows, cell));
  const piece = pieceOf(source);
  const moved = (left: string, arrived: string) =>
    paint(
      paint(draft, [from], () => left),
      [to],
      () => arrived,
    );
  if (piece !== " ") return " .".includes(target) ? moved(withPiece(" ")(source), withPiece(piece)(target)) : draft;
  if (source === ".") return BARE.includes(target) ? moved(" ", markOf(target, true)) : draft;
  return source === "#" && target === " " ? moved(" ", "#") : draft;
}

const sprites = ({ theme }: ToolStyle) => spritesFor(theme);

export const TOOLS: readonly EditorTool<SokobanDraft>[] = [
  {
    label: "Wall",
    help: "Drag to build walls. Start on a wall to take them down.",
    picture: ({ theme }) => [
      square(ORIGIN, 0.86, 0.1, { fill: PALETTES[theme.name].wall }),
      path("M-.4 -.14H.4M-.4 .14H.4M-.14 -.4V-.14M.14 -.14V.14M-.14 .14V.4", {
        stroke: theme.surface,
        lineWidth: 0.035,
      }),
    ],
    use: toggling(
      (mark) => mark === "#",
      () => "#",
      () => " ",
    ),
  },
  {
    label: "Floor",
    help: "Drag to clear squares. The right button does that with any tool.",
    picture: ({ theme }) => [
      square(ORIGIN, 0.82, 0.1, {
        fill: PALETTES[theme.name].chequer,
        stroke: PALETTES[theme.name].wall,
        lineWidth: 0.04,
      }),
    ],
    use: erase,
  },
  {
    label: "Goal",
    help: "Click to add or remove a goal, under a crate or the worker too.",
    picture: (look) => [group(ORIGIN, sprites(look).goal, { scale: 1.5 })],
    use: toggling(hasGoal, (mark) => markOf(pieceOf(mark), true), pieceOf),
  },
  {
    label: "Crate",
    help: "Click to add or remove a crate, on a goal too.",
    picture: (look) => sprites(look).crate,
    use: toggling((mark) => pieceOf(mark) === "$", withPiece("$"), withPiece(" ")),
  },
  {
    label: "Placed",
    help: "Click to add or remove a crate together with its goal.",
    picture: (look) => sprites(look).placed,
    use: toggling(
      (mark) => mark === "*",
      () => "*",
      () => " ",
    ),
  },
  {
    label: "Worker",
    help: "Click where the worker starts, on a goal too.",
    picture: ({ theme }) => workerSprite(theme, { direction: directionOf("d") }),
    use: (draft, stroke) => paint(draft, [lastOf(stroke)], withPiece("@")),
  },
  SELECT_TOOL,
  {
    label: "Move",
    help: "Drag a crate, a goal, a wall or the worker to another square.",
    picture: moveIcon,
    picksUp: ({ rows }, cell) => charInCell(rows, cell) !== " ",
    use: move,
  },
];
