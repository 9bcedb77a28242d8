// Reads and writes the heading of a .sok or .xsb file, which gives the collection its title, its author and its notes.
import { readCredits, writeCredits } from "../../../core/files/notes.ts";
import type { Credits } from "../../../core/game/record.ts";
import { isKeyed } from "./passages.ts";

/** A longer first line is taken for a sentence. The longest title in the published collections that were tried has 52. */
const MAX_TITLE_LENGTH = 60;

const hasKey = (lines: readonly string[], keys: string): boolean =>
  lines.some((line) => new RegExp(`^\\s*(${keys})\\s*:`, "i").test(line));

/** Tells whether the first line is a title: it is short, it is no sentence, and a gap or a `Key:` line follows it. */
const startsWithTitle = ([first = "", second = ""]: readonly string[]): boolean =>
  first.length <= MAX_TITLE_LENGTH &&
  /\p{L}/u.test(first) &&
  !/[.:,]$|:\/\/|^\W*(©|\(c\)|copyright)/i.test(first) &&
  !isKeyed(first) &&
  (second === "" || isKeyed(second));

/** Returns the name on the `Copyright:` line, without any sign or years in front of it. */
function copyrightHolder(lines: readonly string[]): string | undefined {
  const line = lines.find((one) => hasKey([one], "copyright"));
  return line?.replace(/^[^:]*:(\s|©|\(c\)|\d{4}|[-,–]|by\s)*/i, "") || undefined;
}

/**
 * The title is under the key `Collection:`, `Title:` or `Set:`, or else it is the first line. The author is under
 * `Author:`, or else is the holder of the copyright. The `Copyright:` line stays in the notes, as it is a legal notice.
 */
export function readHeading(heading: readonly string[]): Credits {
  const lines = heading.slice(Math.max(0, heading.findIndex(Boolean)));
  const keys = hasKey(lines, "collection|title") ? "collection|title" : "set";
  const isFirstLine = !hasKey(lines, keys) && startsWithTitle(lines);
  const credits = readCredits(isFirstLine ? lines.slice(1) : lines, keys);
  return {
    ...credits,
    title: isFirstLine ? lines[0].trim() : credits.title,
    author: hasKey(lines, "author") ? credits.author : copyrightHolder(lines),
  };
}

/** Returns the lines of a heading. If a note would be read as the missing title or author, an empty key comes first. */
export function writeHeading(credits: Credits): string[] {
  const lines = writeCredits(credits, "Collection");
  const { title, author } = readHeading(lines);
  const needsAuthor = author && !credits.author;
  const hasTitleLine = /^Collection:/.test(lines[0] ?? "");
  const withAuthor = needsAuthor ? lines.toSpliced(hasTitleLine ? 1 : 0, 0, "Author:") : lines;
  return title && !credits.title ? ["Collection:", ...withAuthor] : withAuthor;
}
