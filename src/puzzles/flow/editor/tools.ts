// The editor's tools for pairs: Path draws a path, Dots places and moves dots, and Erase removes either.
import type { EditorTool, Stroke } from "../../../core/editor/contract.ts";
import { eraserIcon } from "../../../core/editor/icons.ts";
import { SELECT_TOOL } from "../../../core/editor/regions.ts";
import { lastOf } from "../../../core/editor/square-board.ts";
import { circle, path } from "../../../core/scene/shapes.ts";
import { throwInputError } from "../../../core/util/result.ts";
import { graphOf, NO_PLACE, type PlaceGraph } from "../board/graph.ts";
import { type CellPath, neighbours } from "../board.ts";
import { appearanceOf } from "../view/styles.ts";
import {
  type DraftPair,
  drawnPair,
  endsOf,
  endsOnly,
  type FlowDraft,
  isEnd,
  pairAt,
  placesOf,
  withLabelOf,
  withPairs,
} from "./draft.ts";
import { eraseFeatures, FEATURE_TOOLS } from "./feature-tools.ts";

/**
 * Replaces the pair at that index, or adds a pair if the index is negative. Other paths that the pair runs over are
 * removed, but their ends stay.
 */
function putPair(draft: FlowDraft, index: number, pair: DraftPair): FlowDraft {
  const graph = graphOf(draft);
  const taken = new Set(placesOf(graph, pair) ?? throwInputError("a dot cannot be in a hole or on a bridge"));
  const isRunOver = (other: DraftPair) => placesOf(graph, other)?.some((place) => taken.has(place));
  const others = draft.pairs.map((other) => (isRunOver(other) ? endsOnly(other) : other));
  return withPairs(draft, index < 0 ? [...others, pair] : others.with(index, withLabelOf(others[index], pair)));
}

/**
 * Removes the ends that the stroke touches. A path that the stroke only crosses is removed, but its ends stay. A stroke
 * that begins on a cell without a dot or a path removes features too.
 */
export function erase(draft: FlowDraft, stroke: Stroke): FlowDraft {
  const isUntouched = (cell: number) => !stroke.includes(cell);
  const pairs = draft.pairs.map((pair) =>
    pair.cells.every(isUntouched) ? pair : withLabelOf(pair, { cells: endsOf(pair).filter(isUntouched) }),
  );
  const erased = withPairs(draft, pairs);
  return pairAt(draft, stroke[0]) < 0 ? eraseFeatures(erased, stroke) : erased;
}

/** The Dots tool. A click adds or removes a dot. A drag moves a dot, or places a pair if it starts on another cell. */
function placeEnds(draft: FlowDraft, stroke: Stroke): FlowDraft {
  const first = stroke[0];
  const last = stroke.findLast((cell) => cell === first || !isEnd(draft, cell)) ?? first;
  if (isEnd(draft, first)) {
    if (stroke.length === 1) return erase(draft, stroke);
    const index = pairAt(draft, first);
    const cells = endsOf(draft.pairs[index]).map((end) => (end === first ? last : end));
    return last === first ? draft : putPair(draft, index, { cells });
  }
  if (last !== first) return putPair(draft, -1, { cells: [first, last] });
  const lone = draft.pairs.findIndex(({ cells }) => cells.length === 1);
  return putPair(draft, lone, { cells: [...(draft.pairs[lone]?.cells ?? []), first] });
}

/**
 * Returns the places of the path that a stroke from this cell continues: the drawn path up to the cell, or all of it if
 * the cell is one of its ends.
 */
function pathToContinue(graph: PlaceGraph, pair: DraftPair | undefined, cell: number): CellPath {
  const places = pair?.isDrawn && placesOf(graph, pair);
  if (!places) return [cell];
  return cell === pair.cells[0] ? places.toReversed() : places.slice(0, pair.cells.indexOf(cell) + 1);
}

/**
 * Extends or shortens a path of places so that it ends on the cell. A diagonal step goes through a free cell between the
 * two. If the cell is further away or blocked, the path does not change.
 */
function stepTo(draft: FlowDraft, places: CellPath, cell: number, blocked: ReadonlySet<number>): CellPath {
  const graph = graphOf(draft);
  const next = graph.stepToCell(lastOf(places), cell);
  const earlier = places.indexOf(next === NO_PLACE && !graph.laneOf(cell) ? cell : next);
  if (earlier >= 0) return places.slice(0, earlier + 1);
  if (blocked.has(cell)) return places;
  if (next !== NO_PLACE) return [...places, next];
  const isFreeCorner = (place: number) =>
    neighbours(draft, cell).includes(place) && !isEnd(draft, place) && !places.includes(place);
  const corner = graph
    .neighbours(lastOf(places))
    .find((place) => isFreeCorner(place) && graph.stepToCell(place, cell) !== NO_PLACE);
  return corner === undefined ? places : stepTo(draft, [...places, corner], cell, blocked);
}

/** A click on the far end of a warp takes a path through it. Returns the stroke that does so, or else the same stroke. */
function throughWarp(draft: FlowDraft, stroke: Stroke): Stroke {
  if (stroke.length > 1 || pairAt(draft, stroke[0]) >= 0) return stroke;
  const end = graphOf(draft)
    .warpsFrom(stroke[0])
    .find((cell) => isEnd(draft, cell));
  return end === undefined ? stroke : [end, ...stroke];
}

function drawPath(draft: FlowDraft, given: Stroke): FlowDraft {
  const graph = graphOf(draft);
  const [first, ...rest] = throughWarp(draft, given);
  const index = pairAt(draft, first);
  const blocked = new Set(draft.pairs.flatMap((pair, other) => (other === index ? [] : endsOf(pair))));
  const places = rest.reduce(
    (path, cell) => stepTo(draft, path, cell, blocked),
    pathToContinue(graph, draft.pairs[index], first),
  );
  // A path cannot end on a bridge, so it stops before one until the stroke has come off the other side.
  const cells = places
    .slice(0, places.findLastIndex((place) => !graph.laneOf(place)) + 1)
    .map((place) => graph.cellOf(place));
  return rest.length > 0 && cells.length > 1 ? putPair(draft, index, drawnPair(cells)) : draft;
}

export const TOOLS: readonly EditorTool<FlowDraft>[] = [
  {
    label: "Path",
    help: "Draw a path, and its ends become a pair. Drag an end to lengthen or shorten it.",
    picture(look) {
      const { colour } = appearanceOf(1, look);
      return [
        path("M-.27 .25V-.25H.27V.25", { stroke: colour, lineWidth: 0.17 }),
        ...[-0.27, 0.27].map((x) => circle({ x, y: 0.23 }, 0.19, { fill: colour })),
      ];
    },
    use: drawPath,
  },
  {
    label: "Dots",
    help: "Click two cells to place a pair. Drag a dot to move it, or click it to remove it.",
    picture: (look) => [-0.21, 0.21].map((x) => circle({ x, y: -x }, 0.22, { fill: appearanceOf(0, look).colour })),
    use: placeEnds,
  },
  {
    label: "Erase",
    help: "Rub out a dot, a path but not its ends, or a hole, a bridge or a warp.",
    picture: eraserIcon,
    use: erase,
  },
  SELECT_TOOL,
  ...FEATURE_TOOLS,
];
