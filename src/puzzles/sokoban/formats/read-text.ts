// Reads .sok and .xsb files, which differ only in habits.
import type { Contents, Entry } from "../../../core/files/format.ts";
import { joinNotes, readCredits } from "../../../core/files/notes.ts";
import type { Source } from "../../../core/files/source.ts";
import { LIMITS } from "../../../core/limits.ts";
import { attempt, type Problem, refuse, unwrap } from "../../../core/problem.ts";
import type { Credits, GameData } from "../../../core/record.ts";
import { quote } from "../../../core/words.ts";
import { checkLevel, LARGEST_SIDE, type SokobanLevel } from "../level.ts";
import { sizeOf } from "../warehouse.ts";
import { findBoards, readRows, type Span } from "./boards.ts";
import { hasTitleKey, hasTitlesAfter, isKeyed, leadStart, paragraphLeads, uncommented } from "./passages.ts";
import { type CutPassage, cutPassage } from "./stored-lines.ts";

/** Drops the lines for people who read the raw file, and the quoting of a board that came by e-mail. */
export function meaningfulLines({ lines, text }: Source): string[] {
  const quoted = /^>[> \t_-]*(##|\d+#)/m.test(text);
  return lines.map((line) => (line.startsWith("::") ? "" : quoted ? line.replace(/^(> ?)+/, "") : line));
}

function otherGame(lines: readonly string[]): string | undefined {
  const name = lines.map((line) => /^game\s*:\s*(\w*ban)$/i.exec(uncommented(line))?.[1]).find(Boolean);
  return name && name.toLowerCase() !== "sokoban" ? `this is ${quote(name)}, not Sokoban` : undefined;
}

/** Run-length encoding lets a few lines stand for more than memory holds, so each file has an allowance. */
function allowance(most: number, what: string): (spent: number, line: number) => void {
  let left = most;
  return (spent, line) => {
    left -= spent;
    if (left < 0) refuse(`the ${what} expand to more than a file may hold`, line);
  };
}

/** Each board with the text below it. */
function readSections(lines: readonly string[], boards: readonly Span[], warnings: Problem[]) {
  // Ragged rows are padded, so even a plain file can have more squares than bytes.
  const spendSquares = allowance(2 * LIMITS.fileBytes, "boards");
  const spendMoves = allowance(LIMITS.fileBytes, "moves");
  const expanded = boards.map((board) => {
    const read = attempt(() => readRows(lines, board), board.start + 1);
    const { width, height } = sizeOf(read.ok ? read.value.rows : []);
    spendSquares(Math.min(width, LARGEST_SIDE) * height, board.start + 1);
    return read;
  });
  return boards.map(({ start, end }, index) => {
    const line = start + 1;
    const passage = lines.slice(end, boards[index + 1]?.start);
    const read = attempt(() => {
      const other = otherGame(passage);
      const board = other ? refuse(other) : unwrap(expanded[index]);
      const level = checkLevel({ rows: board.rows }, board.lines);
      return { level, ...cutPassage(level, passage, end + 1, warnings) };
    }, line);
    const { stored, texts }: CutPassage = read.ok ? read.value : { stored: [], texts: [passage] };
    for (const { moves } of stored) spendMoves(moves.length, line);
    return { read, stored, texts, line };
  });
}

type Section = ReturnType<typeof readSections>[number];

/** Takes from each text the lines that introduce the board below it. */
function takeLeads(heading: string[], sections: readonly Section[]): string[][] {
  const above = [heading, ...sections.slice(0, -1).map(({ texts }) => texts[texts.length - 1])];
  const below = sections.map(({ texts }) => texts[0]);
  if (hasTitlesAfter(above, below)) return below.map((text) => (isKeyed(text[0] ?? "") ? [] : text.splice(0, 1)));
  const paragraphs = paragraphLeads(above, sections[sections.length - 1].texts.at(-1) ?? []);
  if (paragraphs) return above.map((passage, index) => passage.splice(paragraphs[index]).filter(Boolean));
  const starts = above.map((passage, index) => leadStart(passage, index === 0));
  const areUsual = starts.filter((start, index) => start < above[index].length).length * 2 > sections.length;
  return below.map((text, index) => {
    // Where titles come by key, a stray line above one board is just the end of the text before it.
    const hasOwn = hasTitleKey(text === above[index + 1] ? text.slice(0, starts[index + 1]) : text);
    const isStray = hasOwn && (!areUsual || hasTitleKey(above[index].slice(starts[index])));
    return isStray ? [] : above[index].splice(starts[index]).filter(Boolean);
  });
}

function creditsFrom(lead: readonly string[], below: readonly string[]): Credits {
  const lines = [...lead, ...below].map(uncommented);
  const titleLeads = lead.length > 0 && !isKeyed(lead[0]) && !hasTitleKey([...lead, ...below]);
  const credits = readCredits(titleLeads ? lines.slice(1) : lines);
  return titleLeads ? { ...credits, title: lines[0].trim() || undefined } : credits;
}

function gameOf(level: SokobanLevel, { stored, texts }: Section, isAlone: boolean): GameData<SokobanLevel> {
  const lines = stored.map(({ isLegal, ...line }, index) => ({
    ...line,
    notes: joinNotes(texts[index + 1].map(uncommented)),
  }));
  // A file of one level with a game in progress is a saved game; a collection's levels open at their start.
  const saved = stored.findIndex(
    ({ isLegal, position, title }) => isLegal && (position !== undefined || /^save/i.test(title ?? "")),
  );
  if (!isAlone || saved < 0) return lines.length > 0 ? { level, solutions: lines } : { level };
  const { moves, position = moves.length, notes } = lines[saved];
  const solutions = notes ? lines : lines.toSpliced(saved, 1);
  return {
    level,
    moves: moves.slice(0, position),
    redo: moves.slice(position),
    ...(solutions.length > 0 && { solutions }),
  };
}

export function readText(source: Source): Contents<SokobanLevel> {
  const lines = meaningfulLines(source);
  const boards = [...findBoards(lines)];
  if (boards.length === 0) refuse("there is no Sokoban board in it");
  const heading = lines.slice(0, boards[0].start);
  const other = otherGame(heading);
  if (other) refuse(other);

  const warnings: Problem[] = [];
  const sections = readSections(lines, boards, warnings);
  const leads = takeLeads(heading, sections);
  const entries = sections.map((section, index): Entry<SokobanLevel> => {
    const { read, line, texts } = section;
    const credits = creditsFrom(leads[index], texts[0]);
    const { start, end } = boards[index];
    if (!read.ok) {
      // Its solutions cannot be told from its notes, so all the text below it stays as it is.
      const unread = { ...creditsFrom(leads[index], []), lines: [...lines.slice(start, end), ...texts[0]] };
      return { ...read, line, title: credits.title, unread };
    }
    return { ok: true, line, value: { ...credits, ...gameOf(read.value.level, section, sections.length === 1) } };
  });
  return { ...readCredits(heading.map(uncommented), "collection|title"), entries, warnings };
}
