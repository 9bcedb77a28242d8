// The editor's tools for the board itself: Hole, Wall, Bridge and Warp. Each adds its feature, or removes it if the stroke
// begins on one.
import type { EditorTool, Stroke } from "../../../core/editor/contract.ts";
import { ORIGIN, path, square } from "../../../core/scene/shapes.ts";
import { throwInputError } from "../../../core/util/result.ts";
import { type Coordinates, cellNumber, SHORTEST_WARP, type TwoCells, twoCellsKey } from "../board/features.ts";
import { neighbours } from "../board.ts";
import { coordinatesOf } from "../level.ts";
import { drawBridge } from "../view/features.ts";
import { type FlowDraft, withFeatures } from "./draft.ts";

const withoutCells = (draft: FlowDraft, list: readonly Coordinates[] | undefined, cells: Stroke): Coordinates[] =>
  (list ?? []).filter((cell) => !cells.includes(cellNumber(draft, cell)));

function withoutItems(draft: FlowDraft, list: readonly TwoCells[] | undefined, items: readonly TwoCells[]): TwoCells[] {
  const keys = new Set(items.map((item) => twoCellsKey(draft, item)));
  return (list ?? []).filter((item) => !keys.has(twoCellsKey(draft, item)));
}

const hasItem = (draft: FlowDraft, list: readonly TwoCells[] | undefined, item: TwoCells): boolean =>
  withoutItems(draft, list, [item]).length < (list?.length ?? 0);

/** Adds or removes holes or bridges. A cell cannot be both, so the new feature replaces the other. */
function toggleCells(draft: FlowDraft, stroke: Stroke, field: "holes" | "bridges"): FlowDraft {
  const others = withoutCells(draft, draft[field], stroke);
  if (draft[field]?.some((cell) => cellNumber(draft, cell) === stroke[0]))
    return withFeatures(draft, { [field]: others });
  return withFeatures(draft, {
    holes: withoutCells(draft, draft.holes, stroke),
    bridges: withoutCells(draft, draft.bridges, stroke),
    [field]: [...others, ...[...new Set(stroke)].map((cell) => coordinatesOf(draft, cell))],
  });
}

function toggleItems(draft: FlowDraft, items: readonly TwoCells[], field: "walls" | "warps"): FlowDraft {
  const others = withoutItems(draft, draft[field], items);
  return withFeatures(draft, { [field]: hasItem(draft, draft[field], items[0]) ? others : [...others, ...items] });
}

/** Returns the two cells of each side that a stroke passes through. */
const sidesCrossed = (draft: FlowDraft, stroke: Stroke): TwoCells[] =>
  stroke
    .slice(1)
    .flatMap((cell, index) =>
      neighbours(draft, cell).includes(stroke[index])
        ? [[coordinatesOf(draft, stroke[index]), coordinatesOf(draft, cell)] as const]
        : [],
    );

function toggleWalls(draft: FlowDraft, stroke: Stroke): FlowDraft {
  const sides = sidesCrossed(draft, stroke);
  if (sides.length > 0) return toggleItems(draft, sides, "walls");
  return stroke.length === 1 ? draft : throwInputError("a wall lies between two cells that share a side");
}

/** Returns the warps that could end in a cell: one on an edge of the board, and two in a corner. */
function warpsAt(draft: FlowDraft, cell: number): TwoCells[] {
  const [x, y] = coordinatesOf(draft, cell);
  const isEnd = (at: number, length: number) => length >= SHORTEST_WARP && (at === 0 || at === length - 1);
  const warps: TwoCells[] = [];
  if (isEnd(x, draft.width))
    warps.push([
      [0, y],
      [draft.width - 1, y],
    ]);
  if (isEnd(y, draft.height))
    warps.push([
      [x, 0],
      [x, draft.height - 1],
    ]);
  return warps;
}

function toggleWarps(draft: FlowDraft, stroke: Stroke): FlowDraft {
  const choices = stroke.map((cell) => warpsAt(draft, cell));
  const warps = choices.filter(({ length }) => length === 1).flat();
  const corner = choices.find(({ length }) => length === 2);
  // Clicks on a corner go through its four states: no warp, the row, both, and the column.
  const isSame = corner && hasItem(draft, draft.warps, corner[0]) === hasItem(draft, draft.warps, corner[1]);
  const items = warps.length > 0 ? warps : corner?.slice(isSame ? 0 : 1, isSame ? 1 : 2);
  if (!items) throwInputError(`a warp starts on the edge, in a row or a column of at least ${SHORTEST_WARP} cells`);
  if (items.flat().some((end) => draft.holes?.some((hole) => `${hole}` === `${end}`)))
    throwInputError("a warp cannot end in a hole");
  return toggleItems(draft, items, "warps");
}

/** Removes the holes, the bridges and the warps in a stroke's cells, and the walls that it passes through. */
export const eraseFeatures = (draft: FlowDraft, stroke: Stroke): FlowDraft =>
  withFeatures(draft, {
    holes: withoutCells(draft, draft.holes, stroke),
    bridges: withoutCells(draft, draft.bridges, stroke),
    walls: withoutItems(draft, draft.walls, sidesCrossed(draft, stroke)),
    warps: draft.warps?.filter((warp) => withoutCells(draft, warp, stroke).length === 2),
  });

export const FEATURE_TOOLS: readonly EditorTool<FlowDraft>[] = [
  {
    label: "Hole",
    help: "Click a cell to take it out of the board, or to put it back.",
    picture: ({ theme }) => [
      square(ORIGIN, 0.8, 0, { stroke: theme.faintInk, lineWidth: 0.07 }),
      path("M-.4 0L0 -.4M-.4 .4L.4 -.4M0 .4L.4 0", { stroke: theme.faintInk, lineWidth: 0.05 }),
    ],
    use: (draft, stroke) => toggleCells(draft, stroke, "holes"),
  },
  {
    label: "Wall",
    help: "Drag from a cell to its neighbour, or click both, to add or remove the wall between them.",
    picture: ({ theme }) => [
      path("M-.44 -.24H.44V.24H-.44Z", { stroke: theme.faintInk, lineWidth: 0.04 }),
      path("M0 -.36V.36", { stroke: theme.ink, lineWidth: 0.15 }),
    ],
    picksUp: () => true,
    use: toggleWalls,
  },
  {
    label: "Bridge",
    help: "Click a cell to add or remove a bridge, where one path goes over another.",
    picture: ({ theme }) => [path("M0 -.4V.4", { stroke: theme.faintInk, lineWidth: 0.2 }), drawBridge(ORIGIN, theme)],
    use: (draft, stroke) => toggleCells(draft, stroke, "bridges"),
  },
  {
    label: "Warp",
    help: "Click a cell on the edge to add or remove a warp to the opposite edge.",
    picture: ({ theme }) => [
      path("M-.12 -.22L-.36 0L-.12 .22M.12 -.22L.36 0L.12 .22", { stroke: theme.ink, lineWidth: 0.1 }),
    ],
    use: toggleWarps,
  },
];
