// Reads a grid of cells that is typed or pasted into the Mines editor without a header. People write such grids with
// many different characters, so the meaning of a character depends on which others the grid has.
import type { EditResult } from "../../../core/editor/contract.ts";
import { typedLines } from "../../../core/editor/square-board.ts";
import { clamp, type Size } from "../../../core/util/geometry.ts";
import { count } from "../../../core/util/lists.ts";
import { throwInputError } from "../../../core/util/result.ts";
import { quote } from "../../../core/util/text.ts";
import { cellsFromRows, FLAG, HIDDEN, isOpen, neighboursOf } from "../cells.ts";
import { checkField } from "../level.ts";
import { dealer } from "../menu.ts";
import { type MinesDraft, resized, USUAL_DENSITY } from "./draft.ts";

const NOT_A_CELL = /[^0-8.=h?#\-_*xfm]/u;
const LETTER_OF_NO_CELL = /(?![hxfm])[a-z]/;
const HIDDEN_MARKS = /[=h?#\-_]/;
const MINE_MARKS = /[*xfm]/;

/** Returns the rows in lower case, without whatever separates their cells, and without a title above them. */
function readRows(text: string): string[] {
  const lines = typedLines(text)
    .map((line, index) => ({ row: line.replace(/[\s,;|]/g, "").toLowerCase(), line: index + 1 }))
    .filter(({ row }) => row);
  const hasTitle = lines.length > 1 && /[a-z]{3}/.test(lines[0].row) && LETTER_OF_NO_CELL.test(lines[0].row);
  return lines.slice(Number(hasTitle)).map(({ row, line }, index, { length }) => {
    // A header such as 8x8x10 has only the characters of cells, but its height gives it away.
    if (index === 0 && /^\d+x(\d+)x\d+$/.exec(row)?.[1] === String(length - 1))
      throwInputError("this is the header of a file, and not a row of cells", line);
    const wrong = NOT_A_CELL.exec(row)?.[0];
    return wrong
      ? throwInputError(`${quote(wrong)} is not a cell; use 0 to 8, H for hidden, F for a flag and * for a mine`, line)
      : row;
  });
}

/**
 * Estimates a view's number of mines. A preset's size has the preset's number. Otherwise a hidden cell counts for the
 * mean share of a mine that the numbers around it suggest.
 */
function estimateMines(size: Size, view: readonly string[]): number {
  const cells = cellsFromRows(view);
  const around = (cell: number, kind: number) => count(neighboursOf(size, cell), (other) => cells[other] === kind);
  const flags = count(cells, (cell) => cell === FLAG);
  let estimate = flags;
  for (const cell of cells.keys()) {
    if (cells[cell] !== HIDDEN) continue;
    const shares = neighboursOf(size, cell)
      .filter((clue) => isOpen(cells[clue]))
      .map((clue) => clamp((cells[clue] - around(clue, FLAG)) / around(clue, HIDDEN), 0, 1));
    estimate += shares.length === 0 ? USUAL_DENSITY : shares.reduce((sum, share) => sum + share) / shares.length;
  }
  const preset = Object.values(dealer.presets).find(
    ({ width, height }) => width === size.width && height === size.height,
  );
  const covered = count(cells, (cell) => !isOpen(cell));
  return Math.min(Math.max(Number(preset?.mines ?? Math.round(estimate)), flags), covered, cells.length - 1);
}

/** Reads a grid as a layout if it shows where every mine is, and otherwise as a view. A short row is filled up. */
export function readGridText(draft: MinesDraft, text: string): EditResult<MinesDraft> {
  const rows = readRows(text);
  const width = rows.reduce((widest, row) => Math.max(widest, row.length), 0);
  const size = { width, height: rows.length };
  checkField({ ...size, mines: 0 });
  const all = rows.join("");
  const convert = (filler: string, read: (mark: string) => string) =>
    rows.map((row) => row.replace(/./g, read).padEnd(width, filler));

  const isBinary = /^[01]+$/.test(all);
  const hasNumbers = /[1-8]/.test(all) && !isBinary;
  // Among numbers, a dot is a hidden cell if 0 is written as a digit, and x is one if nothing else is.
  const otherHidden = all.includes("0") && all.includes(".") ? "." : HIDDEN_MARKS.test(all) ? "" : "x";
  const isHidden = (mark: string) => HIDDEN_MARKS.test(mark) || mark === otherHidden;
  const isView = hasNumbers
    ? [...all].some(isHidden) || !MINE_MARKS.test(all)
    : /[fh=]/.test(all) && !all.includes("*");
  const sized = resized(draft, size);
  if (!isView) {
    const layout = convert(".", (mark) => (MINE_MARKS.test(mark) || (isBinary && mark === "1") ? "*" : "."));
    return { draft: { ...sized, isView, layout, start: undefined } };
  }
  const view = convert("=", (mark) => (isHidden(mark) ? "=" : MINE_MARKS.test(mark) ? "F" : mark.replace("0", ".")));
  const mines = estimateMines(size, view);
  return {
    draft: { ...sized, isView, view, mines },
    say: `The text has no number of mines, so ${mines} is a guess. Correct it with Fewer and More.`,
  };
}
