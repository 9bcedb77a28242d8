// Reads .sok and .xsb files, which differ only in their conventions. It finds the boards, works out where the file puts
// its titles, and then gives each level its credits, solutions and comments.

import { checkedPart } from "../../../core/files/entries.ts";
import type { Entry, FoundContents } from "../../../core/files/format.ts";
import type { LineIndex } from "../../../core/files/line-index.ts";
import { joinNotes, readCredits } from "../../../core/files/notes.ts";
import type { Source } from "../../../core/files/source.ts";
import { type Credits, type GameData, isSavedGame, SAVED_GAME, verbatimField } from "../../../core/game/record.ts";
import { range } from "../../../core/util/lists.ts";
import type { SokobanLevel } from "../level.ts";
import { cleanLines } from "./clean-lines.ts";
import { CommentReader } from "./comments.ts";
import { readHeading } from "./heading.ts";
import { hasTitleKey, isKeyed, isSeparator, uncommented } from "./passages.ts";
import { Sections } from "./sections.ts";
import type { SplitPassage } from "./stored-moves.ts";
import { type Surroundings, TitleLayout } from "./titles.ts";

function surroundingsOf(sections: Sections, index: number): Surroundings {
  const above = index === 0 ? sections.heading : (sections.at(index - 1).texts.at(-1) ?? []);
  const { texts } = sections.at(index);
  return {
    above,
    below: texts[0],
    isFirst: index === 0,
    isBelowShared: texts.length === 1 && index + 1 < sections.length,
  };
}

/** Returns the lines of a level's caption, which end just above its board. */
function captionOf({ sections, layout }: Pick<SokobanText, "sections" | "layout">, index: number): string[] {
  const level = surroundingsOf(sections, index);
  return level.above.slice(level.above.length - layout.captionLength(level));
}

const withoutLast = (lines: readonly string[], count: number): string[] => lines.slice(0, lines.length - count);

const isText = (line: string): boolean => line !== "" && !isSeparator(line);

/** Removes the separators around a text. Those within it are kept, as its author's way to divide it. */
function trimSeparators(lines: readonly string[]): string[] {
  const [first, last] = [lines.findIndex(isText), lines.findLastIndex(isText)];
  return lines.map((line, index) => (index < first || index > last ? "" : line));
}

function creditsFrom(caption: readonly string[], below: readonly string[]): Credits {
  const lines = [...caption, ...below].map(uncommented);
  if (caption.length === 0 || isKeyed(caption[0]) || hasTitleKey([...caption, ...below])) return readCredits(lines);
  // A caption may have a commented line of dashes above its title.
  const at = Math.max(
    0,
    caption.findIndex((line) => !isSeparator(uncommented(line)) && !isKeyed(line)),
  );
  return { ...readCredits(lines.toSpliced(at, 1)), title: lines[at].trim() || undefined };
}

function gameOf(level: SokobanLevel, { stored, texts }: SplitPassage, isAlone: boolean): GameData<SokobanLevel> {
  const lines = stored.map(({ isLegal, ...line }, index) => ({
    ...line,
    notes: joinNotes(texts[index + 1].map(uncommented)),
  }));
  // A file of one level with a game in progress is a saved game; a collection's levels open at their start.
  const saved = stored.findIndex((line) => line.isLegal && !line.isReverse && isSavedGame(line));
  if (!isAlone || saved < 0) return lines.length > 0 ? { level, solutions: lines } : { level };
  const { moves, position = moves.length, notes, title = SAVED_GAME } = lines[saved];
  // A saved game with a title or notes of its own stays among the solutions too, which have room for those.
  const solutions = notes || title !== SAVED_GAME ? lines : lines.toSpliced(saved, 1);
  return {
    level,
    moves: moves.slice(0, position),
    redo: moves.slice(position),
    ...(solutions.length > 0 && { solutions }),
  };
}

interface SokobanText {
  readonly lines: LineIndex;
  readonly sections: Sections;
  readonly layout: TitleLayout;
  /** This is left out if the text has no `::` lines. */
  readonly comments?: CommentReader;
}

function readEntry(text: SokobanText, index: number): Entry<SokobanLevel> {
  const { lines, sections, layout, comments } = text;
  const { board, level, stored, warnings, texts: allTexts } = sections.at(index);
  const above = captionOf(text, index);
  const nextCaption = index + 1 < sections.length ? captionOf(text, index + 1) : [];
  const texts = allTexts.with(-1, withoutLast(allTexts[allTexts.length - 1], nextCaption.length)).map(trimSeparators);
  const titleBelow = layout.hasTitleLinesBelow && texts[0][0] && !isKeyed(texts[0][0]) ? texts[0].slice(0, 1) : [];
  const [caption, below] = [[...titleBelow, ...above.filter(isText)], texts[0].slice(titleBelow.length)];
  const credits = creditsFrom(caption, below);
  const line = board.start + 1;
  const end = index + 1 < sections.length ? sections.at(index + 1).board.start - nextCaption.length : lines.length;
  const span = { start: board.start - above.length, end };
  const verbatim = verbatimField(comments?.ofLevel(span, index === 0, level.ok ? board : undefined));
  if (!level.ok) {
    // Without a valid board, solutions cannot be told from notes. So all the text below the board is kept as it is.
    const unread = {
      ...creditsFrom(caption, []),
      ...verbatim,
      lines: [...lines.slice(board.start, board.end), ...below],
    };
    return { ...level, line, title: credits.title, unread };
  }
  const game = gameOf(level.value, { stored, texts }, sections.length === 1);
  return { ok: true, line, warnings, value: { ...credits, ...verbatim, ...game } };
}

export function readText(source: Source): FoundContents<SokobanLevel> {
  const lines = cleanLines(source);
  const sections = new Sections(lines, source);
  // In a very long file, only the first levels and the last one decide where the titles are.
  const sample = checkedPart(range(sections.length)).with(-1, sections.length - 1);
  const layout = new TitleLayout(sample.map((index) => surroundingsOf(sections, index)));
  const heading = withoutLast(sections.heading, captionOf({ sections, layout }, 0).length);
  const headingText = trimSeparators(heading).map(uncommented);
  const comments = source.text.includes("::") ? new CommentReader(lines) : undefined;
  const text = { lines, sections, layout, comments };
  const entries = { length: sections.length, at: (index: number) => readEntry(text, index) };
  return {
    // A stored collection keeps its title apart from its file, so version 1 must leave the same lines in the notes.
    ...(source.readerVersion === 1 ? readCredits(headingText, "collection|title") : readHeading(headingText)),
    ...verbatimField(comments?.ofFile(heading.length)),
    entries,
  };
}
