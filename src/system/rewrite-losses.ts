// Finds what a user would lose if a file were read and then written again. A format's writer reports the parts that it
// cannot hold, but it cannot know what the reader passed over, such as a comment. So the old text is compared with the
// new, line by line. Only letters and digits are compared: layout, case and punctuation may change.
import { isUtf8 } from "node:buffer";
import { decodeText } from "../core/files/encoding.ts";
import { collectionOf, type Written } from "../core/files/format.ts";
import { type Opened, openFile } from "../core/files/open.ts";
import { writeFile } from "../core/files/write.ts";
import { quote } from "../core/util/text.ts";

/** A writer may give a title with or without its label. */
const LABEL = /^[\s;#]*(?:title|collection)\s*:/i;

/** Matches spaces, control characters and ASCII punctuation. Letters, digits and emoji do not match. */
const LAYOUT = /[\p{Z}\p{C}!-/:-@[-`{-~]/gu;

const comparableText = (line: string): string => line.replace(LABEL, "").replace(LAYOUT, "").toLowerCase();

/** Splits JSON into a line for each value, so that the order of fields does not matter. Other text gives nothing. */
function jsonLines(text: string): string[] | undefined {
  if (!/^\s*\{/.test(text)) return undefined;
  try {
    // Opening a record sets its origin, whatever the file said.
    const data = JSON.parse(text, (key, value) => (key === "origin" ? undefined : value));
    return JSON.stringify(data, null, 1)
      .split("\n")
      .filter((line) => !/[[{]$|(\[\]|\{\}),?$/.test(line))
      .map((line) => line.replace(/,$/, ""));
  } catch {
    return undefined;
  }
}

const textLines = (text: string): string[] => text.split(/\r\n?|\n/);

/** The index of the first old line that the new lines lack, or -1. Lines may have been moved, joined or split. */
function findMissingLine(oldLines: readonly string[], newLines: readonly string[]): number {
  const unmatched = new Map<string, number>();
  const [oldWords, newWords] = [oldLines.map(comparableText), newLines.map(comparableText)];
  const take = (counts: Map<string, number>, words: string) => {
    const left = counts.get(words) ?? 0;
    if (left > 0) counts.set(words, left - 1);
    return left > 0;
  };
  for (const words of oldWords) unmatched.set(words, (unmatched.get(words) ?? 0) + 1);
  const added = newWords.filter((words) => !take(unmatched, words)).join("");
  let from = 0;
  return oldWords.findIndex((words) => {
    if (!words || !take(unmatched, words)) return false;
    const next = added.indexOf(words, from);
    if (next >= 0) from = next + words.length;
    return next < 0;
  });
}

/** Converts the new content to the old file's format for comparison. Returns nothing if that is not possible. */
function convertToOldFormat({ puzzle, format }: Opened, content: Written["content"]): Written["content"] | undefined {
  const reopened = openFile([puzzle], content);
  if (!reopened.ok) return undefined;
  const collection = collectionOf(reopened.value);
  const written = writeFile(puzzle, format.id, { ...collection, withUnread: collection.games });
  return written.ok ? written.value.content : undefined;
}

/**
 * Names what the bytes `old` hold and `content` does not: their encoding, or the first line that is missing. `opened`
 * is what was read from those bytes, and `format` is the id of the format of `content`.
 */
export function rewriteLosses(old: Uint8Array, opened: Opened, content: Written["content"], format: string): string[] {
  const rewritten = format === opened.format.id ? content : convertToOldFormat(opened, content);
  if (rewritten === undefined) return ["its content"];
  if (typeof rewritten !== "string") return Buffer.compare(old, rewritten) === 0 ? [] : ["some of its bytes"];
  // Files are written as UTF-8. Another encoding was guessed, so rewriting it could garble the text for good.
  if (!isUtf8(old) || old.subarray(0, 2).includes(0)) return ["its text encoding (it is not UTF-8)"];
  const { text } = decodeText(old);
  const values = jsonLines(text);
  const lines = values ?? textLines(text);
  const index = findMissingLine(lines, (values && jsonLines(rewritten)) ?? textLines(rewritten));
  if (index < 0) return [];
  const line = lines[index].trim();
  return [values ? `the value ${quote(line.replaceAll('"', ""))}` : `line ${index + 1} (${quote(line)})`];
}
