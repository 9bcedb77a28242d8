// Keeps the `::` comment lines of a .sok or .xsb file, so that saving the file puts them back. The rest of the reader
// sees them as blank lines.
//
// Each comment is stored with a level or with the file, together with its anchor, which is the line above or below it.
// Anchors are matched by their words, because writing a file may move or reformat them.
import type { LineIndex } from "../../../core/files/line-index.ts";
import type { Verbatim } from "../../../core/game/record.ts";
import type { LineRange } from "./boards.ts";
import { isMoveLine, isReverseLine, startsReverseGame } from "./lurd.ts";

/** A board, a block of moves or a line of text, to which a comment can be attached. No comment can be inside one. */
interface Anchor extends LineRange {
  readonly line: string;
  /** How many anchors with the same `line` come before it. */
  readonly repeat: number;
}

/** The values of `Anchor.line` for a board and for moves. No text can match them, as text is compared in lower case. */
const [BOARD, MOVES] = ["BOARD", "MOVES"];

export const isSokComment = (line: string): boolean => line.startsWith("::");

export const keepsComments = ({ kind }: Verbatim): boolean => kind === "comment";

const isBlank = (line = ""): boolean => /^\s*;?$/.test(line);

const wordsOf = (line: string): string =>
  line
    .replace(/^[\s;]*((title|collection|set)\s*:)?/i, "")
    .replace(/\s/g, "")
    .toLowerCase();

function anchorsIn(lines: readonly string[], board?: LineRange): Anchor[] {
  const anchors: Anchor[] = [];
  const counts = new Map<string, number>();
  const add = (start: number, end: number, line: string) => {
    const repeat = counts.get(line) ?? 0;
    counts.set(line, repeat + 1);
    anchors.push({ start, end, line, repeat });
  };
  for (let start = 0, end = 1; start < lines.length; start = end++) {
    if (start === board?.start) {
      end = board.end;
      add(start, end, BOARD);
    } else if (isMoveLine(lines[start]) || startsReverseGame(lines[start])) {
      while (end < lines.length && end !== board?.start && isReverseLine(lines[end])) end++;
      const text = lines.slice(start, end).join("");
      add(start, end, /[lurd]/i.test(text) ? MOVES : wordsOf(text));
    } else if (start === 0 ? lines[0] : !isBlank(lines[start])) {
      // A lone `;` counts as a line only at the top, where it stands for a missing title.
      add(start, end, wordsOf(lines[start]));
    }
  }
  return anchors;
}

const comment = (place: string, lines: readonly string[], anchor?: Anchor): Verbatim[] =>
  lines.some(Boolean)
    ? [{ kind: "comment", place, text: lines.join("\n"), ...(anchor && { line: anchor.line, repeat: anchor.repeat }) }]
    : [];

const trimStart = (lines: readonly string[]): string[] =>
  lines.some(Boolean) ? lines.slice(lines.findIndex(Boolean)) : [];

const trimEnd = (lines: readonly string[]): string[] => lines.slice(0, lines.findLastIndex(Boolean) + 1);

/** Finds the comments of a file's heading and levels. A gap is a run of blank lines and comments. */
export class CommentReader {
  readonly #lines: LineIndex;

  constructor(lines: LineIndex) {
    this.#lines = lines;
  }

