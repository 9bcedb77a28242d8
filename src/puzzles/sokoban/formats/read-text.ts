// Reads .sok and .xsb files, which differ only in their conventions. It finds the boards, works out where the file puts
// its titles, and then gives each level its credits, solutions and comments.

import { checkedPart } from "../../../core/files/entries.ts";
import type { Entry, FoundContents } from "../../../core/files/format.ts";
import { LineIndex } from "../../../core/files/line-index.ts";
import { joinNotes, readCredits } from "../../../core/files/notes.ts";
import type { Source } from "../../../core/files/source.ts";
import { type Credits, type GameData, isSavedGame, verbatimField } from "../../../core/game/record.ts";
import { range } from "../../../core/util/lists.ts";
import type { SokobanLevel } from "../level.ts";
import { CommentReader, isSokComment } from "./comments.ts";
import {
  hasCreditParagraphs,
  hasTitleKey,
  hasTitlesAfter,
  isKeyed,
  lastParagraph,
  preambleStart,
  uncommented,
} from "./passages.ts";
import { Sections } from "./sections.ts";
import { SAVED_GAME, type SplitPassage } from "./stored-moves.ts";

/** Returns the lines to parse. `::` comments become blank, and the `>` quoting of a board from an e-mail is removed. */
export function cleanLines({ text, lineCount }: Source): LineIndex {
  const quoted = text.includes(">") && /^>[> \t_-]*(##|\d+#)/m.test(text);
  return new LineIndex(text, lineCount, (line) =>
    isSokComment(line) ? "" : quoted ? line.replace(/^(> ?)+/, "") : line,
  );
}

/** Where a file puts its titles. A level's preamble is the text above its board that belongs to it. */
interface TitleStyle {
  readonly isTitleBelow: boolean;
  /** Returns the lines of a level's preamble, which end just above its board. */
  preambleOf(index: number): readonly string[];
}

/** Decides on one style for the whole file. In a very long file, it looks only at the first levels and the last. */
function titleStyleOf(sections: Sections): TitleStyle {
  const above = (index: number) => (index === 0 ? sections.heading : (sections.at(index - 1).texts.at(-1) ?? []));
  const below = (index: number) => sections.at(index).texts[0];
  const sample = checkedPart(range(sections.length)).with(-1, sections.length - 1);
  const passages = sample.map(above);
  if (hasTitlesAfter(passages, sample.map(below))) return { isTitleBelow: true, preambleOf: () => [] };
  if (hasCreditParagraphs(passages, above(sections.length))) {
    return { isTitleBelow: false, preambleOf: (index) => above(index).slice(lastParagraph(above(index)).start) };
  }
  const likelyPreamble = (index: number) => above(index).slice(preambleStart(above(index), index === 0));
  const areUsual = sample.filter((index) => likelyPreamble(index).length > 0).length * 2 > sample.length;
  const preambleOf = (index: number) => {
    const [preamble, { texts }] = [likelyPreamble(index), sections.at(index)];
    const isShared = texts.length === 1 && index + 1 < sections.length;
    // If titles come from `Title:` keys, a stray line above one board is just the end of the text before it.
    const hasOwn = hasTitleKey(isShared ? withoutLast(texts[0], likelyPreamble(index + 1).length) : texts[0]);
    return hasOwn && (!areUsual || hasTitleKey(preamble)) ? [] : preamble;
  };
  return { isTitleBelow: false, preambleOf };
}

const withoutLast = (lines: readonly string[], count: number): string[] => lines.slice(0, lines.length - count);

function creditsFrom(preamble: readonly string[], below: readonly string[]): Credits {
  const lines = [...preamble, ...below].map(uncommented);
  const startsWithTitle = preamble.length > 0 && !isKeyed(preamble[0]) && !hasTitleKey([...preamble, ...below]);
  const credits = readCredits(startsWithTitle ? lines.slice(1) : lines);
  return startsWithTitle ? { ...credits, title: lines[0].trim() || undefined } : credits;
}

function gameOf(level: SokobanLevel, { stored, texts }: SplitPassage, isAlone: boolean): GameData<SokobanLevel> {
  const lines = stored.map(({ isLegal, ...line }, index) => ({
    ...line,
    notes: joinNotes(texts[index + 1].map(uncommented)),
  }));
  // A file of one level with a game in progress is a saved game; a collection's levels open at their start.
  const saved = stored.findIndex((line) => line.isLegal && isSavedGame(line));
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
  readonly style: TitleStyle;
  /** This is left out if the text has no `::` lines. */
  readonly comments?: CommentReader;
}

function readEntry({ lines, sections, style, comments }: SokobanText, index: number): Entry<SokobanLevel> {
  const { board, level, stored, warnings, texts: allTexts } = sections.at(index);
  const above = style.preambleOf(index);
  const nextPreamble = index + 1 < sections.length ? style.preambleOf(index + 1) : [];
  const texts = allTexts.with(-1, withoutLast(allTexts[allTexts.length - 1], nextPreamble.length));
  const titleBelow = style.isTitleBelow && !isKeyed(texts[0][0] ?? "") ? texts[0].slice(0, 1) : [];
  const [preamble, below] = [[...above.filter(Boolean), ...titleBelow], texts[0].slice(titleBelow.length)];
  const credits = creditsFrom(preamble, below);
  const line = board.start + 1;
  const end = index + 1 < sections.length ? sections.at(index + 1).board.start - nextPreamble.length : lines.length;
  const span = { start: board.start - above.length, end };
  const verbatim = verbatimField(comments?.ofLevel(span, index === 0, level.ok ? board : undefined));
  if (!level.ok) {
    // Without a valid board, solutions cannot be told from notes. So all the text below the board is kept as it is.
    const unread = {
      ...creditsFrom(preamble, []),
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
  const sections = new Sections(lines, source.text.length);
  const style = titleStyleOf(sections);
  const heading = withoutLast(sections.heading, style.preambleOf(0).length);
  const comments = source.text.includes("::") ? new CommentReader(lines) : undefined;
  const text = { lines, sections, style, comments };
  const entries = { length: sections.length, at: (index: number) => readEntry(text, index) };
  return {
    ...readCredits(heading.map(uncommented), "collection|title"),
    ...verbatimField(comments?.ofFile(heading.length)),
    entries,
  };
}
