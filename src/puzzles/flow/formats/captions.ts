// The text between grids, as the credits of the grids and of their file.
import type { Entry, FoundContents } from "../../../core/files/format.ts";
import { joinNotes, readCredits, withoutHash } from "../../../core/files/notes.ts";
import type { Credits } from "../../../core/record.ts";
import type { FlowLevel } from "../level.ts";

/** A level, and the lines between it and the one before. */
export interface CaptionedEntry {
  readonly above: readonly string[];
  readonly entry: Entry<FlowLevel>;
}

export const isComment = (line: string): boolean => /^\s*#/.test(line);

/** Without a `Title:` key, a first line that is no comment is the title. */
function creditsIn(lines: readonly string[]): Credits {
  const first = lines.findIndex(Boolean);
  const credits = readCredits(lines.map(withoutHash));
  if (first < 0 || credits.title || isComment(lines[first]) || /^author\s*:/i.test(lines[first])) return credits;
  return { ...readCredits(lines.slice(first + 1).map(withoutHash)), title: lines[first].trim() };
}

/** Where the file's own text ends and its first level's begins. */
function headingEnd([first, second]: readonly CaptionedEntry[]): number {
  const { above } = first;
  const last = above.findLastIndex(Boolean);
  const touches = (lines: readonly string[]) => Boolean(lines.at(-1));
  // The last paragraph is the level's if the next level has one like it, or if it is a comment right above the grid.
  const isUsual = second?.above.some(Boolean) && touches(second.above) === touches(above);
  return isUsual || isComment(above.at(-1) ?? "") ? above.lastIndexOf("", last) + 1 : above.length;
}

/** Each of `levels` parses one level when it is called. */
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
