// Finds the boards among the lines of a text file, and turns them into rows.
import { attempt, refuse } from "../../../core/problem.ts";
import { LARGEST_SIDE } from "../level.ts";
import { expand } from "./run-length.ts";

/** A run of lines: `end` is the index after the last. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

const TAB_STOP = 8;
/** Real boards are indented by a square or two at most, so whole fours of common indent are a margin. */
const MARGIN_STEP = 4;
const LARGEST_BOARD = (LARGEST_SIDE + 1) * LARGEST_SIDE;

export const COMMENT_START = /^comment\s*:/i;
export const COMMENT_END = /^comment[-_ ]end\b/i;

export const hasBoardCharacters = (line: string): boolean => /^[#@+$*.pPbB_\-\d()|\s]+$/.test(line);

/** Whether a line may be a board's first or last, as against a title such as `#50 (3)`, `12.` or a rule of dashes. */
function isOuterRow(line: string): boolean {
  if (!/[#*]/.test(line)) return /^[@+$._\-\s]+$/.test(line) && /[@+$.]/.test(line) && !/^\.{3,}$/.test(line);
  return !/[\d()]/.test(line) || /[|@$]|\d#/.test(line) || attempt(() => expand(line, LARGEST_BOARD)).ok;
}

/** A row with a slip of the finger in it stays in its board, so that the message can point at the slip. */
function isRow(lines: readonly string[], index: number): boolean {
  if (hasBoardCharacters(lines[index])) return true;
  const neighbours = [lines[index - 1] ?? "", lines[index + 1] ?? ""];
  return /^\s*#.*#$/.test(lines[index]) && neighbours.every((line) => /^\s*#.*#$/.test(line));
}

function isBoard(rows: readonly string[]): boolean {
  const all = rows.join("");
  if (!/[#*]/.test(all)) return /[@+]/.test(all) && all.includes("$");
  return (
    /[@+pP]/.test(all) ||
    (rows.length >= 3 && all.includes("#") && /[^#]/.test(all)) ||
    (all.includes("$") && all.includes("."))
  );
}

/** The index of the line that closes a `Comment:` block, within which a board is only a picture. */
function commentEnd(lines: readonly string[], start: number): number {
  if (!COMMENT_START.test(lines[start])) return start;
  for (let index = start + 1; index < lines.length && !COMMENT_START.test(lines[index]); index++) {
    if (COMMENT_END.test(lines[index])) return index;
  }
  return start;
}

export function* findBoards(lines: readonly string[]): Generator<Span> {
  for (let index = 0; index < lines.length; index = commentEnd(lines, index) + 1) {
    let start = index;
    while (index < lines.length && isRow(lines, index)) index++;
    let end = index;
    while (start < end && !isOuterRow(lines[start])) start++;
    while (start < end && !isOuterRow(lines[end - 1])) end--;
    if (start < end && isBoard(lines.slice(start, end))) yield { start, end };
  }
}

function withoutTabs(line: string): string {
  if (!line.includes("\t")) return line;
  return line.split("\t").reduce((done, piece) => done + " ".repeat(TAB_STOP - (done.length % TAB_STOP)) + piece);
}

/** A board's rows, expanded but not yet checked, and the line of each. */
export function readRows(lines: readonly string[], { start, end }: Span): { rows: string[]; lines: number[] } {
  const texts = lines.slice(start, Math.min(end, start + LARGEST_SIDE + 1)).map(withoutTabs);
  const indent = Math.min(...texts.map((text) => text.search(/\S/)));
  const margin = indent - (indent % MARGIN_STEP);
  const rows = texts.flatMap((text, index) => {
    const line = start + index + 1;
    const plain = text.slice(margin);
    const expanded = /[\d()]/.test(plain)
      ? expand(plain, LARGEST_BOARD, (offset) => [line, margin + offset + 1])
      : plain;
    return expanded
      .replace(/\|$/, "")
      .split("|", LARGEST_SIDE + 1)
      .map((row) => ({ row, line }));
  });
  if (rows.length > LARGEST_SIDE) refuse(`the board has more than the limit of ${LARGEST_SIDE} rows`);
  return { rows: rows.map(({ row }) => row), lines: rows.map(({ line }) => line) };
}

/** Floor is written as `-` where a space would be lost: in an empty row, a wide margin, or a row of goals alone. */
export function writeBoard(rows: readonly string[]): string[] {
  const indented = rows.every((row) => row === "" || row.startsWith(" ".repeat(MARGIN_STEP)));
  return rows.map((row) => (row === "" || /^\.+$/.test(row) ? `${row}-` : indented ? row.replace(" ", "-") : row));
}
