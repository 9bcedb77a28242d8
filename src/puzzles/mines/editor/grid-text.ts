// Reads a grid of cells that is typed or pasted into the Mines editor without a header. People write such grids with
// many different characters, so the meaning of a character depends on which others the grid has.
import type { EditResult } from "../../../core/editor/contract.ts";
import { typedRows } from "../../../core/editor/typed-text.ts";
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

/** The cells of one line of the text. A line that is not part of a table is one cell. */
interface TypedLine {
  readonly cells: readonly string[];
  readonly line: number;
}

/** Leaves out a title, and the blank lines below it. A line with a word among several cells is a bad row, not a title. */
function withoutTitle(lines: readonly TypedLine[]): readonly TypedLine[] {
  const [first = [], next] = lines.map(({ cells }) => cells.filter(Boolean));
  const words = first.join("");
  const isTitle = /[a-z]{3}/.test(words) && LETTER_OF_NO_CELL.test(words) && first.every((cell) => cell.length > 1);
  if (!next || !isTitle) return lines;
  return lines.slice(lines.findIndex(({ cells }, index) => index > 0 && cells.some(Boolean)));
}

/**
 * Reads each blank cell of a table as a dot. If the other cells form a full rectangle with a number or a dot in it, the
 * blank ones around them are only a margin, and are left out.
 */
function withBlanksAsDots(lines: readonly TypedLine[]): TypedLine[] {
  const filled = lines.filter(({ cells }) => cells.some(Boolean));
  const shapes = new Set(
    filled.map(({ cells }) =>
      cells
        .map((cell) => (cell ? "#" : " "))
        .join("")
        .trimEnd(),
    ),
  );
  const isRectangle = shapes.size === 1 && /^ *#+$/.test([...shapes][0]);
  if (isRectangle && filled.some(({ cells }) => /[\d.-]/.test(cells.join("")))) return filled;
  return lines.map(({ cells, line }) => ({ cells: cells.map((cell) => cell || "."), line }));
}

/** Returns the rows in lower case, without whatever separates their cells, and without a title above them. */
function readRows(text: string): string[] {
  const { rows, isTable } = typedRows(text.toLowerCase());
  const lines = withoutTitle(
    rows
      .map((cells, index) => ({ cells: cells.map((cell) => cell.replace(/[\s,;|]/g, "")), line: index + 1 }))
      .filter(({ cells }) => cells.length > 1 || cells[0]),
  );
  return (isTable ? withBlanksAsDots(lines) : lines).map(({ cells, line }, index, { length }) => {
    const row = cells.join("");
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
  const shortRows = rows.some((row) => row.length < width) ? "Short rows were filled up at their ends. " : "";
  if (!isView) {
    const layout = convert(".", (mark) => (MINE_MARKS.test(mark) || (isBinary && mark === "1") ? "*" : "."));
    return { draft: { ...sized, isView, layout, start: undefined }, ...(shortRows && { say: shortRows.trim() }) };
  }
  const view = convert("=", (mark) => (isHidden(mark) ? "=" : MINE_MARKS.test(mark) ? "F" : mark.replace("0", ".")));
  const mines = estimateMines(size, view);
  return {
    draft: { ...sized, isView, view, mines },
    say: `${shortRows}The text has no number of mines, so ${mines} is a guess. Correct it with Fewer and More.`,
  };
}
