// Turns the text between the grids of a file into titles, authors and notes, for each level and for the whole file.
import type { Entry, FoundContents } from "../../../core/files/format.ts";
import { joinNotes, readCredits, withoutHash } from "../../../core/files/notes.ts";
import type { Credits } from "../../../core/game/record.ts";
import type { FlowLevel } from "../level.ts";

/** A level, with the lines of text between it and the level before. */
export interface CaptionedEntry {
  readonly above: readonly string[];
  readonly entry: Entry<FlowLevel>;
}

export const isComment = (line: string): boolean => /^\s*#/.test(line);

/** Reads the credits in some lines. Without a `Title:` key, the first line is the title unless it is a comment. */
function creditsIn(lines: readonly string[]): Credits {
  const first = lines.findIndex(Boolean);
  const credits = readCredits(lines.map(withoutHash));
  if (first < 0 || credits.title || isComment(lines[first]) || /^author\s*:/i.test(lines[first])) return credits;
  return { ...readCredits(lines.slice(first + 1).map(withoutHash)), title: lines[first].trim() };
}

/** Returns the index of the line where the file's own text ends and the first level's caption begins. */
function headingEnd([first, second]: readonly CaptionedEntry[]): number {
  const { above } = first;
  const last = above.findLastIndex(Boolean);
  const touches = (lines: readonly string[]) => Boolean(lines.at(-1));
  // The last paragraph belongs to the level if the next level has a similar one, or if it is a comment directly above
  // the grid.
  const isUsual = second?.above.some(Boolean) && touches(second.above) === touches(above);
  return isUsual || isComment(above.at(-1) ?? "") ? above.lastIndexOf("", last) + 1 : above.length;
}

/**
 * Gives each level the credits above it. The lines below the last level are added to the file's notes. Each of `levels`
 * parses one level when it is called.
 */
export function withCaptions(
  levels: readonly (() => CaptionedEntry)[],
  below: readonly string[],
): FoundContents<FlowLevel> {
  if (levels.length === 0) return { entries: [] };
  const opening = levels.slice(0, 2).map((read) => read());
  const end = headingEnd(opening);
  const heading = creditsIn(opening[0].above.slice(0, end));
  const at = (index: number): Entry<FlowLevel> => {
    const { above, entry } = opening[index] ?? levels[index]();
    const credits = creditsIn(index === 0 ? above.slice(end) : above);
    if (entry.ok) return { ...entry, value: { ...credits, ...entry.value } };
    return { ...entry, title: credits.title, unread: entry.unread && { ...entry.unread, ...credits } };
  };
  const entries = { length: levels.length, at };
  return { ...heading, notes: joinNotes([heading.notes ?? "", ...below.filter(Boolean).map(withoutHash)]), entries };
}
