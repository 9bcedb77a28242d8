// Finds the boards among the lines of a text file, and turns them into rows.
import type { Lines } from "../../../core/files/line-index.ts";
import { attempt, throwInputError } from "../../../core/util/result.ts";
import { LARGEST_SIDE } from "../level.ts";
import { expandRunLength } from "./run-length.ts";

/** A run of lines: `end` is the index after the last. */
export interface LineRange {
  readonly start: number;
  readonly end: number;
}

const TAB_STOP = 8;
/** Real boards are indented by a square or two at most, so whole fours of common indent are a margin. */
const MARGIN_STEP = 4;
const MAX_BOARD_LENGTH = (LARGEST_SIDE + 1) * LARGEST_SIDE;

export const COMMENT_START = /^\s*comments?\s*:/i;
export const COMMENT_END = /^\s*comments?[-_ ]end\b/i;

export const hasBoardCharacters = (line: string): boolean => /^[#@+$*.pPbB_\-\d()|\s]+$/.test(line);

const WORKER = /[@+pP]/;

/**
 * Whether a line may be a board's first or last, given the row on its inner side. Titles such as `#50 (3)` and `12.`
 * are not, nor is a rule of dashes, or of stars against a solid wall.
 */
function isOuterRow(line: string, inner = ""): boolean {
  if (/^\*+$/.test(line)) return !/^\s*#+$/.test(inner);
  if (!/[#*]/.test(line)) return /^[@+$._\-\s]+$/.test(line) && /[@+$.]/.test(line) && !/^\.{3,}$/.test(line);
  return (
    !/[\d()]/.test(line) || /[|@$]|[\d(]#|##/.test(line) || attempt(() => expandRunLength(line, MAX_BOARD_LENGTH)).ok
  );
}

/** A row with a slip of the finger in it stays in its board, so that the message can point at the slip. */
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
  // With other characters in it, only pieces tell a damaged board from a banner.
  if (!hasBoardCharacters(all))
    return all.includes("$") || rows.some((row) => hasBoardCharacters(row) && WORKER.test(row));
  if (!/[#*]/.test(all)) return /[@+]/.test(all) && all.includes("$");
  const isRoom = rows.length >= 3 && all.includes("#") && /[^#]/.test(all);
  return WORKER.test(all) || isRoom || (all.includes("$") && all.includes("."));
}

/** Cuts a run of rows where it holds several boards: at a rule of dashes, or between boards of one line each. */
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

/** The index of the line that closes a `Comment:` block, within which a board is only a picture. */
export function commentEnd(lines: Lines, start: number): number {
  if (!COMMENT_START.test(lines.at(start) ?? "")) return start;
  for (let index = start + 1; index < lines.length; index++) {
    const line = lines.at(index) ?? "";
    if (COMMENT_START.test(line)) break;
    if (COMMENT_END.test(line)) return index;
  }
  return start;
}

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

/** A board's rows, expanded but not yet checked, and the line of each. */
export function readRows(lines: Lines, { start, end }: LineRange): { rows: string[]; lines: number[] } {
  const texts = lines.slice(start, Math.min(end, start + LARGEST_SIDE + 1)).map(withoutTabs);
  const indent = Math.min(...texts.map((text) => text.search(/\S/)));
  const margin = indent - (indent % MARGIN_STEP);
  const rows = texts.flatMap((text, index) => {
    const line = start + index + 1;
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

/** Floor is written as `-` where a space would be lost: in an empty row, a wide margin, or a row that looks like a rule. */
export function writeBoard(rows: readonly string[]): string[] {
  const indented = rows.every((row) => row === "" || row.startsWith(" ".repeat(MARGIN_STEP)));
  return rows.map((row) =>
    row === "" || /^(\.+|\*+)$/.test(row) ? `${row}-` : indented ? row.replace(" ", "-") : row,
  );
}
