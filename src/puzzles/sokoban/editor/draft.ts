// A Sokoban draft is a level that is being edited, and that may be incomplete or unsolvable. This file defines drafts,
// checks stored ones, reads typed ones, and resizes and trims them.
import * as z from "zod/mini";
import { type Remapping, reframe, remapRows } from "../../../core/editor/square-board.ts";
import { typedRows } from "../../../core/editor/typed-text.ts";
import type { Box, Size } from "../../../core/util/geometry.ts";
import { requireWithin } from "../../../core/util/limits.ts";
import { throwInputError } from "../../../core/util/result.ts";
import { parseWithSchema } from "../../../core/util/schema.ts";
import { quote } from "../../../core/util/text.ts";
import { LARGEST_SIDE } from "../level.ts";
import { sizeOfRows } from "../warehouse.ts";

/** A rectangular board with at most one worker. */
export interface SokobanDraft extends Size {
  /** The rows in XSB characters. Each is as long as the board is wide. */
  readonly rows: readonly string[];
}

export const SQUARE_NAMES: Readonly<Record<string, string>> = {
  " ": "floor",
  "#": "wall",
  ".": "goal",
  $: "crate",
  "*": "crate on a goal",
  "@": "worker",
  "+": "worker on a goal",
};

function checkSize({ width, height }: Size): Size {
  return {
    width: requireWithin("the width", width, 1, LARGEST_SIDE),
    height: requireWithin("the height", height, 1, LARGEST_SIDE),
  };
}

/** Moves the squares of a draft onto a new board, to resize, shift, mirror or rotate it. New squares are floor. */
export const remapDraft = ({ rows }: Pick<SokobanDraft, "rows">, to: Remapping): SokobanDraft => ({
  ...checkSize(to),
  rows: remapRows(rows, to, " "),
});

export const draftOfRows = (rows: readonly string[]): SokobanDraft => remapDraft({ rows }, reframe(sizeOfRows(rows)));

const schema = z.object({ width: z.number(), height: z.number(), rows: z.array(z.string()) });

export function parseDraft(data: unknown): SokobanDraft {
  const draft = parseWithSchema(schema, data, "the draft");
  const { width, height } = checkSize(draft);
  if (draft.rows.length !== height || draft.rows.some((row) => row.length !== width || /[^#@+$*. ]/.test(row)))
    throwInputError(`the draft's rows are not ${width}x${height} squares`);
  return /[@+].*[@+]/.test(draft.rows.join("")) ? throwInputError("the draft has more than one worker") : draft;
}

/** Returns the smallest box around everything that is not floor, or undefined if the draft has only floor. */
export function boundsOf({ rows }: SokobanDraft): Box | undefined {
  const used = rows.filter((row) => row.trim());
  if (used.length === 0) return undefined;
  const [x, y] = [Math.min(...used.map((row) => row.search(/\S/))), rows.indexOf(used[0])];
  const right = Math.max(...used.map((row) => row.trimEnd().length));
  return { x, y, width: right - x, height: rows.findLastIndex((row) => row.trim()) + 1 - y };
}

export function trimDraft(draft: SokobanDraft): SokobanDraft {
  const bounds = boundsOf(draft);
  return bounds ? remapDraft(draft, reframe(bounds, bounds)) : draft;
}

/** Reads rows of squares that are typed, or copied from a spreadsheet. Unlike a file, they need not make a level yet. */
export function draftOfText(text: string): SokobanDraft {
  const typed = typedRows(text);
  const lines = typed.rows.map((cells, index) => {
    // A spreadsheet needs a ' in front of @, + and -, which would start a formula.
    const squares = cells.map((cell) => cell.replace(/^'(?=.$)/, "") || " ");
    const long = typed.isTable ? squares.find(({ length }) => length > 1) : undefined;
    if (long) throwInputError(`the cell ${quote(long)} has several squares; give each square a cell`, index + 1);
    const row = squares.join("").replace(/[-_\s]/g, " ");
    const wrong = /[^#@+$*. ]/u.exec(row)?.[0];
    return wrong ? throwInputError(`${quote(wrong)} is not a square; use # . $ * @ + and _`, index + 1) : row.trimEnd();
  });
  const rows = lines.slice(lines.findIndex(Boolean), lines.findLastIndex(Boolean) + 1);
  return parseDraft(draftOfRows(rows));
}
