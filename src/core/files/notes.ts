// Reads and writes credits as the lines that level files use for them: `Title: …`, `Author: …`, and free notes.
import type { Credits } from "../game/record.ts";

/** Joins lines into one text, without blank lines at either end. Returns undefined if nothing is left. */
export const joinNotes = (lines: readonly string[]): string | undefined =>
  lines.join("\n").replace(/^\n+/, "").trimEnd() || undefined;

export const withoutHash = (line: string): string => line.replace(/^\s*# ?/, "");

export const oneLine = (text: string): string => text.replace(/\s+/g, " ").trim();

/** Takes the first title and the first author from the lines. All other lines become notes, even those with a key. */
export function readCredits(lines: readonly string[], titleKeys = "title"): Credits {
  const notes = [...lines];
  const take = (keys: string) => {
    // Most lines have no key, and building the pattern costs more than everything else here.
    if (!notes.some((line) => line.includes(":"))) return undefined;
    const pattern = new RegExp(`^\\s*(?:${keys})\\s*:\\s*`, "i");
    const index = notes.findIndex((line) => pattern.test(line));
    return index < 0 ? undefined : notes.splice(index, 1)[0].replace(pattern, "") || undefined;
  };
  return { title: take(titleKeys), author: take("author"), notes: joinNotes(notes) };
}

export function writeCredits({ title, author, notes }: Credits, titleKey = "Title"): string[] {
  const lines = notes?.split(/\r\n?|\n/) ?? [];
  // If a note looks like a title or an author, an empty key is written first, so that the note stays a note.
  const hidden = readCredits(lines, `title|${titleKey}`);
  return [
    ...(title || hidden.title ? [`${titleKey}: ${oneLine(title ?? "")}`] : []),
    ...(author || hidden.author ? [`Author: ${oneLine(author ?? "")}`] : []),
    ...lines,
  ].map((line) => line.trimEnd());
}
