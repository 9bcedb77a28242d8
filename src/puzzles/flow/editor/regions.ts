// Clears, moves and copies a rectangle of a Flow draft, with its dots, paths, holes, bridges, walls and warps. A path
// that crosses the rectangle's edge is removed, but its dots stay a pair. A wall or a warp belongs to the rectangle if
// one of its two cells does.
import type { Placement, RegionEditor } from "../../../core/editor/contract.ts";
import { containsCell } from "../../../core/editor/regions.ts";
import type { Box } from "../../../core/util/geometry.ts";
import { cellAt, pointOf } from "../../../core/util/grid.ts";
import type { Coordinates, FlowFeatures } from "../board/features.ts";
import { type DraftPair, endsOf, endsOnly, type FlowDraft, remapFeatures, withFeatures, withPairs } from "./draft.ts";

const isIn =
  (box: Box) =>
  ([x, y]: Coordinates): boolean =>
    containsCell(box, { x, y });

const cellTest = (draft: FlowDraft, box: Box) => (cell: number) => containsCell(box, pointOf(draft, cell));

/** Returns the features that belong to a box, or with `inside` false all the others. */
function featuresIn({ holes, bridges, walls, warps }: FlowFeatures, box: Box, inside: boolean): FlowFeatures {
  const isWanted = (...cells: Coordinates[]) => cells.some(isIn(box)) === inside;
  return {
    holes: holes?.filter((cell) => isWanted(cell)),
    bridges: bridges?.filter((cell) => isWanted(cell)),
    walls: walls?.filter((cells) => isWanted(...cells)),
    warps: warps?.filter((cells) => isWanted(...cells)),
  };
}

/**
 * Returns the features of `draft` with those of a region of `source` put on them. The walls around the replaced cells
 * stay, and so do their warps.
 */
function placeFeatures(draft: FlowDraft, source: FlowDraft, { from, to, place }: Placement): FlowFeatures {
  const placed = remapFeatures({ ...source, ...featuresIn(source, from, true) }, { ...draft, place });
  const kept = { ...featuresIn(draft, to, false), walls: draft.walls?.filter((wall) => !wall.every(isIn(to))) };
  const joined = <Item>(one: readonly Item[] = [], other: readonly Item[] = []) => [...one, ...other];
  return {
    holes: joined(kept.holes, placed.holes),
    bridges: joined(kept.bridges, placed.bridges),
    walls: joined(kept.walls, placed.walls),
    warps: joined(draft.warps, placed.warps),
  };
}

/** Removes some cells from a pair. If its path runs over one of them, only its other dots stay. */
function withoutCells(pair: DraftPair, isRemoved: (cell: number) => boolean): DraftPair {
  if (!pair.cells.some(isRemoved)) return pair;
  return { ...endsOnly(pair), cells: endsOf(pair).filter((cell) => !isRemoved(cell)) };
}

function clear(draft: FlowDraft, box: Box): FlowDraft {
  const pairs = draft.pairs.map((pair) => withoutCells(pair, cellTest(draft, box)));
  return withFeatures(withPairs(draft, pairs), featuresIn(draft, box, false));
}

/** The pairs keep their order, and so their colours. */
function move(draft: FlowDraft, placement: Placement): FlowDraft {
  const [isMoved, isReplaced] = [placement.from, placement.to].map((box) => cellTest(draft, box));
  const moved = (cell: number) => (isMoved(cell) ? cellAt(draft, placement.place(pointOf(draft, cell))) : cell);
  const pairs = draft.pairs.map((pair) => {
    const isDivided = pair.cells.some(isMoved) && !pair.cells.every(isMoved);
    const kept = withoutCells(isDivided ? endsOnly(pair) : pair, (cell) => isReplaced(cell) && !isMoved(cell));
    return { ...kept, cells: kept.cells.map(moved) };
  });
  const left = { ...draft, ...featuresIn(draft, placement.from, false) };
  return withFeatures(withPairs(draft, pairs), placeFeatures(left, draft, placement));
}

/** The copied dots make new pairs. But a dot that was cut out of a pair joins that pair's other dot again. */
function copy(draft: FlowDraft, source: FlowDraft, placement: Placement): FlowDraft {
  const isCopied = cellTest(source, placement.from);
  const pairs = draft.pairs.map((pair) => withoutCells(pair, cellTest(draft, placement.to)));
  for (const pair of source.pairs) {
    const { cells, isDrawn } = withoutCells(pair, (cell) => !isCopied(cell));
    const copied = cells.map((cell) => cellAt(draft, placement.place(pointOf(source, cell))));
    const partner = endsOf(pair).find((cell) => !isCopied(cell));
    const partnerCell = partner === undefined ? undefined : cellAt(draft, pointOf(source, partner));
    const lone = pairs.findIndex((other) => other.cells.length === 1 && other.cells[0] === partnerCell);
    if (lone >= 0) pairs[lone] = { ...pairs[lone], cells: [...pairs[lone].cells, ...copied] };
    else pairs.push(isDrawn ? { cells: copied, isDrawn } : { cells: copied });
  }
  return withFeatures(withPairs(draft, pairs), placeFeatures(draft, source, placement));
}

export const regions: RegionEditor<FlowDraft> = { sizeOf: (draft) => draft, clear, move, copy };
