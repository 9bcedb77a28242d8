// Classifies and escapes the lines of text between the boards of a Sokoban file.

import { COMMENT_END, COMMENT_START, hasBoardCharacters } from "./boards.ts";
import { isMoveLine } from "./lurd.ts";

export const isComment = (line: string): boolean => /^\s*;/.test(line);

/** Returns true for a line that only separates levels, such as `~`, `=====` or a NUL. */
export const isSeparator = (line: string): boolean => /^\s*([~\0]+|[-=_*–—]{3,})$/.test(line);

export const uncommented = (line: string): string => line.replace(/^\s*; ?/, "");

const KEY =
  /^\s*(?:title|author|collection|set|homepage|id|comment(?:[-_ ]end)?|copyright|date[a-z ]*|description|e-?mail|url|web ?site|game|notes?)\s*:/i;

/**
 * Returns true for a `Key: value` line with a known key. Other lines with a colon may be titles, such as `Level 1:
 * Start`.
 */
export const isKeyed = (line: string): boolean => KEY.test(uncommented(line));

export const MOVES_TITLE = /^\W*(best )?(solution|saved? ?game|snapshot)/i;

/** Returns true if the first `Title:` line has a title. An empty one says that there is none. */
export const hasTitleKey = (lines: readonly string[]): boolean =>
  /:\s*\S/.test(lines.find((line) => /^\s*(;\s*)?title\s*:/i.test(line)) ?? "");

/** Prepares the lines of a title or of notes for writing. A line that would be read as something else gets a `;`. */
export function escapeLines(lines: readonly string[]): string[] {
  const opening = lines.findIndex((line) => COMMENT_START.test(line));
  return lines.map((line, index) => {
    const closesAnother = COMMENT_END.test(line) && (opening < 0 || opening > index);
    const isMarked = /^\s*([;>#`]|::|solution\s*:)/i.test(line);
    return closesAnother || isMarked || isSeparator(line) || hasBoardCharacters(line) || isMoveLine(line)
      ? `; ${line}`
      : line;
  });
}
