// The draft that Flow's editor works on. Unlike a level, a draft may have pairs with only one dot, and it keeps the
// paths that the designer drew.
import * as z from "zod/mini";
import { type Remapping, remapCell } from "../../../core/editor/square-board.ts";
import type { Size } from "../../../core/util/geometry.ts";
import { NO_CELL } from "../../../core/util/grid.ts";
import { throwInputError } from "../../../core/util/result.ts";
import { parseWithSchema } from "../../../core/util/schema.ts";
import { type CellPath, neighbours } from "../board.ts";
import { checkLabels, defaultLabel, unusedLabel, withLabels } from "../labels.ts";
import { checkSize, coordinatesOf, type FlowLevel } from "../level.ts";

/** A pair in a draft. Its cells are one end, or two ends, or, if `isDrawn` is set, the whole path between them. */
export interface DraftPair {
  readonly cells: CellPath;
  readonly isDrawn?: boolean;
  /** Either every pair of a draft has a label of its own, or none has. */
  readonly label?: string;
}

/** A level that is being designed. No two pairs share a cell. */
export interface FlowDraft extends Size {
  readonly pairs: readonly DraftPair[];
}

export const endsOf = ({ cells }: DraftPair): number[] =>
  cells.length > 1 ? [cells[0], cells[cells.length - 1]] : [...cells];

/** Gives a new pair the label of the pair that it replaces, if that had one. */
export const withLabelOf = (old: DraftPair | undefined, pair: DraftPair): DraftPair =>
  old?.label === undefined ? pair : { ...pair, label: old.label };

export const endsOnly = (pair: DraftPair): DraftPair => withLabelOf(pair, { cells: endsOf(pair) });

export const labelInDraft = ({ pairs }: FlowDraft, pair: number): string => pairs[pair].label ?? defaultLabel(pair);

const labelsOf = (pairs: readonly DraftPair[]): string[] => pairs.flatMap(({ label }) => label ?? []);

/** Among pairs that have labels of their own, a new pair gets one too. */
function labelNewPairs(pairs: readonly DraftPair[]): readonly DraftPair[] {
  const used = new Set(labelsOf(pairs));
  if (used.size === 0) return pairs;
  return pairs.map((pair) => {
    const label = pair.label ?? unusedLabel(used);
    used.add(label);
    return { ...pair, label };
  });
}

export const drawnPair = (cells: CellPath): DraftPair => (cells.length > 1 ? { cells, isDrawn: true } : { cells });

/** Returns the pair that has an end or its path on the cell, or -1. */
export const pairAt = ({ pairs }: FlowDraft, cell: number): number =>
  pairs.findIndex(({ cells }) => cells.includes(cell));

export const isEnd = ({ pairs }: FlowDraft, cell: number): boolean => pairs.some((pair) => endsOf(pair).includes(cell));

/** Makes a draft of that size from the pairs, leaving out those that have no cells. */
export const withPairs = ({ width, height }: Size, pairs: readonly DraftPair[]): FlowDraft => ({
  width,
  height,
  pairs: labelNewPairs(pairs.filter(({ cells }) => cells.length > 0)),
});

export function levelOf(draft: FlowDraft): FlowLevel {
  const level: FlowLevel = {
    width: draft.width,
    height: draft.height,
    pairs: draft.pairs.map(({ cells }) => [
      coordinatesOf(draft, cells[0]),
      coordinatesOf(draft, cells[cells.length - 1]),
    ]),
  };
  return withLabels(level, labelsOf(draft.pairs));
}

/** Moves the pairs to a turned, mirrored or resized board. A path that no longer fits keeps only the ends that do. */
export function remap(draft: FlowDraft, to: Remapping): FlowDraft {
  const moved = (cells: CellPath) => cells.map((cell) => remapCell(draft, to, cell));
  const pairs = draft.pairs.map((pair) => {
    const cells = moved(pair.cells);
    return cells.includes(NO_CELL)
      ? withLabelOf(pair, { cells: moved(endsOf(pair)).filter((cell) => cell !== NO_CELL) })
      : { ...pair, cells };
  });
  return withPairs(checkSize(to.width, to.height), pairs);
}

const schema = z.object({
  width: z.number(),
  height: z.number(),
  pairs: z.array(
    z.object({ cells: z.array(z.int()), isDrawn: z.optional(z.boolean()), label: z.optional(z.string()) }),
  ),
});

/** Makes a draft from untrusted data, or refuses the data with the cause. */
export function parseDraft(data: unknown): FlowDraft {
  const draft = parseWithSchema(schema, data, "the draft");
  const { width, height } = checkSize(draft.width, draft.height);
  const all = draft.pairs.flatMap(({ cells }) => cells);
  if (all.some((cell) => cell < 0 || cell >= width * height)) throwInputError("a pair of the draft is off the board");
  if (new Set(all).size < all.length) throwInputError("two pairs of the draft share a cell");
  for (const { cells, isDrawn } of draft.pairs) {
    const isPath =
      cells.length > 1 && cells.slice(1).every((cell, index) => neighbours(draft, cell).includes(cells[index]));
    if (isDrawn ? !isPath : ![1, 2].includes(cells.length))
      throwInputError("a pair of the draft is neither its ends nor a path");
  }
  const labels = labelsOf(draft.pairs);
  if (labels.length > 0) checkLabels(labels, draft.pairs.length);
  return draft;
}
