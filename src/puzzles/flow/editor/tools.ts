// The editor's three tools: Path draws a path, Dots places and moves dots, and Erase removes either.
import type { EditorTool, Stroke } from "../../../core/editor/contract.ts";
import { eraserIcon } from "../../../core/editor/icons.ts";
import { lastOf } from "../../../core/editor/square-board.ts";
import { circle, path } from "../../../core/scene/shapes.ts";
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
  withLabelOf,
  withPairs,
} from "./draft.ts";

/**
 * Replaces the pair at that index, or adds a pair if the index is negative. Other paths that the pair runs over are
 * removed, but their ends stay.
 */
function putPair(draft: FlowDraft, index: number, pair: DraftPair): FlowDraft {
  const taken = new Set(pair.cells);
  const others = draft.pairs.map((other) => (other.cells.some((cell) => taken.has(cell)) ? endsOnly(other) : other));
  return withPairs(draft, index < 0 ? [...others, pair] : others.with(index, withLabelOf(others[index], pair)));
}

/** Removes the ends that the stroke touches. A path that the stroke only crosses is removed, but its ends stay. */
export function erase(draft: FlowDraft, stroke: Stroke): FlowDraft {
  const isUntouched = (cell: number) => !stroke.includes(cell);
  const pairs = draft.pairs.map((pair) =>
    pair.cells.every(isUntouched) ? pair : withLabelOf(pair, { cells: endsOf(pair).filter(isUntouched) }),
  );
  return withPairs(draft, pairs);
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
 * Returns the path that a stroke from this cell continues: the drawn path up to the cell, or all of it if the cell is
 * one of its ends.
 */
function pathToContinue(pair: DraftPair | undefined, cell: number): number[] {
  if (!pair?.isDrawn) return [cell];
  return cell === pair.cells[0] ? pair.cells.toReversed() : pair.cells.slice(0, pair.cells.indexOf(cell) + 1);
}

/**
 * Extends or shortens the path so that it ends on the cell. A diagonal step goes through a free cell between the two.
 * If the cell is further away or blocked, the path does not change.
 */
function stepTo(draft: FlowDraft, cells: CellPath, cell: number, isOpen: (cell: number) => boolean): CellPath {
  if (cells.includes(cell)) return cells.slice(0, cells.indexOf(cell) + 1);
  if (!isOpen(cell)) return cells;
  const near = neighbours(draft, lastOf(cells));
  if (near.includes(cell)) return [...cells, cell];
  const corner = neighbours(draft, cell).find(
    (one) => near.includes(one) && !isEnd(draft, one) && !cells.includes(one),
  );
  return corner === undefined ? cells : [...cells, corner, cell];
}

function drawPath(draft: FlowDraft, stroke: Stroke): FlowDraft {
  const index = pairAt(draft, stroke[0]);
  const blocked = new Set(draft.pairs.flatMap((pair, other) => (other === index ? [] : endsOf(pair))));
  const cells = stroke
    .slice(1)
    .reduce(
      (path, cell) => stepTo(draft, path, cell, (one) => !blocked.has(one)),
      pathToContinue(draft.pairs[index], stroke[0]) as CellPath,
    );
  return stroke.length > 1 && cells.length > 1 ? putPair(draft, index, drawnPair(cells)) : draft;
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
  { label: "Erase", help: "Rub out a dot, or a path but not its ends.", picture: eraserIcon, use: erase },
];
