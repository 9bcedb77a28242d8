// Reads and writes moves in LURD notation: the letters l, u, r and d, perhaps run-length encoded. A `*` marks the
// present position of a saved game. A reverse game begins with a jump in square brackets, which may be empty.
import { LIMITS, requireWithin } from "../../../core/util/limits.ts";
import { attempt, type Result, throwInputError } from "../../../core/util/result.ts";
import { expandRunLength, type Locate } from "./run-length.ts";

export const isMoveLine = (line: string): boolean => /^[lurd\d()*\s]+$/i.test(line);

/** Returns true for a line that can be a part of a reverse game. */
export const isReverseLine = (line: string): boolean => /^[lurd\d()*[\]\s]+$/i.test(line);

/** Returns true for a line that can be the first of a reverse game. */
export const startsReverseGame = (line: string): boolean => /^[\s*]*\[/.test(line) && isReverseLine(line);

/** Moves that have been read, and the number of them that come before the `*`. */
interface ReadMoves {
  readonly moves: string[];
  readonly position?: number;
}

/** Expands lines of moves. A line may break anywhere, even inside a count, so the lines are joined before expanding. */
function expandLines(lines: readonly string[], firstLine: number): string {
  const locate: Locate = (offset) => {
    let left = offset;
    for (const [index, line] of lines.entries()) {
      for (const { index: column } of line.matchAll(/\S/g)) if (left-- === 0) return [firstLine + index, column + 1];
    }
    return [];
  };
  return expandRunLength(lines.join("").replace(/\s/g, ""), LIMITS.moves + 1, locate);
}

/** Parses the lines of a reverse game. Each jump is one move, and an empty jump is left out. */
export function readReverseMoves(lines: readonly string[], firstLine = 1): ReadMoves {
  const text = expandLines(lines, firstLine);
  if (/[[\]]/.test(text.replace(/\[[^[\]]*\]/g, "")))
    throwInputError("the square brackets of a jump do not match", firstLine);
  // A `*` inside a jump divides it into two.
  const divided = text.replace(/\[[^\]]*\]/g, (jump) => jump.toLowerCase().replaceAll("*", "]*["));
  const parts: string[] = divided.replaceAll("[]", "").match(/\[[^\]]*\]|./g) ?? [];
  return {
    moves: parts.filter((part) => part !== "*"),
    position: parts.includes("*") ? parts.indexOf("*") : undefined,
  };
}

/** Parses the lines of a forward game. */
export function readMoves(lines: readonly string[], firstLine = 1): ReadMoves {
  const text = expandLines(lines, firstLine);
  const moves = [...text.replaceAll("*", "")];
  requireWithin("the number of moves", moves.length, 0, LIMITS.moves, firstLine);
  return { moves, position: text.includes("*") ? text.indexOf("*") : undefined };
}

/** Parses pasted moves, up to the `*` if there is one. Returns undefined if the text is not moves at all. */
export function readPastedMoves(text: string): Result<string[]> | undefined {
  if (!isMoveLine(text) || !/[lurd]/i.test(text)) return undefined;
  return attempt(() => {
    const { moves, position } = readMoves([text]);
    return moves.slice(0, position);
  });
}

export function writeMoves(moves: readonly string[], position?: number, isReverse = false): string[] {
  const text = (position === undefined ? moves : moves.toSpliced(position, 0, "*")).join("");
  return (isReverse && !text.startsWith("[") ? `[]${text}` : text).match(/.{1,70}/g) ?? [];
}
