// Reads and writes the numbered list of moves at the end of an xhexagons or xmball save.
import { LIMITS } from "../util/limits.ts";
import { throwInputError } from "../util/result.ts";
import { plural } from "../util/text.ts";
import type { Scanner } from "./scanner.ts";

export const readMoveCount = (scanner: Scanner): number => scanner.field("moves", 0, LIMITS.moves);

/** Reads an optional heading, and then `1: …` or `move 1: …` for each move. Returns the moves, and the line of each. */
export function readNumberedMoves(scanner: Scanner, total: number, readMove: () => string) {
  const moves: string[] = [];
  const lines: number[] = [];
  const number = /(?:move\s*#?\s*)?\d+[ \t]*:/iy;
  scanner.take(/moves\b.*/iy);
  while (moves.length < total) {
    scanner.expect(number, `move ${moves.length + 1} of ${total}`);
    lines.push(scanner.line);
    moves.push(readMove());
  }
  if (scanner.take(number))
    throwInputError(`the file announces ${plural(total, "move")}, but holds more`, scanner.line);
  if (scanner.take(/-?\d/y))
    throwInputError("there are more numbers than the size and the moves call for", scanner.line);
  return { moves, lines };
}

export const writeNumberedMoves = (moves: readonly string[]): string =>
  moves.map((move, index) => `${index + 1}:\t${move.replaceAll(" ", "\t")}\n`).join("");
