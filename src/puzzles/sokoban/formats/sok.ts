// The .sok and .xsb formats: how they are recognised and written. They share one reader.
import {
  type Format,
  isUnread,
  LIKENESS,
  type Likeness,
  levelsOf,
  type Manuscript,
} from "../../../core/files/format.ts";
import { oneLine, writeCredits } from "../../../core/files/notes.ts";
import type { Source } from "../../../core/files/source.ts";
import type { GameData, Solution } from "../../../core/record.ts";
import type { SokobanLevel } from "../level.ts";
import { spell, warehouseOf } from "../warehouse.ts";
import { findBoards, writeBoard } from "./boards.ts";
import { writeMoves } from "./lurd.ts";
import { isKeyed, protect } from "./passages.ts";
import { meaningfulLines, readText } from "./read-text.ts";

function recognise(source: Source): Likeness {
  const lines = meaningfulLines(source);
  const [board] = findBoards(lines);
  if (!board) return LIKENESS.no;
  const squares = lines.slice(board.start, board.end).join("");
  return squares.includes("#") && /[@+pP]/.test(squares) ? LIKENESS.strong : LIKENESS.likely;
}

function writeStored({ level, moves = [], redo = [], solutions = [] }: GameData<SokobanLevel>): string[][] {
  const all = [...moves, ...redo];
  const saved: Solution[] = all.length > 0 ? [{ title: "Saved game", moves: all, position: moves.length }] : [];
  return [...saved, ...solutions].map(({ title, notes, moves, position }) => [
    ...protect([oneLine(title ?? "") || "Solution"]),
    ...writeMoves(spell(warehouseOf(level.rows), moves) ?? moves, position),
    ...protect(notes?.split("\n") ?? []),
  ]);
}

/** `asText` writes the lines of a title or of notes. */
function write(collection: Manuscript<SokobanLevel>, asText: typeof protect, stored: typeof writeStored): string {
  // Beside any other text, even a level without a title needs the line for one, or that text would be taken for it.
  const hasText =
    [collection, ...levelsOf(collection)].some((credits) => writeCredits(credits).length > 0) ||
    levelsOf(collection).some(isUnread) ||
    collection.games.some((game) => stored(game).length > 0);
  const paragraphs = levelsOf(collection).flatMap((game) => {
    const title = oneLine(game.title ?? "");
    const isPlain = !isKeyed(title);
    const credits = writeCredits(isPlain ? { ...game, title: undefined } : game);
    const lead = title && isPlain ? asText([title]) : hasText ? [";"] : [];
    if (isUnread(game)) return [lead, game.lines.join("\n").trimEnd().split("\n"), asText(credits)];
    return [lead, [...writeBoard(game.level.rows), ...asText(credits)], ...stored(game)];
  });
  const all = [asText(writeCredits(collection, "Collection")), ...paragraphs].filter((lines) => lines.length > 0);
  return `${all.map((lines) => lines.join("\n")).join("\n\n")}\n`;
}

export const sok: Format<SokobanLevel> = {
  id: "sok",
  name: "Sokoban levels with solutions",
  fileName: "levels.sok",
  holds: ["levels", "credits", "solutions", "moves", "redo"],
  recognise,
  isReadByLevel: true,
  read: readText,
  write: (collection) => write(collection, protect, writeStored),
};

export const xsb: Format<SokobanLevel> = {
  id: "xsb",
  name: "XSB levels",
  fileName: "levels.xsb",
  holds: ["levels", "credits"],
  recognise,
  isReadByLevel: true,
  read: readText,
  write: (collection) =>
    write(
      collection,
      (lines) => lines.map((line) => `; ${line}`.trimEnd()),
      () => [],
    ),
};
