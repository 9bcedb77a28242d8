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
  return !/[\d()]/.test(line) || /[|@$]|[\d(]#|##/.test(line) || attempt(() => expand(line, LARGEST_BOARD)).ok;
}

/** A row with a slip of the finger in it stays in its board, so that the message can point at the slip. */
function isRow(lines: readonly string[], index: number): boolean {
  const line = lines[index];
  if (hasBoardCharacters(line)) return /[^\d\s]/.test(line);
  const walled = [lines[index - 1], lines[index + 1]].filter((other) => other && /^\s*#/.test(other));
  // Up to three `#` also start a heading in Markdown.
  return /^\s*#/.test(line) && walled.length >= (/^\s*####/.test(line) ? 1 : 2) && walled.some(hasBoardCharacters);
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
function* separate(lines: readonly string[], { start, end }: Span): Generator<Span> {
  const lastWorker = start + lines.slice(start, end).findLastIndex((line) => WORKER.test(line));
  let [first, hasWorker] = [start, false];
  for (let index = start; index <= lastWorker; index++) {
    const line = lines[index];
    const isWhole = (row: string) => row.includes("|") && WORKER.test(row);
    if (hasWorker && (/^[-_\s]+$/.test(line) || (isWhole(line) && isWhole(lines[index - 1])))) {
      yield { start: first, end: index };
      [first, hasWorker] = [index, false];
    }
    hasWorker ||= WORKER.test(line);
  }
  yield { start: first, end };
}

/** The index of the line that closes a `Comment:` block, within which a board is only a picture. */
export function commentEnd(lines: readonly string[], start: number): number {
  if (!COMMENT_START.test(lines[start] ?? "")) return start;
  for (let index = start + 1; index < lines.length && !COMMENT_START.test(lines[index]); index++) {
    if (COMMENT_END.test(lines[index])) return index;
  }
  return start;
}

export function* findBoards(lines: readonly string[]): Generator<Span> {
  for (let index = 0; index < lines.length; index = commentEnd(lines, index) + 1) {
    const first = index;
    while (index < lines.length && isRow(lines, index)) index++;
    if (index === first) continue;
    for (let { start, end } of separate(lines, { start: first, end: index })) {
      while (start < end && !isOuterRow(lines[start], lines[start + 1])) start++;
      while (start < end && !isOuterRow(lines[end - 1], lines[end - 2])) end--;
      if (start < end && isBoard(lines.slice(start, end))) yield { start, end };
    }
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
    const expanded =
      /[\d()]/.test(plain) && hasBoardCharacters(plain)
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

/** Floor is written as `-` where a space would be lost: in an empty row, a wide margin, or a row that looks like a rule. */
export function writeBoard(rows: readonly string[]): string[] {
  const indented = rows.every((row) => row === "" || row.startsWith(" ".repeat(MARGIN_STEP)));
  return rows.map((row) =>
    row === "" || /^(\.+|\*+)$/.test(row) ? `${row}-` : indented ? row.replace(" ", "-") : row,
  );
}
