// Reads and writes moves in LURD notation: the letters l, u, r and d, perhaps run-length encoded. A `*` marks the
// present position of a saved game.
import { LIMITS, requireWithin } from "../../../core/util/limits.ts";
import { attempt, type Result } from "../../../core/util/result.ts";
import { expandRunLength, type Locate } from "./run-length.ts";

export const isMoveLine = (line: string): boolean => /^[lurd\d()*\s]+$/i.test(line);

/** Parses lines of moves. A line may break anywhere, even inside a count, so the lines are joined before expanding. */
export function readMoves(lines: readonly string[], firstLine = 1): { moves: string[]; position?: number } {
  const locate: Locate = (offset) => {
    let left = offset;
    for (const [index, line] of lines.entries()) {
      for (const { index: column } of line.matchAll(/\S/g)) if (left-- === 0) return [firstLine + index, column + 1];
    }
    return [];
  };
  const text = expandRunLength(lines.join("").replace(/\s/g, ""), LIMITS.moves + 1, locate);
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

export function writeMoves(moves: readonly string[], position?: number): string[] {
  const marked = position === undefined ? moves : moves.toSpliced(position, 0, "*");
  return marked.join("").match(/.{1,70}/g) ?? [];
}
