// Undoes what other programs do to a board on its way to Fivefold: e-mail quoting, the cells of a spreadsheet, and a word
// processor's typography. The rest of the reader sees only the cleaned lines.
import { LineIndex } from "../../../core/files/line-index.ts";
import type { Source } from "../../../core/files/source.ts";
import { hasBoardCharacters, TYPOGRAPHIC_DASH } from "./boards.ts";
import { isSokComment } from "./comments.ts";

/** Three walls in neighbouring cells, which every board in a table has. The first group is the separator. */
const WALLS_IN_CELLS = /#"?([\t,;]) ?"?#"?\1 ?"?#/;

/** One cell of a table. A spreadsheet needs a `'` in front of `@`, `+` and `-`, which would start a formula. */
const CELL = /^"? *'?([#@+$*.pPbB_-]?) *"?$/;

/** Turns a row of a table into a row of a board. Any other line only loses the empty cells at its end. */
function joinCells(line: string, separator: string): string {
  // Excel may name the separator on the first line, and some programs write an empty row as two quotes.
  if (line === `sep=${separator}` || line === '""') return "";
  if (!line.includes(separator)) return line;
  const cells = line.split(separator);
  const squares = cells.map((cell) => CELL.exec(cell)?.[1]);
  if (!squares.includes(undefined))
    return squares
      .map((square) => square || " ")
      .join("")
      .trimEnd();
  return cells
    .slice(0, cells.findLastIndex(Boolean) + 1)
    .join(separator)
    .replace(/^"(.*)"$/, "$1");
}

/**
 * Makes a row with typographic marks look like a row again, so that the board is not cut in two there. An ellipsis is
 * three goals. A dash may stand for one, two or three squares, so `readRows` refuses it.
 */
function withoutTypography(line: string): string {
  const plain = line.replaceAll("…", "...").replace(new RegExp(TYPOGRAPHIC_DASH, "g"), "-");
  return plain.includes("#") && hasBoardCharacters(plain) ? plain : line;
}

/** Returns the lines to parse. `::` comments become blank lines. */
export function cleanLines({ text, lineCount, readerVersion }: Source): LineIndex {
  const isQuoted = text.includes(">") && /^>[> \t_-]*(##|\d+#)/m.test(text);
  const separator = readerVersion > 1 ? WALLS_IN_CELLS.exec(text)?.[1] : undefined;
  const isTypeset = readerVersion > 1 && (text.includes("…") || TYPOGRAPHIC_DASH.test(text));
  return new LineIndex(text, lineCount, (original) => {
    if (isSokComment(original)) return "";
    const unquoted = isQuoted ? original.replace(/^(> ?)+/, "") : original;
    const line = separator ? joinCells(unquoted, separator) : unquoted;
    return isTypeset ? withoutTypography(line) : line;
  });
}
