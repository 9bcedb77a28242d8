// Heuristics that decide which text between two boards is a title, and which board it belongs to. A "passage" is all
// the text between two boards. A level's "preamble" is the end of the passage above its board that belongs to it.

import { readCredits } from "../../../core/files/notes.ts";
import { COMMENT_END, COMMENT_START, hasBoardCharacters } from "./boards.ts";
import { isMoveLine } from "./lurd.ts";

const isComment = (line: string): boolean => /^\s*;/.test(line);

export const uncommented = (line: string): string => line.replace(/^\s*; ?/, "");

const KEY =
  /^\s*(?:title|author|collection|id|comment(?:[-_ ]end)?|copyright|date[a-z ]*|description|e-?mail|url|web ?site|game|notes?)\s*:/i;

/**
 * Returns true for a `Key: value` line with a known key. Other lines with a colon may be titles, such as `Level 1:
 * Start`.
 */
export const isKeyed = (line: string): boolean => KEY.test(uncommented(line));

export const MOVES_TITLE = /^\W*(best )?(solution|saved? ?game|snapshot)/i;

export const hasTitleKey = (lines: readonly string[]): boolean =>
  readCredits(lines.map(uncommented)).title !== undefined;

/** Prepares the lines of a title or of notes for writing. A line that would be read as something else gets a `;`. */
export function escapeLines(lines: readonly string[]): string[] {
  const opening = lines.findIndex((line) => COMMENT_START.test(line));
  return lines.map((line, index) => {
    const closesAnother = COMMENT_END.test(line) && (opening < 0 || opening > index);
    const isMarked = /^\s*([;>#`]|::|solution\s*:)/i.test(line);
    return closesAnother || isMarked || hasBoardCharacters(line) || isMoveLine(line) ? `; ${line}` : line;
  });
}

/** Finds the last paragraph of a passage, and whether it touches what is above and below without a blank line. */
export function lastParagraph(passage: readonly string[]) {
  const end = passage.findLastIndex(Boolean) + 1;
  const start = passage.slice(0, end).lastIndexOf("") + 1;
  return {
    start,
    end,
    lines: passage.slice(start, end),
    touchesAbove: start === 0,
    touchesBelow: end === passage.length,
  };
}

/**
 * Returns the index at which the preamble of the next board starts in a passage, or the passage's length if there is
 * none. `isHeading` is set if the passage starts the file, where a longer text belongs to the collection.
 */
export function preambleStart(passage: readonly string[], isHeading: boolean): number {
  const { start, end, lines, touchesAbove, touchesBelow } = lastParagraph(passage);
  const none = passage.length;
  if (lines.length === 0) return none;
  const belongsAbove = touchesAbove && !isHeading;
  if (belongsAbove && !touchesBelow && isComment(lines[0])) return none;
  if (lines.length === 1 && !isKeyed(lines[0])) return start;
  const isOwnParagraph = isHeading ? start > 0 && lines.length <= 2 : !belongsAbove;
  if (isOwnParagraph && isComment(lines[0]) && !isKeyed(lines[0])) return start;
  if (!belongsAbove && touchesBelow && hasTitleKey(lines)) return start;
  const last = lines[lines.length - 1];
  return touchesBelow && isComment(last) && !isKeyed(last) ? end - 1 : none;
}

type Passages = readonly (readonly string[])[];

/** Returns true if a file has a paragraph of credits above every board, and nothing after the last board. */
export function hasCreditParagraphs(above: Passages, afterLast: readonly string[]): boolean {
  const paragraphs = above.map(lastParagraph);
  const isCredits = ({ lines, touchesAbove, touchesBelow }: (typeof paragraphs)[number], index: number) =>
    lines.length > 0 &&
    (index === 0 || !touchesAbove || touchesBelow) &&
    lines.slice(1).every((line) => isKeyed(line) || /^\s*[;'"]/.test(line));
  if (above.length < 2 || afterLast.some(Boolean) || !paragraphs.every(isCredits)) return false;
  // If the first paragraph is longer than all the others, it includes the collection's heading.
  const [first, ...others] = paragraphs;
  return others.some(({ lines }) => first.lines.length <= lines.length + Number(!first.touchesBelow));
}

/** Returns true if a file puts each title below its board. It gets the passages above and below each board. */
export function hasTitlesAfter(above: Passages, below: Passages): boolean {
  const isTitled = ([first]: readonly string[]) => Boolean(first) && !isKeyed(first) && !MOVES_TITLE.test(first);
  const preambles = above.filter((passage, index) => {
    const start = preambleStart(passage, index === 0);
    return start < passage.length && (index === 0 || start > 0);
  });
  // If a comment is directly above every board, those are the titles, and a comment after the last board is only a
  // closing remark.
  const isPacked = above.length > 1 && above.every((passage) => isComment(passage.at(-1) ?? ""));
  const areMost = (some: Passages) => some.length * 2 > below.length;
  return !isPacked && isTitled(below[below.length - 1]) && areMost(below.filter(isTitled)) && !areMost(preambles);
}
