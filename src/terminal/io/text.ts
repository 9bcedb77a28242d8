// Measures, shortens and wraps text by terminal columns, where a character may be zero, one or two columns wide. All
// text on the screen passes through `glyphsOf`, which also replaces control characters.
import stringWidth from "string-width";
import { printable } from "../../system/printable.ts";

/** Matches text that has only ASCII and the symbols of the boards. Each of those takes exactly one column. */
const NARROW = /^[ -~·×‹›←-↗↺↻─-■✓…]*$/;

let segmenter: Intl.Segmenter | undefined;

/** Splits text into one string for each column. A wide character is followed by an empty string. */
export function glyphsOf(text: string): string[] {
  if (NARROW.test(text)) return [...text];
  segmenter ??= new Intl.Segmenter();
  return [...segmenter.segment(printable(text))].flatMap(({ segment }) => [segment, ""].slice(0, stringWidth(segment)));
}

export const widthOf = (text: string): number => glyphsOf(text).length;

/** Shortens text to at most `width` columns. Text that has been shortened ends in an ellipsis. */
export function truncate(text: string, width: number): string {
  const glyphs = glyphsOf(text.slice(0, 8 * Math.max(0, width)));
  if (glyphs.length <= width) return glyphs.join("");
  return `${glyphs.slice(0, glyphs[width - 1] === "" ? width - 2 : width - 1).join("")}…`;
}

/** Breaks text into lines at spaces. A word is broken only if it is longer than a line. */
export function wrap(text: string, width: number): string[] {
  const lines: string[] = [];
  for (let rest = glyphsOf(text.trim()); rest.length > 0; ) {
    const space = rest.length <= width ? rest.length : rest.lastIndexOf(" ", width);
    const end = space > 0 ? space : Math.max(1, width - Number(rest[width] === ""));
    lines.push(rest.slice(0, end).join(""));
    rest = rest.slice(space > 0 ? end + 1 : end);
  }
  return lines;
}