  /**
   * Returns the comments of the file itself. `firstLevel` is the index at which the first level's caption or board
   * starts.
   */
  ofFile(firstLevel: number): Verbatim[] {
    const { start: headingEnd, end: top, touching, rest } = this.#gapAt(firstLevel);
    const header = rest.slice(0, rest.length - this.#firstLevelsOwn(top).length);
    const anchors = anchorsIn(this.#lines.slice(0, headingEnd));
    return [
      ...comment("start", trimStart(this.#comments(0, anchors[0]?.start ?? 0))),
      ...this.#between(0, anchors),
      ...comment("below", touching, anchors.at(-1)),
      ...comment("header", trimEnd(header)),
      ...comment("footer", trimEnd(this.#gapAt(this.#lines.length).rest)),
    ];
  }

  /**
   * Returns the comments of a level, whose lines run from its caption to the next level's. `board` is left out if the
   * board is unreadable.
   */
  ofLevel({ start, end }: LineRange, isFirst: boolean, board?: LineRange): Verbatim[] {
    const [{ end: top, rest }, last] = [this.#gapAt(start), this.#gapAt(end)];
    const lines = this.#lines.slice(top, last.start);
    const anchors = anchorsIn(lines, board && { start: board.start - top, end: board.end - top });
    const opening = isFirst ? this.#firstLevelsOwn(top) : rest;
    return [
      ...(top === board?.start ? comment("above", opening, anchors[0]) : comment("start", opening)),
      ...this.#between(top, anchors),
      ...comment("below", last.touching, anchors.at(-1)),
    ];
  }

  /** Returns the comments of the first level. It gets only those directly above it, and none if they start the file. */
  #firstLevelsOwn(top: number): string[] {
    const { start, rest } = this.#gapAt(top);
    const blank = rest.lastIndexOf("");
    return blank < 0 && start === 0 ? [] : rest.slice(blank + 1);
  }

  /**
   * Returns the comments between anchors. Each gap is kept whole, because its length is part of any notes around it.
   */
  #between(offset: number, anchors: readonly Anchor[]): Verbatim[] {
    return anchors.slice(1).flatMap((next, index) => {
      const gap = this.#comments(offset + anchors[index].end, offset + next.start);
      // The notes in a caption are written below the board, and a comment that went with them would divide them.
      const isAfterCaptionNote = index > 0 && next.line === BOARD;
      return gap[0] && !gap.at(-1) && !isAfterCaptionNote
        ? comment("below", gap, anchors[index])
        : comment("above", gap, next);
    });
  }

  /** Finds the gap at or just above an index. `touching` has the comments that belong to the line above the gap. */
  #gapAt(index: number) {
    let [start, end] = [index, index];
    while (start > 0 && isBlank(this.#lines.at(start - 1))) start--;
    while (end < this.#lines.length && !this.#lines.at(end)) end++;
    const gap = this.#comments(start, end);
    const blank = gap.indexOf("");
    const count = start === 0 ? 0 : blank >= 0 ? blank : end === this.#lines.length ? gap.length : 0;
    return { start, end, touching: gap.slice(0, count), rest: trimStart(gap.slice(count)) };
  }

  /** Returns the lines of a gap, with an empty string for each line that is not a comment. */
  #comments(start: number, end: number): string[] {
    return Array.from({ length: end - start }, (_, offset) => {
      const line = this.#lines.original(start + offset);
      return isSokComment(line) ? line : "";
    });
  }
}

/** Returns a comment's lines. A JSON record can hold any text as a comment, so `::` is added where it is missing. */
const linesOf = ({ text }: Verbatim): string[] =>
  text.split(/\r\n?|\n/).map((line) => (line === "" || isSokComment(line) ? line : `:: ${line}`));

/** Returns the comments that form a paragraph of their own, above the first level or below the last. */
export const commentsAt = (place: "header" | "footer", verbatim: readonly Verbatim[] = []): string[] =>
  verbatim.filter((piece) => keepsComments(piece) && piece.place === place).flatMap(linesOf);

/** Inserts comments among the lines of a heading or a level. A comment whose anchor is gone is put below the board. */
export function withComments(lines: string[], verbatim: readonly Verbatim[] = [], board?: LineRange): string[] {
  const pieces = verbatim.filter((piece) => keepsComments(piece) && !["header", "footer"].includes(piece.place));
  if (pieces.length === 0) return lines;
  const anchors = anchorsIn(lines, board);
  const numbers = new Map(anchors.map(({ line, repeat }, index) => [`${repeat} ${line}`, index]));
  // Gap n is the one above anchor n.
  const gaps = [...anchors, undefined].map(() => ({ upper: [] as string[][], lower: [] as string[][] }));
  const opening: string[][] = [];
  const boardNumber = numbers.get(`0 ${BOARD}`);
  for (const piece of pieces) {
    const number = numbers.get(`${piece.repeat} ${piece.line}`);
    if (piece.place === "start") opening.push(linesOf(piece));
    else if (number === undefined)
      (boardNumber === undefined ? opening : gaps[boardNumber + 1].upper).push(linesOf(piece).filter(Boolean));
    else if (piece.place === "below") gaps[number + 1].upper.push(linesOf(piece));
    else gaps[number].lower.push(linesOf(piece));
  }
  const body = gaps.flatMap((gap, index) => {
    const [upper, lower, next] = [gap.upper.flat(), gap.lower.flat(), anchors.at(index)];
    const blanks = lines.slice(anchors[index - 1]?.end ?? 0, next?.start);
    const text = next ? lines.slice(next.start, next.end) : [];
    if (index === 0) return [...blanks, ...trimStart(lower), ...text];
    // A comment is read as a blank line, so it takes the place of one.
    const left = blanks.slice(upper.length + lower.length);
    // A comment that belongs to the line above it must stay separated from the next paragraph.
    const isTouching = blanks.length > 0 && upper.at(-1) && left.length + lower.length === 0;
    const filled = [...upper, ...(isTouching ? [""] : left), ...lower];
    // Within the notes of an .xsb file, a blank line is written as `;`.
    return [...filled.map((line) => line || (blanks[0] ?? "")), ...text];
  });
  return trimEnd([...opening.flat(), ...body]);
}
