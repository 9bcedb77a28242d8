// The selected region of a draft, and the edits that move, copy, turn and delete it. They are pure functions, and serve
// every editor that has a `RegionEditor`.
//
// A region that has been moved or pasted remembers where it came from, and every further move starts again from there.
// So whatever it covers on its way comes back, for as long as it stays selected.
import type { EditAction, Placement, RegionEditor, Stroke } from "../../core/editor/contract.ts";
import { containsCell } from "../../core/editor/regions.ts";
import { lastOf, type Remapping, reframe, symmetryActions } from "../../core/editor/square-board.ts";
import { ORIGIN } from "../../core/scene/shapes.ts";
import { type Box, boxAround, clamp, minus, type Point, type Size } from "../../core/util/geometry.ts";
import { pointOf } from "../../core/util/grid.ts";
import { throwInputError } from "../../core/util/result.ts";

/** A region of some draft. The clipboard holds one. */
export interface DraftRegion {
  readonly source: unknown;
  readonly from: Box;
  /** The region's size, and where each of its cells lies within it. Rotating and mirroring change this. */
  readonly shape: Remapping;
}

export interface RegionSelection extends DraftRegion {
  /** The cells that are selected on the board. */
  readonly box: Box;
  /** For a copy, the draft that it lies on. A region without this is moved within its source. */
  readonly beneath?: unknown;
}

/** A draft and its selection, which is what every edit of a region takes and returns. */
export interface SelectedDraft {
  readonly draft: unknown;
  readonly selection?: RegionSelection;
}

export const select = (draft: unknown, box: Box): SelectedDraft => ({
  draft,
  selection: { source: draft, from: box, shape: reframe(box, box), box },
});

export const selectAll = (regions: RegionEditor, draft: unknown): SelectedDraft => {
  const { width, height } = regions.sizeOf(draft);
  return select(draft, { ...ORIGIN, width, height });
};

/** Puts a region with its top left corner at a point, or as near to it as the board's edges allow. */
export function placeAt(regions: RegionEditor, region: Omit<RegionSelection, "box">, corner: Point): SelectedDraft {
  const { source, from, shape, beneath } = region;
  const { width, height } = shape;
  const board = regions.sizeOf(beneath ?? source);
  if (width > board.width || height > board.height)
    throwInputError(`a region of ${width}x${height} does not fit on the board; make the board larger first`);
  const box = {
    x: clamp(corner.x, 0, board.width - width),
    y: clamp(corner.y, 0, board.height - height),
    width,
    height,
  };
  const place = (point: Point) => {
    const { x, y } = shape.place(point);
    return { x: box.x + x, y: box.y + y };
  };
  const placement: Placement = { from, to: box, place };
  const draft = beneath ? regions.copy(beneath, source, placement) : regions.move(source, placement);
  return { draft, selection: { ...region, box } };
}

export const moveBy = (regions: RegionEditor, selection: RegionSelection, { x, y }: Point): SelectedDraft =>
  placeAt(regions, selection, { x: selection.box.x + x, y: selection.box.y + y });

/** Removes the selected region. Whatever a pasted region was covering comes back. */
export const deleteRegion = (regions: RegionEditor, { source, from, beneath }: RegionSelection): SelectedDraft => ({
  draft: beneath ?? regions.clear(source, from),
});

/** The actions that rotate, mirror and flip a region's `shape`. */
export const SHAPE_ACTIONS: readonly EditAction<Remapping>[] = symmetryActions<Remapping>((shape, to) => ({
  ...to,
  place: (point) => to.place(shape.place(point)),
}));

const boxOfStroke = (board: Size, stroke: Stroke): Box => {
  const { x, y, width, height } = boxAround([stroke[0], lastOf(stroke)].map((cell) => pointOf(board, cell)));
  return { x, y, width: width + 1, height: height + 1 };
};

/**
 * Applies a stroke of the Select tool. A stroke that starts in the selection moves it, or a copy of it if `copies` is
 * set. Any other stroke selects the rectangle between its two ends.
 */
export function dragSelection(
  regions: RegionEditor,
  before: SelectedDraft,
  stroke: Stroke,
  copies: boolean,
): SelectedDraft {
  const { draft, selection } = before;
  const board = regions.sizeOf(draft);
  const [first, last] = [stroke[0], lastOf(stroke)].map((cell) => pointOf(board, cell));
  if (!selection || !containsCell(selection.box, first)) return select(draft, boxOfStroke(board, stroke));
  if (stroke[0] === lastOf(stroke)) return before;
  return moveBy(regions, copies ? { ...selection, beneath: draft } : selection, minus(last, first));
}
