// Finds the boards among the lines of a Sokoban text file, and converts between those lines and a level's rows. These
// files have no markup, so a board is recognised by heuristics on its characters.
import type { LineIndex, Lines } from "../../../core/files/line-index.ts";
import { attempt, throwInputError } from "../../../core/util/result.ts";
import { LARGEST_SIDE } from "../level.ts";
import { expandRunLength } from "./run-length.ts";

/** A range of lines. `end` is the index after the last line. */
export interface LineRange {
  readonly start: number;
  readonly end: number;
}

const TAB_STOP = 8;
/** Real boards are indented by at most two squares. So a common indent is removed as a margin, in multiples of four. */
const MARGIN_STEP = 4;
const MAX_BOARD_LENGTH = (LARGEST_SIDE + 1) * LARGEST_SIDE;

export const COMMENT_START = /^\s*comments?\s*:/i;
export const COMMENT_END = /^\s*comments?[-_ ]end\b/i;

export const hasBoardCharacters = (line: string): boolean => /^[#@+$*.pPbB_\-\d()|\s]+$/.test(line);

/** The dashes that a word processor puts in place of hyphens. */
export const TYPOGRAPHIC_DASH = /[–—]/;

const WORKER = /[@+pP]/;

/**
 * Returns true if a line can be a board's first or last row. `inner` is the next row towards the board's middle. Titles
 * such as `#50 (3)` and `12.` cannot be. Nor can a line of dashes, or a line of stars next to a solid wall.
 */
function isOuterRow(line: string, inner = ""): boolean {
  if (/^\*+$/.test(line)) return !/^\s*#+$/.test(inner);
  if (!/[#*]/.test(line)) return /^[@+$._\-\s]+$/.test(line) && /[@+$.]/.test(line) && !/^\.{3,}$/.test(line);
  return (
    !/[\d()]/.test(line) || /[|@$]|[\d(]#|##/.test(line) || attempt(() => expandRunLength(line, MAX_BOARD_LENGTH)).ok
  );
}

/** Returns true if a line is a row of a board. A row with a typo counts, so that the error can point at the typo. */
function isRow(lines: Lines, index: number, line: string): boolean {
  if (hasBoardCharacters(line)) return /[^\d\s]/.test(line);
  if (!/^\s*#/.test(line)) return false;
  const neighbours = [index > 0 ? lines.at(index - 1) : "", lines.at(index + 1)];
  const walled = neighbours.map((other) => other ?? "").filter((other) => /^\s*#/.test(other));
  // Up to three `#` also start a heading in Markdown.
  return walled.length >= (/^\s*####/.test(line) ? 1 : 2) && walled.some(hasBoardCharacters);
}

function isBoard(rows: readonly string[]): boolean {
  const all = rows.join("");
  // If there are other characters too, only a crate or a worker distinguishes a damaged board from a banner.
  if (!hasBoardCharacters(all))
    return all.includes("$") || rows.some((row) => hasBoardCharacters(row) && WORKER.test(row));
  if (!/[#*]/.test(all)) return /[@+]/.test(all) && all.includes("$");
  const isRoom = rows.length >= 3 && all.includes("#") && /[^#]/.test(all);
  return WORKER.test(all) || isRoom || (all.includes("$") && all.includes("."));
}

/** Splits adjacent rows that hold several boards: at a line of dashes, or between boards that take one line each. */
function* splitBoards(lines: readonly string[]): Generator<LineRange> {
  const lastWorker = lines.findLastIndex((line) => WORKER.test(line));
  let [first, hasWorker] = [0, false];
  for (let index = 0; index <= lastWorker; index++) {
    const line = lines[index];
    const isWhole = (row: string) => row.includes("|") && WORKER.test(row);
    if (hasWorker && (/^[-_\s]+$/.test(line) || (isWhole(line) && isWhole(lines[index - 1])))) {
      yield { start: first, end: index };
      [first, hasWorker] = [index, false];
    }
    hasWorker ||= WORKER.test(line);
  }
  yield { start: first, end: lines.length };
}

/**
 * Returns the index of the line that closes the `Comment:` block at `start`, or `start` if there is no such block. A
 * board inside a block is only an illustration.
 */
export function commentEnd(lines: Lines, start: number): number {
  if (!COMMENT_START.test(lines.at(start) ?? "")) return start;
  for (let index = start + 1; index < lines.length; index++) {
    const line = lines.at(index) ?? "";
    if (COMMENT_START.test(line)) break;
    if (COMMENT_END.test(line)) return index;
  }
  return start;
}

/** Yields the lines of each board, in order. */
export function* findBoards(lines: Lines): Generator<LineRange> {
  for (let index = 0; index < lines.length; index = commentEnd(lines, index) + 1) {
    const first = index;
    const rows: string[] = [];
    for (let line = lines.at(index); line && isRow(lines, index, line); line = lines.at(++index)) rows.push(line);
    if (rows.length === 0) continue;
    const lineAt = (offset: number) => rows[offset] ?? (first + offset < 0 ? "" : lines.at(first + offset));
    for (let { start, end } of splitBoards(rows)) {
      while (start < end && !isOuterRow(rows[start], lineAt(start + 1))) start++;
      while (start < end && !isOuterRow(rows[end - 1], lineAt(end - 2))) end--;
      if (start < end && isBoard(rows.slice(start, end))) yield { start: first + start, end: first + end };
    }
  }
}

function withoutTabs(line: string): string {
  if (!line.includes("\t")) return line;
  return line.split("\t").reduce((done, piece) => done + " ".repeat(TAB_STOP - (done.length % TAB_STOP)) + piece);
}

/** Returns a board's rows, which are expanded but not yet validated, and the line number of each. */
export function readRows(lines: LineIndex, { start, end }: LineRange): { rows: string[]; lines: number[] } {
  const texts = lines.slice(start, Math.min(end, start + LARGEST_SIDE + 1)).map(withoutTabs);
  const indent = Math.min(...texts.map((text) => text.search(/\S/)));
  const margin = indent - (indent % MARGIN_STEP);
  const rows = texts.flatMap((text, index) => {
    const line = start + index + 1;
    const dash = lines.original(start + index).search(TYPOGRAPHIC_DASH);
    if (dash >= 0)
      throwInputError(
        "an editor has turned hyphens into this dash; type them again, one for each square",
        line,
        dash + 1,
      );
    const plain = text.slice(margin);
    const expanded =
      /[\d()]/.test(plain) && hasBoardCharacters(plain)
        ? expandRunLength(plain, MAX_BOARD_LENGTH, (offset) => [line, margin + offset + 1])
        : plain;
    return expanded
      .replace(/\|$/, "")
      .split("|", LARGEST_SIDE + 1)
      .map((row) => ({ row, line }));
  });
  if (rows.length > LARGEST_SIDE) throwInputError(`the board has more than the limit of ${LARGEST_SIDE} rows`);
  return { rows: rows.map(({ row }) => row), lines: rows.map(({ line }) => line) };
}

/**
 * Returns the lines of a board. A `-` is written for floor where the reader would otherwise go wrong: in an empty row,
 * in an indent that looks like a margin, and after a row that looks like a separator line.
 */
export function writeBoard(rows: readonly string[]): string[] {
  const indented = rows.every((row) => row === "" || row.startsWith(" ".repeat(MARGIN_STEP)));
  return rows.map((row) =>
    row === "" || /^(\.+|\*+)$/.test(row) ? `${row}-` : indented ? row.replace(" ", "-") : row,
  );
}
