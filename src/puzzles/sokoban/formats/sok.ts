// Recognises and writes the .sok and .xsb formats. They share the reader in read-text.ts.

import {
  CONFIDENCE,
  type CollectionToWrite,
  type Confidence,
  type Format,
  isUnread,
  levelsToWrite,
} from "../../../core/files/format.ts";
import { oneLine, writeCredits } from "../../../core/files/notes.ts";
import type { Source } from "../../../core/files/source.ts";
import type { GameData, Solution } from "../../../core/game/record.ts";
import { isSavedGame, SAVED_GAME } from "../../../core/game/record.ts";
import type { SokobanLevel } from "../level.ts";
import { warehouseOf, withPushCase } from "../warehouse.ts";
import { findBoards, writeBoard } from "./boards.ts";
import { cleanLines } from "./clean-lines.ts";
import { commentsAt, keepsComments, withComments } from "./comments.ts";
import { writeHeading } from "./heading.ts";
import { writeMoves } from "./lurd.ts";
import { escapeLines, isKeyed } from "./passages.ts";
import { readText } from "./read-text.ts";

function recognise(source: Source): Confidence {
  const lines = cleanLines(source);
  const [board] = findBoards(lines);
  if (!board) return CONFIDENCE.no;
  const squares = lines.slice(board.start, board.end).join("");
  return squares.includes("#") && /[@+pP]/.test(squares) ? CONFIDENCE.strong : CONFIDENCE.likely;
}

/** Returns a paragraph for the game in progress, if there is one, and for each stored solution. */
function writeStored({ level, moves = [], redo = [], solutions = [] }: GameData<SokobanLevel>): string[][] {
  const all = [...moves, ...redo];
  const known = solutions.find((one) => isSavedGame(one) && !one.isReverse);
  // The game is written once, even if the level also has it among its solutions.
  const isKnown =
    known?.moves.join("").toLowerCase() === all.join("").toLowerCase() &&
    (known.position ?? all.length) === moves.length;
  const saved: Solution[] =
    all.length > 0 && !isKnown ? [{ title: SAVED_GAME, moves: all, position: moves.length }] : [];
  return [...saved, ...solutions].map(({ title, notes, moves, position, isReverse }) => [
    ...escapeLines([oneLine(title ?? "") || (isReverse ? "Reverse game" : "Solution")]),
    ...writeMoves(isReverse ? moves : (withPushCase(warehouseOf(level.rows), moves) ?? moves), position, isReverse),
    ...escapeLines(notes?.split("\n") ?? []),
  ]);
}

/** Puts a blank line between paragraphs, and leaves out the empty ones. */
const joinParagraphs = (paragraphs: readonly string[][]): string[] =>
  paragraphs.filter((lines) => lines.length > 0).flatMap((lines, index) => (index > 0 ? ["", ...lines] : lines));

/** Writes either format. `asText` formats the lines of a title or of notes, and `stored` formats a level's moves. */
function write(
  collection: CollectionToWrite<SokobanLevel>,
  asText: typeof escapeLines,
  stored: typeof writeStored,
): string {
  // If the file has any other text, a level without a title needs an empty title line. Otherwise the reader would take
  // some of that text for its title.
  const hasText =
    [collection, ...levelsToWrite(collection)].some((credits) => writeCredits(credits).length > 0) ||
    levelsToWrite(collection).some(isUnread) ||
    collection.games.some((game) => stored(game).length > 0);
  const paragraphs = levelsToWrite(collection).flatMap((game) => {
    const title = oneLine(game.title ?? "");
    const isPlain = !isKeyed(title);
    const credits = writeCredits(isPlain ? { ...game, title: undefined } : game);
    const caption = title && isPlain ? asText([title]) : hasText ? [";"] : [];
    const rows = isUnread(game) ? game.lines.join("\n").trimEnd().split("\n") : writeBoard(game.level.rows);
    const lines = joinParagraphs(
      isUnread(game) ? [caption, rows, asText(credits)] : [caption, [...rows, ...asText(credits)], ...stored(game)],
    );
    const start = caption.length > 0 ? caption.length + 1 : 0;
    const board = isUnread(game) ? undefined : { start, end: start + rows.length };
    // When a file's only level is played, the game holds the file's header and footer.
    const { verbatim } = game;
    return [commentsAt("header", verbatim), withComments(lines, verbatim, board), commentsAt("footer", verbatim)];
  });
  const { verbatim } = collection;
  const heading = withComments(asText(writeHeading(collection)), verbatim);
  const all = [heading, commentsAt("header", verbatim), ...paragraphs, commentsAt("footer", verbatim)].filter(
    (lines) => lines.length > 0,
  );
  return `${all.map((lines) => lines.join("\n")).join("\n\n")}\n`;
}

export const sok: Format<SokobanLevel> = {
  id: "sok",
  name: "Sokoban levels with solutions",
  fileName: "levels.sok",
  holds: ["levels", "credits", "solutions", "moves", "redo"],
  keepsVerbatim: keepsComments,
  recognise,
  isReadByLevel: true,
  read: readText,
  write: (collection) => write(collection, escapeLines, writeStored),
};

export const xsb: Format<SokobanLevel> = {
  id: "xsb",
  name: "XSB levels",
  fileName: "levels.xsb",
  holds: ["levels", "credits"],
  keepsVerbatim: keepsComments,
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
